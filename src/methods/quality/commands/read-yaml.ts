import { resolve } from 'node:path';
import type { z } from 'zod';
import { DatasetError, shown, UsageError, type Problem } from '../../../base/problem.ts';
import { looseFile } from '../../../core/dataset/private-folder.ts';
import { parseYaml, validate } from '../../../core/dataset/read/document.ts';
import type { Entry } from '../../../core/dataset/read/entry.ts';
import { slipsIn } from '../../../core/dataset/read/yaml-slips.ts';

/** A file that a command is handed, by its path from the current folder. */
export function readYaml<T>(path: string, schema: z.ZodType<T>): Entry<T> {
  const file = looseFile(resolve(), path);
  if (!file) throw new UsageError(`There is no file ${shown(path)}.`);
  const problems: Problem[] = [];
  const parsed = parseYaml(file, problems);
  // What is made of this file is sealed, so a slip could not be mended later.
  const slips = parsed ? slipsIn(file) : [];
  if (slips.length > 0) throw new DatasetError(slips);
  const entry = validate(parsed, schema, problems);
  if (!entry) throw new DatasetError(problems);
  return entry;
}
