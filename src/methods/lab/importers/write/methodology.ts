import type { z } from 'zod';
import type { Day } from '../../../../base/day.ts';
import { own } from '../../../../base/collections.ts';
import { humanised } from '../../../../base/wording.ts';
import type { labMethodologySchema } from '../../evidence/schema/methodology.ts';
import { freeId } from '../names.ts';
import { UNNAMED } from '../rows.ts';
import type { ImportedMeasure } from './measures.ts';
import type { Target } from './target.ts';

export type NewMethodology = z.input<typeof labMethodologySchema>;

export function titleOf(job: string): string {
  return humanised(job.replaceAll('-', '_'));
}

/** The job's category. A new job gets its own, since a board lists every tool of its category. */
export function categoryOf({ job, methodology, methodologies }: Target): string {
  const isTaken = (id: string): boolean => methodologies.some(({ categories }) => own(categories, id));
  return own(methodology?.jobs, job)?.category ?? freeId(job.slice(0, 100), job, isTaken);
}

/** Plain means from 0, so that a board agrees with the figure that its authors know. */
export function newMethodology(
  target: Target,
  measures: readonly ImportedMeasure[],
  effective: Day,
): NewMethodology {
  const { job, methodologies } = target;
  const counting = measures.filter(({ counts }) => counts);
  const dimensions = measures.length > 0 ? measures : [{ dimension: UNNAMED, name: UNNAMED }];
  const category = categoryOf(target);
  return {
    id: freeId(job.slice(0, 100), job, (id) => methodologies.some((version) => version.id === id)),
    version: '1.0',
    method: 'lab',
    name: `${titleOf(job)} method`,
    description: 'Scores results that were imported from elsewhere by their plain mean.',
    effective,
    floor: 0,
    combine: { raters: 'mean', repetitions: 'mean' },
    max_missing: 0.05,
    ties: 'paired',
    show: 'positions',
    dimensions: Object.fromEntries(
      dimensions.map(({ dimension, name }) => [dimension, { name: humanised(name) }]),
    ),
    categories: { [category]: { name: titleOf(job) } },
    jobs: {
      [job]: {
        name: titleOf(job),
        category,
        weights: Object.fromEntries(
          (counting.length > 0 ? counting : dimensions).map(({ dimension }) => [dimension, 1]),
        ),
      },
    },
  };
}
