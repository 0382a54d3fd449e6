import { stripFloatError } from '../../../base/round.ts';
import { pointsOutOf } from '../../../core/board/measure.ts';
import type { JobInForce } from '../../../core/board/versions.ts';
import { rankingOf, type Ranking } from '../../../core/dataset/schema/ranking.ts';
import { mean, median, type Average } from '../../../stats/average.ts';
import { jobSettings, type JobSettings } from '../evidence/job-settings.ts';
import type { Job, LabMethodology, Thresholds } from '../evidence/schema/methodology.ts';
import { jobWeights } from './weights.ts';

export const TOP = 10;

/** What its scores are. */
export const POINTS = pointsOutOf(100);

/** All that a methodology says about one job. */
export interface Rules extends Pick<JobSettings, 'scoredBy' | 'retestDays'>, Ranking {
  weights: Map<string, number>;
  requires: string[];
  floor: number;
  acrossRaters: Average;
  acrossRepetitions: Average;
  /** How many tasks may be missing without costing a tool its rank. */
  forgiven: number;
  thresholds: Thresholds;
}

const AVERAGES = { mean, median };

export type LabJob = JobInForce<LabMethodology>;

export function rulesFor(methodology: LabMethodology, job: Job, taskCount: number): Rules {
  const { scoredBy, retestDays } = jobSettings(methodology, job);
  return {
    scoredBy,
    retestDays,
    ...rankingOf(methodology),
    weights: jobWeights(methodology, job),
    requires: job.requires,
    floor: methodology.floor,
    acrossRaters: AVERAGES[methodology.combine.raters],
    acrossRepetitions: AVERAGES[methodology.combine.repetitions],
    forgiven: Math.max(1, Math.floor(stripFloatError(methodology.max_missing * taskCount))),
    thresholds: methodology.thresholds,
  };
}
