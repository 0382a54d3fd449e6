import { sum } from 'd3-array';
import { ofMethod } from '../../dataset/of-method.ts';
import { axisWeights } from '../../dataset/radar/methodology.ts';
import type { Catalogue } from '../../ledger/records/catalogue.ts';
import { evidenceOn } from '../../scoring/radar/board.ts';
import { readingOf } from '../../scoring/radar/reading.ts';
import { jobsInForce } from '../../scoring/versions.ts';
import { ownWeightsView, type OwnWeightsView } from '../own-weights.ts';
import type { RadarRecord } from './board.ts';

/** Sliders for the axes. An axis that does not show has no value here either. */
export function radarWeights(
  record: RadarRecord,
  { store, versions, asOf }: Catalogue,
): OwnWeightsView | null {
  const inForce = jobsInForce(ofMethod(versions, 'radar'), asOf).find(({ id }) => id === record.job)!;
  const { methodology, job } = inForce;
  const weights = axisWeights(methodology, job);
  const whole = sum(weights.values());
  return ownWeightsView({
    dimensions: methodology.axes.map(({ id, name }) => ({
      id,
      name,
      weight: weights.get(id)! / whole,
      note: null,
    })),
    tools: record.standings.flatMap(({ tool, rank }) => {
      if (rank === null) return [];
      const { axes } = readingOf(evidenceOn(store, tool), inForce, asOf);
      return { name: record.tools[tool]!.name, rank, values: axes.map(({ score }) => score) };
    }),
    scale: 1,
    leastCoverage: methodology.thresholds.ranked_coverage,
  });
}
