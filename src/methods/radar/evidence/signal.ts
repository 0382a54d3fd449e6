import { z } from 'zod';
import type { Day } from '../../../base/day.ts';
import type { Entry } from '../../../core/dataset/read/entry.ts';
import { address, between, day, id, LARGEST, text } from '../../../core/dataset/schema/fields.ts';

export const SIGNALS = 'data/radar/signals';

export const signalSchema = z
  .strictObject({
    id: text.describe('What the item is known by. Collected again, it replaces its earlier self.'),
    date: day.describe('When the item was posted.'),
    value: between(-LARGEST, LARGEST).describe("In its source's own unit."),
    axis: id.optional().describe("Without one, it votes on all of its source's axes."),
    url: address.optional(),
  })
  .describe(`A line of ${SIGNALS}/<tool>/<source>/<date>.jsonl`);

export type Signal = z.output<typeof signalSchema>;

/** What one source gave on one tool, on one day. */
export interface SignalFile {
  id: string;
  path: string;
  tool: string;
  source: string;
  date: Day;
  signals: Entry<Signal>[];
}

/** Signals of one tool and source that share this are the same signal. */
export function signalKey({ id, axis }: Pick<Signal, 'id' | 'axis'>): string {
  return `${axis ?? ''}/${id}`;
}
