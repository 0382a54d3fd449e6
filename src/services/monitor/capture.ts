import { readFileSync, statSync } from 'node:fs';
import { inMebibytes } from '../../base/limits.ts';
import { shown, UsageError } from '../../base/problem.ts';

/** `docs/limits.md` states the same figures. */
export const MONITOR_LIMITS = {
  pageBytes: 10 * 1024 * 1024,
  nesting: 2000,
  redirects: 5,
  /** The longest that a host may ask us to wait. */
  waitSeconds: 60,
  hostsAtOnce: 4,
} as const;

/** A page's bytes as they arrived. */
export interface Capture {
  bytes: Buffer;
  isHtml: boolean;
  charset?: string | undefined;
}

/** The page could not be read. That says nothing about what is on it. */
export class CheckFailure extends Error {}

export const TOO_LARGE = `It is larger than the limit of ${inMebibytes(MONITOR_LIMITS.pageBytes)}.`;

export function savedPage(path: string): Capture {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new UsageError(`${shown(path)} is no file. Give the page that you saved.`);
  const isHtml = /\.x?html?$/i.test(path);
  if (!isHtml && !/\.(txt|md|markdown)$/i.test(path))
    throw new UsageError(
      `${shown(path)} does not end in .html, .txt or .md. Save the page as HTML, or copy its words into a .txt file.`,
    );
  if (found.size > MONITOR_LIMITS.pageBytes) throw new CheckFailure(TOO_LARGE);
  return { bytes: readFileSync(path), isHtml };
}
