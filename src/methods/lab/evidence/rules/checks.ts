/** Whether each check that says how it is computed can be computed. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../../../../base/limits.ts';
import { shown, type Problem } from '../../../../base/problem.ts';
import { listed } from '../../../../base/wording.ts';
import { problemAt, type Entry, type KeyPath } from '../../../../core/dataset/read/entry.ts';
import type { Scan } from '../../../../core/dataset/read/scan.ts';
import { readText } from '../../../../core/dataset/read/text.ts';
import type { LabParts } from '../files.ts';
import { expectedOf, kindsOf, type Check, type CheckKind } from '../schema/check.ts';
import { filterProblems, isLabFile, noLabFile, regexFault } from './commands.ts';
import { compileJsonSchema } from './json-schema.ts';

const COMPARING: CheckKind[] = ['exact', 'contains', 'word_accuracy', 'character_accuracy'];

const OPTIONS: Record<'normalize' | 'through', CheckKind[]> = {
  normalize: COMPARING,
  through: [...COMPARING, 'regex', 'json', 'json_schema'],
};

export function* checkProblems({ tasks, scan }: Pick<LabParts, 'tasks' | 'scan'>): Generator<Problem> {
  for (const entry of tasks) {
    for (const [name, check] of Object.entries(entry.value.checks))
      yield* problemsOf(check, scan, entry, ['checks', name]);
  }
}

/** The text of a file that a check reads, or nothing if it has a problem. */
export function readCheckFile(scan: Scan, path: string, problems: Problem[]): string | undefined {
  const file = scan.files.get(path);
  if (file === undefined) return undefined;
  // The scan only hashes assets, so their bytes are read here.
  const fits = file.size <= LIMITS.documentBytes;
  const loaded = fits ? { ...file, bytes: readFileSync(join(scan.root, path)) } : file;
  return readText(loaded, LIMITS.documentBytes, problems);
}

function problemsOf(check: Check, scan: Scan, entry: Entry<unknown>, keys: KeyPath): Problem[] {
  const problems: Problem[] = [];
  const report = (field: string, message: string | undefined): void => {
    if (message) problems.push(problemAt(entry, [...keys, field], message));
  };
  const read = (field: string, path: string): string | undefined => {
    if (isLabFile(scan, path)) return readCheckFile(scan, path, problems);
    report(field, noLabFile(path));
    return undefined;
  };

  const kinds = kindsOf(check);
  const [kind, second] = kinds;
  if (second) report(second, `This check has ${listed(kinds)}. Make a check of each.`);
  for (const option of ['normalize', 'through'] as const) {
    if (check[option] && !(kind && OPTIONS[option].includes(kind)))
      report(option, `"${option}" only applies to ${listed(OPTIONS[option])}. Remove it.`);
  }
  for (const field of ['program', 'through'] as const) {
    if (check[field]) problems.push(...filterProblems(check[field], scan, entry, [...keys, field]));
  }

  const { regex, json_schema: schema, metric } = check;
  const expected = expectedOf(check);
  if (kind && expected !== undefined) {
    const text = typeof expected === 'string' ? expected : read(kind, expected.file);
    if (kind !== 'exact' && text?.trim() === '')
      report(kind, `${shown(expected)} is blank, so it has no error rate. Give the expected text.`);
  }
  if (regex) report('regex', regexFault(regex.pattern, regex.flags));
  if (schema) {
    const source = typeof schema === 'string' ? read('json_schema', schema) : JSON.stringify(schema);
    if (source !== undefined) report('json_schema', schemaFault(schema, source));
  }
  if (metric && metric.best === metric.worst)
    report('metric', `"best" and "worst" are both ${metric.best}. Make them differ.`);
  return problems;
}

function schemaFault(written: unknown, source: string): string | undefined {
  try {
    compileJsonSchema(source);
    return undefined;
  } catch (error) {
    return `${shown(written)} is no JSON Schema: ${(error as Error).message}. Correct it.`;
  }
}
