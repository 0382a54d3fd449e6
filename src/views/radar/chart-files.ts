/** Each tool's radar as a file. */
import { address } from '../addresses.ts';
import { sourceLine } from '../charts/file.ts';
import type { Published } from '../evidence-files.ts';
import type { Living } from '../living/context.ts';
import type { RadarRecord } from './board.ts';
import { radarFile, spokesOf } from './drawing.ts';

export function radarAddress(job: string, tool: string): string {
  return address.jobFile(job, `radars/${tool}.svg`);
}

export function radarFiles(record: RadarRecord, { catalogue }: Living): Published[] {
  const source = sourceLine(catalogue.config, catalogue.asOf);
  return record.standings
    .filter(({ score }) => score !== null)
    .map(({ tool, axes }) => {
      const spokes = spokesOf(axes, record.dimension_names);
      const title = `${record.tools[tool]!.name}: ${record.name}`;
      return [radarAddress(record.job, tool), { make: () => radarFile(title, spokes, source) }];
    });
}
