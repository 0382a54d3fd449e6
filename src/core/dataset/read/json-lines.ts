import type { z } from 'zod';
import { inMebibytes, LIMITS } from '../../../base/limits.ts';
import type { Problem } from '../../../base/problem.ts';
import { counted } from '../../../base/wording.ts';
import { compiled } from './compiled.ts';
import type { Entry } from './entry.ts';
import { parseJsonText } from './json-text.ts';
import type { ScannedFile } from './scan.ts';
import { describeFailure } from './schema-messages.ts';
import { readText } from './text.ts';

/** The valid lines of a JSON Lines file. Blank lines are skipped, and still counted. */
export function readJsonLines<T>(file: ScannedFile, schema: z.ZodType<T>, problems: Problem[]): Entry<T>[] {
  const { path } = file;
  const text = readText(file, LIMITS.dataBytes, problems) ?? '';
  const entries: Entry<T>[] = [];
  let faulty = 0;
  // Splitting the text would hold a string for every line at once, blank ones included.
  for (let start = 0, end: number, line = 1; start < text.length; start = end + 1, line++) {
    end = text.indexOf('\n', start);
    if (end === -1) end = text.length;
    const content = text.slice(start, end);
    if (content.trim() === '') continue;
    const read = readLine(content, schema);
    if ('value' in read) entries.push({ path, line, value: read.value });
    else if (++faulty <= LIMITS.faultyLines)
      for (const message of read) problems.push({ path, line, message });
    else {
      const message = `${counted(LIMITS.faultyLines, 'line')} before this one have problems, so the rest was not read. Mend those first.`;
      problems.push({ path, line, message });
      break;
    }
  }
  return entries;
}

/** Its value, or all that is wrong with it. */
function readLine<T>(text: string, schema: z.ZodType<T>): { value: T } | string[] {
  // No character takes more than three bytes, so most lines need no measuring.
  const bytes = 3 * text.length > LIMITS.lineBytes ? Buffer.byteLength(text) : 0;
  if (bytes > LIMITS.lineBytes)
    return [
      `This line has ${inMebibytes(bytes)}, and the limit is ${inMebibytes(LIMITS.lineBytes)}. Put one object on each line, and long texts in files of their own.`,
    ];
  const parsed = parseJsonText(text, LIMITS.nesting);
  if ('message' in parsed) return [`${parsed.message} Each line holds one whole object.`];
  const result = compiled(schema).safeParse(parsed.value);
  if (result.success) return { value: result.data };
  return describeFailure(schema, parsed.value, () => undefined).map(({ message }) => message);
}
