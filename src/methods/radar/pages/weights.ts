import { sum } from 'd3-array';
import { jobsInForce } from '../../../core/board/versions.ts';
import { ofMethod } from '../../../core/dataset/of-method.ts';
import type { Catalogue } from '../../../core/ledger/records/catalogue.ts';
import { ownWeightsView, type OwnWeightsView } from '../../../ui/views/own-weights.ts';
import { placesOn } from '../../../ui/views/ranks/place.ts';
import { axisWeights, type RadarMethodology } from '../evidence/methodology.ts';
import { evidenceOn } from '../scoring/board.ts';
import { readingOf } from '../scoring/reading.ts';
import type { RadarRecord } from './board.ts';

/** Sliders for the axes. An axis that does not show has no value here either. */
export function radarWeights(
  record: RadarRecord,
  { store, versions, asOf }: Catalogue,
): OwnWeightsView | null {
  const inForce = jobsInForce(ofMethod<RadarMethodology>(versions, 'radar'), asOf).find(
    ({ id }) => id === record.job,
  )!;
  const { methodology, job } = inForce;
  const weights = axisWeights(methodology, job);
  const whole = sum(weights.values());
  const placeFor = placesOn(record);
  return ownWeightsView({
    dimensions: methodology.axes.map(({ id, name }) => ({
      id,
      name,
      weight: weights.get(id)! / whole,
      note: null,
    })),
    tools: record.standings.flatMap((standing) => {
      const { tool } = standing;
      const rank = placeFor(standing)?.label;
      if (rank === undefined) return [];
      const { axes } = readingOf(evidenceOn(store, tool), inForce, asOf);
      return { name: record.tools[tool]!.name, rank, values: axes.map(({ score }) => score) };
    }),
    scale: 1,
    leastCoverage: methodology.thresholds.ranked_coverage,
  });
}
