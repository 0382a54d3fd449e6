import { sha256 } from '../../../../base/digest.ts';
import { counted } from '../../../../base/wording.ts';
import type { WithId } from '../../evidence/files.ts';
import type { ObservedPage } from '../../evidence/observation.ts';
import { isSamePage, pageName, type PageKey } from '../../evidence/run.ts';
import { renderOf } from '../../evidence/suite.ts';
import {
  addEvidence,
  findEvidence,
  finishedPages,
  readSavedPage,
  runsNamed,
  type QualityContext,
} from '../context.ts';
import { assetsOf, checksOf } from '../suite.ts';
import { observePage } from './observe-page.ts';
import { canRecord } from './recording.ts';

/** The newest observation of a page. */
export function observed(
  { records }: QualityContext,
  run: string,
  key: PageKey,
): { file: WithId<'observations'>; page: ObservedPage } | undefined {
  return records.observations
    .filter((file) => file.run === run)
    .flatMap((file) => file.pages.filter((page) => isSamePage(page, key)).map((page) => ({ file, page })))
    .at(-1);
}

/** A page is observed once. To look again, a correction withdraws the observation. */
export async function observeRuns(context: QualityContext, ids: readonly string[]): Promise<void> {
  const due = runsNamed(context, ids)
    .map((run) => ({
      run,
      keys: finishedPages(context, run).filter((key) => !observed(context, run.id, key)),
    }))
    .filter(({ keys }) => keys.length > 0);
  if (due.length === 0) return context.print('Every finished page has been observed.');
  if (!canRecord()) context.remark('ffmpeg is not on the path, so nothing is recorded.');
  for (const { run, keys } of due) await observeRun(context, run, keys);
}

async function observeRun(
  context: QualityContext,
  run: WithId<'runs'>,
  keys: readonly PageKey[],
): Promise<void> {
  const suite = findEvidence(context, 'suites', run.suite);
  const render = renderOf(suite.settings);
  const pages: ObservedPage[] = [];
  const files = new Map<string, Buffer>();
  const keep = (file: string, bytes: Buffer | null): ObservedPage['screenshot'] => {
    if (bytes) files.set(file, bytes);
    return bytes && { file, sha256: sha256(bytes) };
  };
  let browser = '';
  try {
    for (const key of keys) {
      context.signal.throwIfAborted();
      const task = suite.tasks.find(({ id }) => id === key.task);
      const subject = { html: readSavedPage(context, run.id, key), assets: assetsOf(context, task) };
      const { seen, screenshot, recording, checks, ...observation } = await observePage(
        subject,
        render,
        task && checksOf(context, task),
      );
      // The signal may have ended ffmpeg too.
      context.signal.throwIfAborted();
      browser = observation.browser;
      const name = pageName(key);
      pages.push({
        ...key,
        ...seen,
        checks,
        screenshot: keep(`${name}.jpg`, screenshot),
        recording: keep(`${name}.webm`, recording),
      });
      context.remark(`${run.id} ${name}: ${seen.ending}, ${counted(seen.errors!.length, 'error')}`);
    }
  } finally {
    if (pages.length > 0) {
      const id = await addEvidence(
        context,
        'observations',
        `${run.id}-observed`,
        { run: run.id, date: context.date, browser, render, pages },
        files,
      );
      context.print(`Added ${id}, of ${counted(pages.length, 'page')}.`);
    }
  }
}
