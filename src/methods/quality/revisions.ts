import { firstRevision, type Revision } from '../../core/revision.ts';
import type { QualityBoard } from './scoring/published.ts';

export const revisions: Revision[] = [
  firstRevision('0.1.0'),
  {
    number: 2,
    since: '0.2.0',
    change:
      'Intervals are wider, so that they hold the true score 90% of the time: they allow for a task that was not seen. The catalogue prefers a judge that passed calibration.',
    moves: ['interval', 'rank', 'rank_range', 'indistinguishable_from'],
    movesIn(record) {
      const { revisions: judges = [] } = record as Partial<QualityBoard>;
      const isMixed = new Set(judges.map(({ calibration }) => calibration?.passed ?? false)).size > 1;
      return isMixed ? ['catalogue'] : [];
    },
  },
];
