/** The pages below a lab job's own: one that compares its tools, and its tasks × tools. */
import type { JobRecord } from '../../ledger/records/job.ts';
import { keyOf } from '../../ledger/records/record.ts';
import { address } from '../addresses.ts';
import { comparisonOf, hasComparison } from '../compare/comparison.ts';
import { gridOf, hasGrid } from '../heat/grid.ts';
import { heatMap, heatMapPages } from '../heat/heat-map.ts';
import type { Page, PageBase } from '../page.ts';
import { staleFrom, type Living, type Route } from './context.ts';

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
    ...below(record, living),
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
    ...below(record, living),
    address: address.jobTasks(record.job, page),
    title: `${record.name}: task by task${page === 1 ? '' : `, page ${page}`}`,
    description: map.answer,
    map,
  };
}

function below(record: JobRecord, { past }: Living): Pick<PageBase, 'crumbs' | 'staleFrom' | 'isPreview'> {
  return {
    crumbs: [
      { text: record.category_name, href: address.category(record.category) },
      { text: record.name, href: address.job(record.job) },
    ],
    staleFrom: staleFrom([record]),
    isPreview: past.isUnpublished(keyOf.job(record.job), record),
  };
}
