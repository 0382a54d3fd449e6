import { greatest } from 'd3-array';
import { inMebibytes } from '../../../../base/limits.ts';

const START = /<!doctype html|<html[\s>]/i;
const ANY_TAG = /<(head|body|main|div|canvas|svg|script|style|section|h1|p|button|form)[\s>]/i;
/** The last fenced block may have been cut off before its closing fence. */
const FENCED = /^```[\w-]*[ \t]*\r?\n([^]*?)(?:^```[ \t]*\r?$|$(?![^]))/gm;

/** The page in a model's answer, without the prose and code fence around it. Empty if there is none. */
export function htmlIn(answer: string): string {
  const text = answer.replace(/^\s*<think>[^]*?<\/think>/i, '');
  const blocks = [...text.matchAll(FENCED)].map(([, block]) => block!).filter((block) => /^\s*</.test(block));
  const fenced = blocks.findLast((block) => START.test(block) && /<\/html\s*>/i.test(block));
  if (fenced) return fenced;

  // Prose may mention <html> too, so a match on a line of its own is preferred.
  const onOwnLine = new RegExp(`^[ \\t]*(?:${START.source})`, 'im').exec(text);
  const start = (onOwnLine ?? START.exec(text))?.index;
  const end = [...text.matchAll(/<\/html\s*>/gi)].at(-1);
  if (start !== undefined && end && end.index > start) return text.slice(start, end.index + end[0].length);
  return (
    greatest(blocks, ({ length }) => length) ??
    (onOwnLine ? text.slice(start) : /^\s*</.test(text) ? text : '')
  );
}

/** Why a page counts as 0, if it does. */
export function unusable(html: Buffer, mostBytes: number): string | undefined {
  if (html.length > mostBytes)
    return `The page has ${html.length} bytes, and the limit is ${mostBytes} (${inMebibytes(mostBytes)}).`;
  const text = html.toString();
  return START.test(text) || ANY_TAG.test(text) ? undefined : 'It holds no HTML.';
}

/** Joins an answer to its continuation, which often opens a new code fence. */
export function continued(soFar: string, more: string): string {
  return soFar + (soFar === '' ? more : more.replace(/^\s*```\w+[ \t]*\r?\n/, ''));
}
