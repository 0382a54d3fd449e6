/** A lab job's record together with its workings. Only living pages have these: no record holds them. */
import { contestOf } from '../../scoring/lab/assessment.ts';
import type { ScoredStanding } from '../../scoring/lab/published.ts';
import { workingsOf, type Working, type Workings } from '../../scoring/lab/workings.ts';
import type { Catalogue } from '../../ledger/records/catalogue.ts';
import type { JobRecord } from '../../ledger/records/job.ts';
import { evidenceReader, type EvidenceReader } from '../../store/evidence.ts';
import { address, type Link } from '../addresses.ts';
import { isCurrent } from '../board.ts';
import { toolLink } from './board.ts';

export interface Entry {
  link: Link;
  standing: ScoredStanding;
  working: Working;
}

export interface Study {
  record: JobRecord;
  workings: Workings;
  /** The standings with a current score, in published order. */
  entries: Entry[];
}

export type Studies = (record: JobRecord) => Study;

/** A job's evidence is read when a page first needs it, and once. */
export function studiesOf({ store, labJobs, asOf }: Catalogue): Studies {
  const known = new Map<JobRecord, Study>();
  let read: EvidenceReader | undefined;
  return (record) => {
    if (known.has(record)) return known.get(record)!;
    read ??= evidenceReader(store);
    const workings = workingsOf(contestOf(labJobs.get(record.job)!, read(record.job, record.category), asOf));
    const entries = record.standings.filter(isCurrent).map((standing) => ({
      link: toolLink(record, standing.tool, address),
      standing,
      working: workings.tools.get(standing.tool)!,
    }));
    known.set(record, { record, workings, entries });
    return known.get(record)!;
  };
}
