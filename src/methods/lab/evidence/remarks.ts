/** What is valid, and probably not what its editor meant. */
import { group } from 'd3-array';
import type { Problem } from '../../../base/problem.ts';
import { methodologyFiles } from '../../../core/dataset/of-method.ts';
import { problemAt } from '../../../core/dataset/read/entry.ts';
import { slipsUnder } from '../../../core/dataset/read/yaml-slips.ts';
import { copiedRuns } from './copied-runs.ts';
import type { LabParts } from './files.ts';
import { jobSettings } from './job-settings.ts';
import type { LabMethodology } from './schema/methodology.ts';

export function* labRemarks(dataset: LabParts): Generator<Problem> {
  yield* slipsUnder(dataset.scan, ['lab/benchmarks', 'data/facts']);
  yield* copiedRuns(dataset);
  const methodologies = methodologyFiles<LabMethodology>(dataset, 'lab');
  const uses = group(
    dataset.tasks.flatMap((entry) => entry.value.jobs.map((job) => ({ job, entry }))),
    ({ job }) => job,
  );
  const isNewest = (id: string, effective: string): boolean =>
    !methodologies.some(({ value }) => value.id === id && value.effective > effective);

  for (const version of methodologies.filter(({ value }) => isNewest(value.id, value.effective))) {
    for (const [id, job] of Object.entries(version.value.jobs)) {
      for (const [name, percent] of Object.entries(job.pinned).filter(
        ([, value]) => value > 0 && value < 1,
      )) {
        yield problemAt(
          version,
          ['jobs', id, 'pinned', name],
          `${name} is pinned at ${percent}%. Pinned weights are percentages, not shares.`,
        );
      }
      const { scoredBy } = jobSettings(version.value, job);
      const told = new Set<string>();
      for (const { entry } of uses.get(id) ?? []) {
        for (const field of ['checks', 'criteria'] as const) {
          for (const [name, { dimension }] of Object.entries(entry.value[field])) {
            if (!scoredBy.has(dimension) || told.has(name)) continue;
            told.add(name);
            yield problemAt(
              entry,
              [field, name],
              `${name} feeds ${dimension}, which ${id} scores by its anchor table or rubric alone.`,
            );
          }
        }
      }
    }
  }
}
