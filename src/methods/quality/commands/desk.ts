/** What every command of this method works at: a checked dataset, and the way to add to it. */
import { mkdirSync, readFileSync, renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { compareText } from '../../../base/collections.ts';
import type { Day } from '../../../base/day.ts';
import { exclusively } from '../../../base/lock.ts';
import { suggestion } from '../../../base/nearest.ts';
import { shown, UsageError } from '../../../base/problem.ts';
import { replaceFile, withStaging } from '../../../base/safe-write.ts';
import type { Dataset } from '../../../core/dataset/dataset.ts';
import { loadFolder } from '../../../core/dataset/load.ts';
import { nextRunId } from '../../../core/dataset/run-id.ts';
import type { Method } from '../../../core/method.ts';
import {
  KINDS,
  pagePath,
  pathOf,
  QUALITY,
  qualityEvidenceIn,
  type Content,
  type Filed,
  type Kind,
  type Records,
} from '../evidence/files.ts';
import type { PageKey } from '../evidence/run.ts';

export interface Effects {
  date: Day;
  signal: AbortSignal;
  /** A result. */
  print: (line: string) => void;
  /** Progress, and what was passed over. */
  remark: (line: string) => void;
}

export interface Desk extends Effects {
  root: string;
  dataset: Dataset;
  /** Without what is withdrawn. */
  records: Records;
}

/** One command at a time, so that no page is paid for, observed or judged twice. */
export function atDesk(
  root: string,
  methods: readonly Method[],
  effects: Effects,
  work: (desk: Desk) => Promise<void>,
): Promise<void> {
  let hasSaid = false;
  const onWait = (): void => {
    effects.signal.throwIfAborted();
    if (!hasSaid) effects.remark('Waiting for another quality command on this dataset.');
    hasSaid = true;
  };
  const open = async (): Promise<void> => {
    const dataset = await loadFolder(root, methods);
    const withdrawn = new Set(dataset.corrections.flatMap(({ value }) => value.withdraws));
    const evidence = qualityEvidenceIn(dataset);
    const records = (Object.keys(KINDS) as Kind[]).map((kind) => [
      kind,
      evidence[kind]
        .map(({ value }) => value)
        .filter(({ id }) => !withdrawn.has(id))
        .sort((a, b) => compareText(a.date, b.date) || compareText(a.id, b.id)),
    ]);
    await work({ ...effects, root, dataset, records: Object.fromEntries(records) as Records });
  };
  return exclusively(join(root, QUALITY), open, onWait);
}

export function find<K extends Kind>({ records }: Desk, kind: K, id: string): Filed<K> {
  const all: Filed<K>[] = records[kind];
  const found = all.find((one) => one.id === id);
  if (found) return found;
  throw new UsageError(
    `No ${KINDS[kind].noun} has the id ${shown(id)}. ${suggestion(
      id,
      all.map((one) => one.id),
    )}`,
  );
}

/** Those that are named, or else all. */
export function runsNamed(desk: Desk, ids: readonly string[]): Filed<'runs'>[] {
  const current = desk.records.runs.filter((run) => desk.records.suites.some(({ id }) => id === run.suite));
  return ids.length === 0 ? current : [...new Set(ids)].map((id) => find(desk, 'runs', id));
}

/** The finished pages of a run, but for any that were redacted. */
export function finishedPages({ dataset }: Desk, run: Filed<'runs'>): PageKey[] {
  return run.pages
    .filter((page) => dataset.scan.files.has(pagePath(run.id, page)))
    .map(({ task, attempt }) => ({ task, attempt }));
}

export function readPage({ root }: Desk, run: string, page: PageKey): Buffer {
  return readFileSync(join(root, pagePath(run, page)));
}

/** Adds a file of evidence, with those that it vouches for, in one step. Gives its id: `name`, numbered if that is taken. */
export async function add<K extends Kind>(
  { root }: Desk,
  kind: K,
  name: string,
  content: Content<K>,
  beside: ReadonlyMap<string, Buffer> = new Map(),
): Promise<string> {
  const folders = Object.keys(KINDS).map((folder) => `${QUALITY}/${folder}`);
  // A suite's id is its author's.
  const id = kind === 'suites' ? name : nextRunId(root, name, folders);
  const path = join(root, pathOf(kind, id));
  const json = `${JSON.stringify(KINDS[kind].schema.parse(content), null, 2)}\n`;
  if (KINDS[kind].file === null) replaceFile(path, json);
  else
    await withStaging(root, (staging) => {
      for (const [file, bytes] of [...beside, [basename(path), json] as const])
        replaceFile(join(staging, id, file), bytes);
      mkdirSync(dirname(dirname(path)), { recursive: true });
      renameSync(join(staging, id), dirname(path));
    });
  return id;
}
