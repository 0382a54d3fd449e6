import { isUtf8 } from 'node:buffer';
import { inMebibytes } from '../../../base/limits.ts';
import type { Problem } from '../../../base/problem.ts';
import type { ScannedFile } from './scan.ts';

/** A file's text with LF line endings and no byte-order mark, or nothing if it has a problem. */
export function readText(file: ScannedFile, limit: number, problems: Problem[]): string | undefined {
  const { path, bytes, size } = file;
  if (size > limit) {
    const message = `This file has ${inMebibytes(size)}, and the limit is ${inMebibytes(limit)}. Split it.`;
    problems.push({ path, line: 1, message });
    return undefined;
  }
  if (bytes === undefined || !isUtf8(bytes)) {
    problems.push({
      path,
      line: 1,
      message: 'This file is not UTF-8 text. Save it with the encoding UTF-8.',
    });
    return undefined;
  }
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
