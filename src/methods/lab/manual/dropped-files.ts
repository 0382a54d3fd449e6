/** The outputs and recordings that a tester has put in the folder. */
import { readFileSync, statSync } from 'node:fs';
import { extname, join, parse, resolve } from 'node:path';
import { inMebibytes, LIMITS } from '../../../base/limits.ts';
import { shown, type Problem } from '../../../base/problem.ts';
import { namesIn } from '../../../core/dataset/private-folder.ts';
import { fileType } from '../../../core/dataset/schema/runner.ts';
import { isRated } from '../evidence/schema/task.ts';
import type { ToolOutput } from '../harness/programs/filter.ts';
import { textIn, UNSHOWABLE } from '../rating/blinder.ts';
import { mediaFault, mediaKindOf } from '../rating/media.ts';
import { FILES, outputFolder } from './form.ts';
import type { SheetRow } from './sheet.ts';

const LARGEST_RECORDING = 1024 ** 3;

export function outputAt(path: string): ToolOutput {
  return { bytes: readFileSync(path), type: extname(path).slice(1).toLowerCase() };
}

/** The files of one attempt. The first is its output. */
export async function findOutputs(folder: string, row: SheetRow, problems: Problem[]): Promise<string[]> {
  const place = join(folder, outputFolder(row));
  const paths = namesIn(place, '').map((name) => join(place, name));
  const report = (message: string): void => void problems.push({ path: row.path, line: row.line, message });
  const named = paths.filter((path) => parse(path).name.toLowerCase() === 'output');
  const [main, rival] = paths.length === 1 ? paths : named;
  if (row.outcome === 'ok' && paths.length === 0)
    report(`The outcome is ok, but ${place} is empty. Put the output there.`);
  else if (paths.length > 0 && (!main || rival))
    report(
      `${place} has ${paths.length} files. Name exactly one of them "output", with its ending: that one is checked and rated.`,
    );
  for (const path of paths) {
    const isJudged = path === main && row.outcome === 'ok';
    const message =
      fileFault(path, LIMITS.dataBytes) ??
      (isJudged ? await contentFault(path, isRated(row.task)) : undefined);
    if (message) problems.push({ path, line: 1, message });
  }
  return main ? [main, ...paths.filter((path) => path !== main)] : [];
}

export async function findRecordings(folder: string, problems: Problem[]): Promise<string[]> {
  const place = join(folder, FILES.recordings);
  const paths = namesIn(place, '').map((name) => join(place, name));
  if (paths.length === 0)
    problems.push({
      path: place,
      line: 1,
      message: 'The screen recording is missing. Put it in this folder.',
    });
  for (const path of paths) {
    const notVideo = 'This is no video. Save the recording as .mp4, .mov, .webm or .mkv.';
    const message =
      fileFault(path, LARGEST_RECORDING) ??
      (mediaKindOf(path) === 'video' ? await contentFault(path, false) : notVideo);
    if (message) problems.push({ path, line: 1, message });
  }
  return paths;
}

function fileFault(path: string, limit: number): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return 'This is not a file. Put the files themselves here, or a zip of them.';
  if (stats.size > limit)
    return `This file has ${inMebibytes(stats.size)}, and the limit is ${inMebibytes(limit)}. Split or compress it.`;
  const ending = extname(path).slice(1).toLowerCase();
  return fileType.safeParse(ending).success
    ? undefined
    : `The ending of this name is ${shown(ending)}. Give it the one for its type, such as .txt or .png.`;
}

/** A sealed run never changes, so what raters could not open must be caught now. */
async function contentFault(path: string, isForRaters: boolean): Promise<string | undefined> {
  const kind = mediaKindOf(path);
  const fault = kind && (await mediaFault(resolve(path), kind));
  if (kind)
    return (
      fault &&
      `This file cannot be opened. ${fault} Save it again. If the tool made it so, the outcome is failed.`
    );
  if (textIn(readFileSync(path)) !== undefined) return undefined;
  if (/\.(txt|md|csv|json|srt|vtt)$/i.test(path))
    return 'This is not UTF-8 text. Save it with the encoding UTF-8.';
  return isForRaters
    ? `Raters cannot be shown this file. ${UNSHOWABLE} Export it as one of those, and name that "output".`
    : undefined;
}
