import type { z } from 'zod';
import { isNestedDeeperThan, LIMITS } from '../limits.ts';
import type { Problem } from '../problem.ts';
import { compiled } from './compiled.ts';
import { notJson } from './document.ts';
import type { Entry } from './entry.ts';
import type { ScannedFile } from './scan.ts';
import { describeFailure } from './schema-messages.ts';
import { readText } from './text.ts';

/** The valid lines of a JSON Lines file. Blank lines are skipped, and still counted. */
export function readJsonLines<T>(file: ScannedFile, schema: z.ZodType<T>, problems: Problem[]): Entry<T>[] {
  const { path } = file;
  const entries: Entry<T>[] = [];
  const lines = readText(file, LIMITS.dataBytes, problems)?.split('\n') ?? [];
  for (const [index, text] of lines.entries()) {
    if (text.trim() === '') continue;
    const line = index + 1;
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch (error) {
      problems.push({ path, line, message: `${notJson(error)} Each line holds one whole object.` });
      continue;
    }
    const result = compiled(schema).safeParse(value);
    if (result.success) entries.push({ path, line, value: result.data });
    else if (isNestedDeeperThan(value, LIMITS.nesting)) {
      problems.push({
        path,
        line,
        message: `This is nested deeper than ${LIMITS.nesting} levels. Flatten it.`,
      });
    } else {
      for (const { message } of describeFailure(schema, value, () => undefined))
        problems.push({ path, line, message });
    }
  }
  return entries;
}
