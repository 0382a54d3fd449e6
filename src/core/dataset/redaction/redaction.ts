/** What a correction's `redacts` names, and the notice that takes its place. */
import type { Day } from '../../../base/day.ts';
import { sha256 } from '../../../base/digest.ts';

export interface Redaction {
  path: string;
  date: Day;
  reason: string;
}

/** An item of `redacts` is a path, or a path and one of its lines, as `grep -n` prints them. */
export function targetOf(item: string): { path: string; line: number | null } {
  const [, path = item, line] = /^(.+):([1-9]\d*)$/.exec(item) ?? [];
  return { path, line: line === undefined ? null : Number(line) };
}

export function redactionNotice({ date, reason }: Redaction, hash: string): string {
  return `Redacted on ${date}: ${reason.trim().replace(/\.?$/, '.')} Its SHA-256 was ${hash}.`;
}

/** What a site has in place of a text that is redacted. */
export function withheldText(redaction: Redaction, text: string): string {
  return `[${redactionNotice(redaction, sha256(text))}]`;
}

const WITHHELD = /^\[Redacted on [\d-]{10}: .* Its SHA-256 was ([0-9a-f]{64})\.\]$/s;

export function isWithheld(text: string): boolean {
  return WITHHELD.test(text);
}

/** The hash by which records cite a text. It is the same once the text is withheld, so no record changes. */
export function hashOfText(text: string): string {
  return WITHHELD.exec(text)?.[1] ?? sha256(text);
}
