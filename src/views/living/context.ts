import { index, min } from 'd3-array';
import { presentToolIds, type Dataset, type Prose } from '../../dataset/dataset.ts';
import type { Day } from '../../dataset/day.ts';
import { placeOfProse, type ProsePlace } from '../../dataset/prose-place.ts';
import type { Redaction } from '../../dataset/redaction.ts';
import type { Ledger } from '../../ledger/chain.ts';
import type { Catalogue } from '../../ledger/records/catalogue.ts';
import { jobRecord, type AnyJobRecord } from '../../ledger/records/job.ts';
import { keyOf } from '../../ledger/records/record.ts';
import { PageHistory } from '../../monitor/history.ts';
import { turningDays } from '../../scoring/ageing.ts';
import type { AnyBoard, AnyStanding } from '../../scoring/boards.ts';
import { staleBecause } from '../../scoring/standing.ts';
import { forDisplay } from '../../stats/round-once.ts';
import { readAffiliations, type Affiliation } from '../../store/affiliates.ts';
import { readTasks, type StoredTask } from '../../store/catalogue.ts';
import { readRedactions } from '../../store/corrections.ts';
import { studiesOf, type Studies } from '../lab/study.ts';
import type { Outline } from '../page.ts';
import { proseView, type ProseView } from '../prose.ts';
import { pastOf, type Past } from './past.ts';
import { storedFilesOf, type StoredFiles } from '../runs/stored-files.ts';

/** A page's address, and how to make the page. Pages are made on demand, so that `dev` makes only one. */
export type Route<Made = Outline> = [address: string, make: () => Made];

/** All that the living pages draw on. */
export interface Living {
  catalogue: Catalogue;
  /** For display: see `forDisplay`. */
  jobs: Map<string, AnyJobRecord>;
  /** Whether a job's record differs from what was last published. */
  isPreview: (job: string) => boolean;
  tasks: Map<string, StoredTask>;
  affiliations: Affiliation[];
  prose: readonly Prose[];
  proseFor: (kind: ProsePlace['kind'], id?: string) => ProseView | undefined;
  past: Past;
  redactions: Map<string, Redaction>;
  pageHistory: PageHistory;
  storedFiles: StoredFiles;
  studyOf: Studies;
}

/** With `until`, what the monitor learned after that day is left out. */
export function livingContext(catalogue: Catalogue, ledger: Ledger, dataset: Dataset, until?: Day): Living {
  const { prose } = dataset;
  const { store, boards } = catalogue;
  const records = new Map(boards.map((board) => [board.job, jobRecord(board, catalogue)]));
  const jobs = new Map([...records].map(([job, record]) => [job, forDisplay(record)]));
  const ids = presentToolIds(dataset.tools);
  const presentId = (tool: string): string => ids.get(tool) ?? tool;
  const placed = new Map(
    prose.map((file) => {
      const { kind, id } = placeOfProse(file.path);
      return [`${kind} ${kind === 'tool' ? presentId(id) : id}`, file];
    }),
  );
  const past = pastOf(ledger, presentId);
  return {
    catalogue,
    jobs,
    isPreview: (job) => past.isUnpublished(keyOf.job(job), records.get(job)!),
    tasks: index(readTasks(store), ({ id }) => id),
    affiliations: readAffiliations(store),
    prose,
    proseFor: (kind, id = '') => {
      const file = placed.get(`${kind} ${id}`);
      return file && proseView(file, (job) => jobs.get(job), presentId);
    },
    past,
    redactions: readRedactions(store),
    pageHistory: new PageHistory(dataset, until),
    storedFiles: storedFilesOf(dataset),
    studyOf: studiesOf(catalogue),
  };
}

/** The first day on which one of these results will be older than the page says. */
export function staleFrom(
  boards: readonly AnyBoard[],
  isShown: (standing: AnyStanding) => boolean = () => true,
): Day | undefined {
  const days = boards.flatMap(({ retest_days, standings }) =>
    standings.filter(isShown).flatMap((standing) => {
      const { tested_on, freshness } = standing;
      if (retest_days === null || tested_on === null || freshness === null || freshness === 'EXPIRED')
        return [];
      const { stale, expired } = turningDays(tested_on, retest_days);
      return staleBecause(standing).includes('age') ? expired : stale;
    }),
  );
  return min(days);
}
