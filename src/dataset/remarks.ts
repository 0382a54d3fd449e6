/** What is valid, and probably not what its editor meant. `check` prints these, and still passes. */
import { group } from 'd3-array';
import { copiedRuns } from './copied-runs.ts';
import type { Dataset } from './dataset.ts';
import { jobSettings } from './job-settings.ts';
import { methodologyFiles } from './of-method.ts';
import type { Problem } from './problem.ts';
import { problemAt } from './read/entry.ts';
import { slipsIn } from './read/yaml-slips.ts';

/** Only files that loading has parsed, and so has held to the limits. */
const EDITED_YAML =
  /^(ledgerboard|(lab\/(benchmarks|methodologies)|data\/(tools|facts|corrections))\/.+)\.ya?ml$/;

export function* remarksOn(dataset: Dataset): Generator<Problem> {
  for (const file of dataset.scan.files.values())
    if (file.bytes && EDITED_YAML.test(file.path)) yield* slipsIn(file);
  yield* copiedRuns(dataset);

  const methodologies = methodologyFiles(dataset, 'lab');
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
