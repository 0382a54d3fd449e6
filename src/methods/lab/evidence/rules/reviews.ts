import { nearest } from '../../../../base/nearest.ts';
import { shown, type Problem } from '../../../../base/problem.ts';
import { problemAt } from '../../../../core/dataset/read/entry.ts';
import { repeats } from '../../../../core/dataset/rules/known.ts';
import type { LabKnown, LabParts } from '../files.ts';

export function* reviewProblems({ reviews }: LabParts, known: LabKnown): Generator<Problem> {
  const all = reviews.flatMap(({ tool, entries }) =>
    entries.map((entry) => ({ tool: known.tools.get(tool) ?? tool, entry })),
  );
  for (const [{ entry }, first] of repeats(all, ({ tool, entry }) => `${tool} ${entry.value.id}`)) {
    const message = `The review ${shown(entry.value.id)} is at ${first.entry.path}:${first.entry.line} too. Keep one.`;
    yield problemAt(entry, [], message);
  }
  // A use case is free text. Only one that nearly matches a job's id is reported as a typo.
  const slips = new Map<string, string | undefined>();
  for (const { entry } of all) {
    const useCase = entry.value.use_case;
    if (useCase === null || known.jobs.has(useCase) || known.mayBeUnread('job', useCase)) continue;
    if (!slips.has(useCase)) slips.set(useCase, nearest(useCase, known.jobs.keys(), 2));
    const meant = slips.get(useCase);
    if (meant)
      yield problemAt(entry, [], `use_case is ${shown(useCase)}, which is no job. Did you mean "${meant}"?`);
  }
}
