import { resolve } from 'node:path';
import type { z } from 'zod';
import { looseFile } from '../dataset/private/folder.ts';
import { DatasetError, shown, UsageError, type Problem } from '../dataset/problem.ts';
import { parseYaml, validate } from '../dataset/read/document.ts';
import type { Entry } from '../dataset/read/entry.ts';

/** A file that a command is handed, by its path from the current folder. */
export function readYaml<T>(path: string, schema: z.ZodType<T>): Entry<T> {
  const file = looseFile(resolve(), path);
  if (!file) throw new UsageError(`There is no file ${shown(path)}.`);
  const problems: Problem[] = [];
  const entry = validate(parseYaml(file, problems), schema, problems);
  if (!entry) throw new DatasetError(problems);
  return entry;
}
