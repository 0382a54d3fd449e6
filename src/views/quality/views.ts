import { ofMethod } from '../../dataset/of-method.ts';
import { counted } from '../../dataset/wording.ts';
import type { Notice } from '../../ledger/records/notices.ts';
import type { QualityStanding, Resources } from '../../scoring/quality/published.ts';
import type { Link } from '../addresses.ts';
import { boardCsv, type Column } from '../board-csv.ts';
import { jobFrame } from '../living/job-frame.ts';
import type { MethodViews } from '../method.ts';
import type { Block, Section } from './blocks.ts';
import { MEASURES } from './cells.ts';
import { chartFiles } from './chart-files.ts';
import { Exhibits } from './exhibits.ts';
import { explainQuality } from './explain.ts';
import { methodologyLead, methodologySections } from './methodology.ts';
import { jobPages } from './pages.ts';
import { frozenPlaces, livingPlaces } from './places.ts';
import { answerOf, groupBoard } from './ranking.ts';

export { qualitySection, type QualityStandingView } from './standing.ts';

export interface QualityBodies {
  'quality-page': {
    lede: string | null;
    /** The job's other pages. */
    tabs: Link[];
    /** What comes before the first heading. */
    lead: Block[];
    sections: Section[];
    methodology: Link | null;
    downloads: Link[];
    corrections: Notice[];
  };
}

const COLUMNS: Column<QualityStanding>[] = [
  ['group', ({ group }) => group],
  ...(
    ['run', 'suite', 'fingerprint', 'revision', 'judge', 'harness', 'attempts', 'run_average'] as const
  ).map((field): Column<QualityStanding> => [field, ({ result }) => result?.[field]]),
  ...(Object.keys(MEASURES) as (keyof Resources)[]).map((measure): Column<QualityStanding> => [
    `core_${measure}`,
    ({ result }) => result?.core_tests[measure],
  ]),
];

export const qualityViews: MethodViews<'quality'> = {
  answer: answerOf,
  extent: ({ tools, catalogue, groups }) =>
    `${counted(Object.keys(tools).length, 'tool')}, ${counted(catalogue.length, 'run')}, ${counted(groups.length, 'comparable group')}`,
  board: (record, to, most) => groupBoard(record, to, record.groups[0]?.id, most),
  csv: (record, asOf) => boardCsv(record, asOf, record.dimension_names, COLUMNS),
  routes(living) {
    const exhibits = new Exhibits(living);
    return ofMethod(living.jobs.values(), 'quality').flatMap((record) =>
      jobPages(record, jobFrame(record, answerOf(record), living), livingPlaces(record.job), exhibits),
    );
  },
  files: (living) => [...new Exhibits(living).files(), ...chartFiles(living)],
  frozenJob: (record, page, to) =>
    jobPages(record, page, frozenPlaces(record.job, to)).map(([, make]) => make()),
  methodology: (record, page) => ({
    kind: 'quality-page',
    ...page,
    lede: record.definition.description ?? null,
    tabs: [],
    lead: methodologyLead(record),
    sections: methodologySections(record),
    methodology: null,
    corrections: [],
  }),
  explain: explainQuality,
};
