/** A source of signals: a row of the weight matrix. */
import { z } from 'zod';
import {
  amount,
  between,
  choice,
  id,
  LARGEST,
  text,
  wholeNumber,
} from '../../../core/dataset/schema/fields.ts';

/** What the evaluation is called among the sources. */
export const ACES = { id: 'aces', name: 'ACES evaluation' };

const end = between(-LARGEST, LARGEST);

export const signalSourceSchema = z.strictObject({
  id,
  name: text,
  collector: choice(['table', 'github', 'discourse', 'hacker_news']).describe(
    'What a signal is: a rating, the days that an issue stayed open, the replies to a topic, or the points of a story.',
  ),
  scale: z
    .tuple([end, end])
    .refine(([worst, best]) => worst !== best, { error: 'the worst and the best value, such as [1, 5]' })
    .describe('The values that count as 0 and as 100.'),
  window_days: wholeNumber(1, 36_500).describe('A signal counts while it is younger than this.'),
  wait_days: wholeNumber(0, 36_500).default(0).describe('An item is collected once it is this old.'),
  full_at: wholeNumber(1, 1_000_000).describe('The signals that give it its full weight.'),
  weights: z.record(id, amount).describe('For each axis that it votes on.'),
});

export type SignalSource = z.output<typeof signalSourceSchema>;

/** From 0 to 100. A value beyond an end of the scale counts as that end. */
export function onScale(value: number, [worst, best]: SignalSource['scale']): number {
  return 100 * Math.min(1, Math.max(0, (value - worst) / (best - worst)));
}
