import type { Day } from '../../../base/day.ts';
import { suggestion } from '../../../base/nearest.ts';
import { compareText } from '../../../base/collections.ts';
import { shown, UsageError } from '../../../base/problem.ts';
import { jobsInForce } from '../../../core/board/versions.ts';
import { methodologyFiles } from '../../../core/dataset/of-method.ts';
import type { LabDataset } from '../evidence/files.ts';
import type { LabMethodology } from '../evidence/schema/methodology.ts';
import type { LabJob } from '../scoring/rules.ts';

/** A job as it stands on a day. A lab may also test for one whose methodology is yet to take effect. */
export function findJob({ methodologies }: LabDataset, id: string, day: Day): LabJob {
  const versions = methodologyFiles<LabMethodology>({ methodologies }, 'lab')
    .map(({ value }) => value)
    .sort((a, b) => compareText(a.effective, b.effective));
  const jobs = [...jobsInForce(versions, day), ...jobsInForce(versions, '9999-12-31')];
  const job = jobs.find((other) => other.id === id);
  if (job) return job;
  const method = methodologies.find(({ value }) => Object.hasOwn(value.jobs, id))?.value.method ?? 'lab';
  if (method !== 'lab')
    throw new UsageError(`${shown(id)} is scored by the ${method} method. This command is for lab jobs.`);
  throw new UsageError(`Unknown job ${shown(id)}. ${suggestion(id, new Set(jobs.map((other) => other.id)))}`);
}
