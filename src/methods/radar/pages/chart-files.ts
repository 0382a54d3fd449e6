/** Each tool's radar as a file. */
import { sourceLine } from '../../../ui/charts/file.ts';
import { address } from '../../../ui/views/addresses.ts';
import type { SiteContext, SiteFile } from '../../../ui/views/method-views.ts';
import type { RadarRecord } from './board.ts';
import { radarFile, spokesOf } from './drawing.ts';

export function radarAddress(job: string, tool: string): string {
  return address.jobFile(job, `radars/${tool}.svg`);
}

export function radarFiles(record: RadarRecord, { catalogue }: SiteContext): SiteFile[] {
  const source = sourceLine(catalogue.config, catalogue.asOf);
  return record.standings
    .filter(({ score }) => score !== null)
    .map(({ tool, axes }) => {
      const spokes = spokesOf(axes, record.dimension_names);
      const title = `${record.tools[tool]!.name}: ${record.name}`;
      return [radarAddress(record.job, tool), { make: () => radarFile(title, spokes, source) }];
    });
}
