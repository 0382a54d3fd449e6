import { named } from '../../../ui/views/living/retired.ts';
import type { RecordAddress } from '../../../ui/views/method-views.ts';
import { groupChartLinks } from './chart-files.ts';
import { catalogueCharts, coreCharts } from './charts.ts';
import { livingLinks, type QualityRecord } from './links.ts';

export function qualityAddresses(record: QualityRecord): RecordAddress[] {
  const at = livingLinks(record.job);
  const { all, history } = catalogueCharts(record, at);
  return [
    ...named([at.charts, at.suites, at.gallery!], record.name, 'page'),
    ...named(
      [...all, ...history].map(([file]) => file),
      record.name,
      'chart',
    ),
    ...record.groups.flatMap(({ id, name }) => {
      const charts = [
        ...coreCharts(record, at, id).map(([file]) => file),
        ...groupChartLinks(record, at, id).map(({ href }) => href),
      ];
      return [...named([at.group(id)], name, 'group'), ...named(charts, name, 'chart')];
    }),
    ...record.catalogue.map(({ run, tool, date }) => ({
      address: at.run(run)!,
      title: `${record.tools[tool]!.name}, ${date}`,
      noun: 'run',
      evidence: run,
    })),
  ];
}
