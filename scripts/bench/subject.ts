/** A generated dataset, and the timing of each command on it. Lines that need the same timing share it. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileSizes, remove } from './files.ts';
import { DATE, generate } from './generate.ts';
import { BIN, timeNode, type Timing } from './timing.ts';

export const COMMANDS = ['check', 'score', 'publish', 'build'] as const;

/** As many as its baseline has, at any size. */
const SCORE_ROUNDS = 3;

export interface Subject extends Record<(typeof COMMANDS)[number], () => Promise<Timing>> {
  root: string;
  scoreAgain: () => Promise<Timing>;
  /** Of each page that `build` wrote. */
  pageSizes: () => Promise<number[]>;
}

export function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** No command finds what an earlier one wrote, except `scoreAgain`. */
export function subjectAt(root: string, times: number, rounds: number): Subject {
  generate(root, times);
  const site = `${root}-site`;
  const clean = (): void => remove(root, 'data/tools.db', 'data/editions', 'data/exports');
  const fresh = (args: string[], prepare = clean, atLeast = 1): (() => Promise<Timing>) =>
    lazily(() => timeNode([BIN, ...args, '--root', root], { rounds: Math.max(rounds, atLeast), prepare }));
  const build = fresh(['build', '--out', site], () => (clean(), remove(site, '.')));
  const publish = fresh(['publish', '--as-of', DATE]);
  const score = ['score', '--json'];
  return {
    root,
    build,
    check: fresh(['check']),
    score: fresh(score, clean, SCORE_ROUNDS),
    publish: () => publish().finally(clean),
    scoreAgain: lazily(async () => {
      const call = [BIN, ...score, '--root', root];
      if (!existsSync(join(root, 'data/tools.db'))) await timeNode(call);
      return timeNode(call, { rounds: SCORE_ROUNDS });
    }),
    pageSizes: () => build().then(() => fileSizes(site, '.html')),
  };
}
