/** A standing's dimensions, with measured, judged and documented values kept apart. */
import { own } from '../../../base/collections.ts';
import { oneDecimal } from '../../../base/wording.ts';
import { quantityText } from '../../../ui/views/quantity.ts';
import type { DimensionLabel } from '../ledger/job-record.ts';
import type { ScoredStanding } from '../scoring/published.ts';

const KINDS = ['measured', 'judged', 'documented'] as const;

export interface Value {
  kind: (typeof KINDS)[number];
  text: string;
}

export type DimensionCell =
  | { missing: string }
  | {
      score: string;
      /** One value if the score is of one kind; else the measured and the judged mean. */
      values: Value[];
      quantity: string | null;
    };

export function dimensionCell(
  standing: Pick<ScoredStanding, 'dimensions' | 'quantities'>,
  label: DimensionLabel,
): DimensionCell {
  const figures = own(standing.dimensions, label.id);
  if (figures === undefined) {
    return {
      missing: { tasks: 'not tested', anchor: 'unknown', rubric: 'facts incomplete' }[label.scored_by],
    };
  }
  const quantity = label.quantity === null ? undefined : own(standing.quantities, label.quantity);
  return {
    score: oneDecimal(figures.score),
    values: KINDS.flatMap((kind) =>
      figures[kind] === null ? [] : [{ kind, text: oneDecimal(figures[kind]) }],
    ),
    quantity:
      label.quantity === null || quantity === undefined ? null : quantityText(label.quantity, quantity),
  };
}
