import type { Dataset } from '../dataset/dataset.ts';
import type { Day } from '../dataset/day.ts';
import { suggestion } from '../dataset/nearest.ts';
import { methodologyFiles } from '../dataset/of-method.ts';
import { compareText } from '../dataset/order.ts';
import { shown, UsageError } from '../dataset/problem.ts';
import { jobsInForce, type JobInForce } from '../scoring/versions.ts';

/** A job as it stands on a day. A lab may also test for one whose methodology is yet to take effect. */
export function findJob({ methodologies }: Dataset, id: string, day: Day): JobInForce {
  const versions = methodologyFiles({ methodologies }, 'lab')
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
