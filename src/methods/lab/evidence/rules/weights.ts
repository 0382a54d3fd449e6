import { sum } from 'd3-array';
import { suggestion } from '../../../../base/nearest.ts';
import { own } from '../../../../base/collections.ts';
import { shown, type Problem } from '../../../../base/problem.ts';
import { stripFloatError } from '../../../../base/round.ts';
import { problemAt, type Entry } from '../../../../core/dataset/read/entry.ts';
import { jobSettings } from '../job-settings.ts';
import type { Job, LabMethodology } from '../schema/methodology.ts';

const KEYED_BY_DIMENSION = ['weights', 'deltas', 'pinned', 'anchors', 'rubrics'] as const;

/** Whether each job's weights name real dimensions and can be scaled to 100. */
export function* weightProblems(entry: Entry<LabMethodology>): Generator<Problem> {
  const { dimensions, categories, jobs } = entry.value;
  for (const section of ['categories', 'jobs'] as const) {
    for (const [id, level] of Object.entries<Partial<Job>>(entry.value[section])) {
      for (const field of KEYED_BY_DIMENSION) {
        for (const name of Object.keys(level[field] ?? {}).filter((name) => !own(dimensions, name))) {
          const message = `Unknown dimension ${shown(name)}. ${suggestion(name, Object.keys(dimensions))}`;
          yield problemAt(entry, [section, id, field, name], message);
        }
      }
    }
  }
  for (const [id, job] of Object.entries(jobs)) {
    if (own(categories, job.category)) yield* jobProblems(entry, id, job);
  }
}

function* jobProblems(entry: Entry<LabMethodology>, id: string, job: Job): Generator<Problem> {
  const at = (message: string, ...keys: string[]): Problem =>
    problemAt(entry, ['jobs', id, ...keys], message);
  const { freeWeights } = jobSettings(entry.value, job);
  const pinned = stripFloatError(sum(Object.values(job.pinned)));
  for (const [name, weight] of freeWeights) {
    if (stripFloatError(weight) < 0)
      yield at(
        `This makes the weight of ${name} ${stripFloatError(weight)}. It must be 0 or more.`,
        'deltas',
        name,
      );
  }
  if (pinned > 100) yield at(`The pinned weights add up to ${pinned}. They may fill 100 at most.`, 'pinned');
  if (pinned < 100 && ![...freeWeights.values()].some((weight) => stripFloatError(weight) > 0)) {
    yield at(`The job ${shown(id)} has no weight above 0 to scale. Give it or its category "weights".`);
  }
  for (const name of job.requires) {
    const weight = own(job.pinned, name) ?? (pinned < 100 ? freeWeights.get(name) : 0) ?? 0;
    if (stripFloatError(weight) === 0)
      yield at(
        `${shown(name)} is required, but has no weight in this job. Weight it, or remove it.`,
        'requires',
      );
  }
}
