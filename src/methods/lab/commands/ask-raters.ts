import { createInterface } from 'node:readline';
import { shown } from '../../../base/problem.ts';
import type { ImportOptions } from '../importers/options.ts';
import { DoubtfulRaters } from '../importers/table/raters.ts';

/** Runs an import. If it stops at raters that may be models, asks about each and runs it again. */
export async function askingAboutRaters(
  options: ImportOptions,
  run: (options: ImportOptions) => Promise<string>,
): Promise<string> {
  try {
    return await run(options);
  } catch (error) {
    if (!(error instanceof DoubtfulRaters && process.stdin.isTTY && process.stderr.isTTY)) throw error;
    const models = await modelsAmong(error.names);
    if (models === undefined) throw error;
    return run({ ...options, judge: 'human', modelRater: [...(options.modelRater ?? []), ...models] });
  }
}

/** Nothing, if the input ends before every answer. */
async function modelsAmong(names: readonly string[]): Promise<string[] | undefined> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answers = terminal[Symbol.asyncIterator]();
  const models: string[] = [];
  try {
    for (const name of names) {
      let answer = '';
      while (!/^(m|model|h|human)$/i.test(answer)) {
        terminal.setPrompt(`Is the rater ${shown(name)} a model or a human? [m/h] `);
        terminal.prompt();
        const { done, value } = await answers.next();
        if (done) return undefined;
        answer = value.trim();
      }
      if (/^m/i.test(answer)) models.push(name);
    }
    return models;
  } finally {
    terminal.close();
  }
}
