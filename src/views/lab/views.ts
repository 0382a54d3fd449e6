import { counted } from '../../dataset/wording.ts';
import { answerOf } from './answer.ts';
import { labCsv } from '../board-csv.ts';
import { explainLab } from '../explain/lab.ts';
import { boardView } from './board.ts';
import { jobView } from './job.ts';
import { jobRoutes } from '../living/jobs.ts';
import type { MethodViews } from '../method.ts';
import { methodologyView } from './methodology.ts';
import { labFiles } from './files.ts';

export const labViews: MethodViews<'lab'> = {
  answer: answerOf,
  extent: ({ standings, tasks, reported }) =>
    `${counted(standings.length, 'tool')}, ${tasks > 0 ? counted(tasks, 'task') : counted(reported.length, 'reported figure')}`,
  board: boardView,
  csv: labCsv,
  routes: jobRoutes,
  files: labFiles,
  frozenJob: (record, page, to) => [
    { kind: 'job', ...page, job: jobView(record, to), runs: null, tasks: [], moreTasks: 0, history: null },
  ],
  methodology: (record, page) => ({ kind: 'methodology', ...page, methodology: methodologyView(record) }),
  explain: explainLab,
};
