import { firstRevision, type Revision } from '../../core/revision.ts';

export const revisions: Revision[] = [
  firstRevision('0.1.0'),
  {
    number: 2,
    since: '0.2.0',
    change:
      'Intervals are wider, so that they hold the true score 90% of the time: they allow for a task that was not seen.',
    moves: ['interval', 'rank', 'rank_range', 'indistinguishable_from', 'leaders'],
  },
];
