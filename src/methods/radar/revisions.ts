import { firstRevision, type Revision } from '../../core/revision.ts';

export const revisions: Revision[] = [
  firstRevision('0.1.0'),
  {
    number: 2,
    since: '0.2.0',
    change: 'Evidence on an axis of weight 0 no longer dates a standing.',
    moves: [],
    movesIn(record) {
      const holders: object[] = record.kind === 'tool' ? record.standings : [record];
      const hasWeightless = holders.some(
        (one) => 'weights' in one && Object.values(one.weights as object).includes(0),
      );
      return hasWeightless ? ['tested_on', 'freshness', 'ages_on'] : [];
    },
  },
];
