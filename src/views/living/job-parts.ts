/** The pages below a lab job's own: one that compares its tools, and its tasks × tools. */
import type { JobRecord } from '../../ledger/records/job.ts';
import { address } from '../addresses.ts';
import { comparisonOf, hasComparison } from '../compare/comparison.ts';
import { gridOf, hasGrid } from '../heat/grid.ts';
import { heatMap, heatMapPages } from '../heat/heat-map.ts';
import type { Page } from '../page.ts';
import type { Living, Route } from './context.ts';
import { belowJob } from './job-frame.ts';

export function jobPartRoutes(record: JobRecord, living: Living): Route[] {
  const comparison: Route = [address.jobCompare(record.job), () => comparePage(record, living)];
  return [
    ...(hasComparison(record) ? [comparison] : []),
    ...(hasGrid(record) ? heatMapPages(record) : []).map((page): Route => [
      address.jobTasks(record.job, page),
      () => heatMapPage(record, page, living),
    ]),
  ];
}

function comparePage(record: JobRecord, living: Living): Page {
  return {
    kind: 'compare',
    ...belowJob(record, living),
    address: address.jobCompare(record.job),
    title: `${record.name}: compare tools`,
    description: `The tools for ${record.name} side by side: dimensions, facts, cost and outputs.`,
    comparison: comparisonOf(living.studyOf(record), living.catalogue),
  };
}

function heatMapPage(record: JobRecord, page: number, living: Living): Page {
  const map = heatMap(record, gridOf(living.studyOf(record), living), page);
  return {
    kind: 'heat-map',
    ...belowJob(record, living),
    address: address.jobTasks(record.job, page),
    title: `${record.name}: task by task${page === 1 ? '' : `, page ${page}`}`,
    description: map.answer,
    map,
  };
}
