import { ofMethod } from '../../core/dataset/of-method.ts';
import type { AnyRecord } from '../../core/ledger/records/record.ts';
import { firstRevision, type Revision } from '../../core/revision.ts';
import type { LabRecord } from './ledger/job-record.ts';
import type { LabToolStanding } from './ledger/tool-record.ts';
import { scoredSchema } from './scoring/published.ts';

/** What can move once results stop counting. */
const RESCORED = [
  ...Object.keys(scoredSchema.shape).filter((field) => field !== 'tool'),
  'standings',
  'shared_dimensions',
  'awaits',
  'other_answers',
  'warnings',
  'warning_codes',
];

export const revisions: Revision[] = [
  firstRevision('0.1.0'),
  {
    number: 2,
    since: '0.2.0',
    change:
      'Intervals are wider, so that they hold the true score 90% of the time: they allow for a task that was not seen. A result that was checked against another expected answer counts as missing.',
    moves: ['interval', 'rank', 'rank_range', 'indistinguishable_from', 'leaders'],
    movesIn: (record) => (hasOtherAnswers(record) ? RESCORED : []),
  },
];

function hasOtherAnswers(record: AnyRecord): boolean {
  if (record.kind === 'methodology') return false;
  const selections =
    record.kind === 'job'
      ? Object.values((record as LabRecord).evidence)
      : ofMethod<LabToolStanding>(record.standings, 'lab').map(({ evidence }) => evidence);
  return selections.some((selection) => selection?.other_answers !== undefined);
}
