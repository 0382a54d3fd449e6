/** Each chart as a file, and the figures behind the comparison and the heat map. */
import { ofMethod } from '../../dataset/of-method.ts';
import type { JobRecord } from '../../ledger/records/job.ts';
import { address } from '../addresses.ts';
import { isCurrent } from '../board.ts';
import { sourceLine } from '../charts/file.ts';
import { scatterFile } from '../charts/scatter.ts';
import { hasComparison } from '../compare/comparison.ts';
import { pairsDownload } from '../compare/pairs.ts';
import type { Published } from '../evidence-files.ts';
import { taskScoresOf } from '../heat/download.ts';
import { gridOf, hasGrid } from '../heat/grid.ts';
import { heatMapFile } from '../heat/heat-map.ts';
import { boardChartFiles } from '../living/board-chart.ts';
import type { Living } from '../living/context.ts';
import { boardView } from './board.ts';
import { tradeOffsOf } from './trade-offs.ts';

export function labFiles(living: Living): Published[] {
  return ofMethod(living.jobs.values(), 'lab')
    .filter(({ standings }) => standings.some(isCurrent))
    .flatMap((record) => filesOf(record, living));
}

function filesOf(record: JobRecord, living: Living): Published[] {
  const { job, invented } = record;
  const { config, asOf } = living.catalogue;
  const source = sourceLine(config, asOf);
  const study = living.studyOf(record);
  const file = (name: string, make: () => string): Published => [address.jobFile(job, name), { make }];
  const json = (body: object): string => `${JSON.stringify({ job, as_of: asOf, invented, ...body })}\n`;
  return [
    ...boardChartFiles(record, () => boardView(record, address), living),
    ...tradeOffsOf(study).map(({ name, chart }) =>
      file(`${name}.svg`, () =>
        scatterFile({ ...chart, title: `${record.name}: score against ${name}` }, source),
      ),
    ),
    ...(hasGrid(record)
      ? [
          file('tasks.svg', () => heatMapFile(record, gridOf(study, living), source)),
          file('tasks.json', () => json(taskScoresOf(gridOf(study, living), job))),
        ]
      : []),
    ...(hasComparison(record) ? [file('pairs.json', () => json(pairsDownload(study)))] : []),
  ];
}
