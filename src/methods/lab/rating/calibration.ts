/** `private/calibration/<job or category>.yaml`: five outputs whose scores the lab has settled. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { suggestion } from '../../../base/nearest.ts';
import { DatasetError, shown, type Problem } from '../../../base/problem.ts';
import { counted } from '../../../base/wording.ts';
import { looseFile, PRIVATE } from '../../../core/dataset/private-folder.ts';
import { parseYaml, validateList } from '../../../core/dataset/read/document.ts';
import { problemAt, type Entry } from '../../../core/dataset/read/entry.ts';
import { relativePath, taskId, wholeNumber } from '../../../core/dataset/schema/fields.ts';
import type { LabDataset } from '../evidence/files.ts';
import type { LabJob } from '../scoring/rules.ts';

const FOLDER = `${PRIVATE}/calibration`;

export const CALIBRATION = { examples: 5, needed: 4, tolerance: 1 };

const exampleSchema = z.strictObject({
  task: taskId.describe('Its prompt and anchors are shown.'),
  criterion: taskId,
  output: relativePath.transform((path) => `${FOLDER}/${path}`).describe('A file beside this one.'),
  score: wholeNumber(1, 10).describe('The reference. No pack holds it.'),
});

export type Example = z.output<typeof exampleSchema>;

export function readCalibration(
  { scan: { root }, tasks }: LabDataset,
  { id, job }: LabJob,
): Entry<Example>[] {
  const path = `${FOLDER}/${job.category}.yaml`;
  const file = looseFile(root, `${FOLDER}/${id}.yaml`) ?? looseFile(root, path);
  const problems: Problem[] = [];
  const entries = validateList(file && parseYaml(file, problems), 'examples', exampleSchema, problems);
  if (problems.length === 0 && entries.length !== CALIBRATION.examples) {
    const message = `Calibration takes ${CALIBRATION.examples} examples, and this has ${counted(entries.length, 'example')}. Write "examples:", then a line for each, like "- {task: T1, criterion: clarity, output: weak.txt, score: 3}".`;
    problems.push({ path: file?.path ?? path, line: 1, message });
  }
  const criteria = new Map(tasks.map(({ value }) => [value.id, Object.keys(value.criteria)]));
  for (const entry of entries) {
    const { task, criterion, output } = entry.value;
    const report = (field: string, message: string): void =>
      void problems.push(problemAt(entry, [field], message));
    const known = criteria.get(task);
    if (!known) report('task', `Unknown task ${shown(task)}. ${suggestion(task, criteria.keys())}`);
    else if (!known.includes(criterion))
      report('criterion', `${task} has no criterion ${shown(criterion)}. ${suggestion(criterion, known)}`);
    if (!existsSync(join(root, output))) report('output', `${output} is missing. Put the example there.`);
  }
  if (problems.length > 0) throw new DatasetError(problems);
  return entries;
}
