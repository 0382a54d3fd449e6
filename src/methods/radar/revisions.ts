import { firstRevision, type Revision } from '../../core/revision.ts';

export const revisions: Revision[] = [
  firstRevision('0.1.0'),
  {
    number: 2,
    since: '0.2.0',
    change: 'Evidence on an axis of weight 0 no longer dates a standing.',
    moves: ['tested_on', 'freshness', 'ages_on'],
  },
];
