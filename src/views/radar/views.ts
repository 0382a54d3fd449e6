import { ofMethod } from '../../dataset/of-method.ts';
import { counted } from '../../dataset/wording.ts';
import type { RadarStanding } from '../../scoring/radar/published.ts';
import { address, type Link } from '../addresses.ts';
import { boardCsv, type Column } from '../board-csv.ts';
import type { HistoryView } from '../history.ts';
import { boardChartFiles } from '../living/board-chart.ts';
import type { Route } from '../living/context.ts';
import { jobFrame, jobHistory } from '../living/job-frame.ts';
import type { MethodViews } from '../method.ts';
import type { OwnWeightsView } from '../own-weights.ts';
import { answerOf, radarBoard, type RadarRecord } from './board.ts';
import { radarFiles } from './chart-files.ts';
import { explainRadar } from './explain.ts';
import { radarJobView, type RadarJobView } from './job.ts';
import { radarMethodologyView, type RadarMethodologyView } from './methodology.ts';
import { radarWeights } from './weights.ts';
import { snapshotFiles } from './words.ts';

export { radarSection, type RadarStandingView } from './section.ts';

export interface RadarBodies {
  'radar-job': {
    job: RadarJobView;
    downloads: Link[];
    history: HistoryView | null;
    weights?: OwnWeightsView | null;
  };
  'radar-methodology': { methodology: RadarMethodologyView; downloads: Link[] };
}

export const radarViews: MethodViews<'radar'> = {
  answer: answerOf,
  extent: ({ standings, dimension_names }) =>
    `${counted(standings.length, 'tool')}, ${counted(dimension_names.length, 'axis', 'axes')}`,
  board: radarBoard,
  csv: (record, asOf) => boardCsv(record, asOf, record.dimension_names, ownColumns(record)),
  routes: (living) =>
    ofMethod(living.jobs.values(), 'radar').map((record): Route => [
      address.job(record.job),
      () => ({
        kind: 'radar-job',
        ...jobFrame(record, answerOf(record), living),
        job: radarJobView(record, address, true),
        history: jobHistory(record, living),
        weights: radarWeights(record, living.catalogue),
      }),
    ]),
  files: (living) => [
    ...snapshotFiles(living),
    ...ofMethod(living.jobs.values(), 'radar').flatMap((record) => [
      ...boardChartFiles(record, () => radarBoard(record, address)!, living),
      ...radarFiles(record, living),
    ]),
  ],
  frozenJob: (record, page, to) => [
    { kind: 'radar-job', ...page, job: radarJobView(record, to), history: null },
  ],
  methodology: (record, page) => ({
    kind: 'radar-methodology',
    ...page,
    methodology: radarMethodologyView(record),
  }),
  explain: explainRadar,
};

function ownColumns({ dimension_names }: RadarRecord): Column<RadarStanding>[] {
  return [
    ...dimension_names.map(({ id }, index): Column<RadarStanding> => [
      `confidence_${id}`,
      ({ axes }) => axes[index]!.confidence,
    ]),
    ['aces_rating', ({ evaluation }) => evaluation?.rating],
    ['aces_tier', ({ evaluation }) => evaluation?.tier],
    ['aces_signal_level', ({ evaluation }) => evaluation?.signal_level],
    ['aces_grade', ({ evaluation }) => evaluation?.grade.letter],
    ['aces_freshness', ({ evaluation }) => evaluation?.freshness],
  ];
}
