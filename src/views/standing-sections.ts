/** The sections of a tool's page that methods other than the lab's fill. */
import type { ToolRecord } from '../ledger/records/tool.ts';
import type { Neighbours } from './addresses.ts';
import type { Living } from './living/context.ts';
import { qualitySection, type QualityStandingView } from './quality/views.ts';
import { radarSection, type RadarStandingView } from './radar/views.ts';

export type StandingSectionView = RadarStandingView | QualityStandingView;

export function standingSections(record: ToolRecord, to: Neighbours, living?: Living): StandingSectionView[] {
  return record.standings.flatMap((standing): StandingSectionView[] => {
    if (standing.method === 'lab') return [];
    return [
      standing.method === 'radar' ? radarSection(standing, to, living) : qualitySection(standing, to, living),
    ];
  });
}
