import { suggestion } from '../../../../base/nearest.ts';
import { own } from '../../../../base/collections.ts';
import { shown } from '../../../../base/problem.ts';
import type { Check } from '../../evidence/schema/check.ts';
import { LabFault } from '../fault.ts';
import type { CheckResult } from './check-result.ts';

export function checkMetric(
  { of, best, worst }: NonNullable<Check['metric']>,
  metrics: Record<string, number>,
): CheckResult {
  const measured = own(metrics, of);
  if (measured === undefined)
    throw new LabFault(`This run measures no ${shown(of)}. ${suggestion(of, Object.keys(metrics))}`);
  return { value: Math.min(1, Math.max(0, (measured - worst) / (best - worst))) };
}
