import { counted, dollars } from '../../../base/wording.ts';
import { quantityText } from '../../../ui/views/quantity.ts';
import type { LabToolStanding } from '../ledger/tool-record.ts';

export interface CostView {
  figure: string;
  /** How it was reached, a sentence each. */
  working: string[];
}

/** Null where the cost is unknown, and the job does not ask for it either. */
export function costView({
  cost,
  dimension_labels,
}: Pick<LabToolStanding, 'cost' | 'dimension_labels'>): CostView | null {
  if (!cost) {
    const isScored = dimension_labels.some(({ quantity }) => quantity === 'cost_per_usable_output');
    return isScored
      ? { figure: 'Unknown', working: ['It needs a cost for every output, and scores for some.'] }
      : null;
  }
  const { per_usable_output, per_attempt, scored, usable, usable_score, max_attempts, basis } = cost;
  if (per_usable_output === 0) return { figure: 'Free', working: basis };
  const attempts = Math.min(max_attempts, scored / usable);
  const cap = scored / usable > max_attempts ? `, and attempts are capped at ${max_attempts}` : '';
  return {
    figure: `${quantityText('cost_usd', per_usable_output)} per usable output`,
    working: [
      `${dollars(per_attempt)} an attempt × ${Number(attempts.toFixed(2))}: ${usable} of ${counted(scored, 'scored attempt')} reached ${usable_score} out of 10${cap}.`,
      ...basis,
    ],
  };
}

/** Costs differ by orders of magnitude, so a reader filters by those. */
export function costBand(usd: number | undefined): string {
  if (usd === undefined) return 'unknown';
  if (usd === 0) return 'free';
  const from = 10 ** Math.floor(Math.log10(usd));
  return `${dollars(from)} to ${dollars(10 * from)}`;
}
