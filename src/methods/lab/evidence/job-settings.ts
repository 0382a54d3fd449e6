/** A job's effective settings, merged from its dimensions, its category and the job itself. */
import { own } from '../../../base/collections.ts';
import type { Anchor, Job, LabMethodology, Rubric } from './schema/methodology.ts';

export interface JobSettings {
  retestDays: number | null;
  /** The job's weights, else its category's, plus its deltas. Not scaled, and without the pinned ones. */
  freeWeights: Map<string, number>;
  /** The anchor table or rubric that scores a dimension in place of its tasks. */
  scoredBy: Map<string, { anchor: Anchor } | { rubric: Rubric }>;
}

export function jobSettings(methodology: LabMethodology, job: Job): JobSettings {
  const category = own(methodology.categories, job.category);
  const freeWeights = new Map(Object.entries(job.weights ?? category?.weights ?? {}));
  for (const [id, delta] of Object.entries(job.deltas))
    freeWeights.set(id, (freeWeights.get(id) ?? 0) + delta);
  for (const id of Object.keys(job.pinned)) freeWeights.delete(id);

  const scoredBy: JobSettings['scoredBy'] = new Map();
  for (const [id, { rubric }] of Object.entries(methodology.dimensions))
    if (rubric) scoredBy.set(id, { rubric });
  // The job comes last, so that it overrides its category.
  for (const level of category ? [category, job] : [job]) {
    for (const [id, rubric] of Object.entries(level.rubrics)) scoredBy.set(id, { rubric });
    for (const [id, anchor] of Object.entries(level.anchors)) scoredBy.set(id, { anchor });
  }
  return { retestDays: job.retest_days ?? category?.retest_days ?? null, freeWeights, scoredBy };
}
