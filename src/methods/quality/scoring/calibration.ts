/** Tests whether a judge scores a page above its copy without scripts, and gives the same page the same score. */
import { roundScore } from '../../../core/board/standing.ts';
import { mean } from '../../../stats/average.ts';
import { roundFields, type HasUnrounded } from '../../../stats/round-once.ts';
import type { Calibration } from '../evidence/judgment.ts';
import { pageScore, type Weights } from './page-score.ts';

export interface CalibrationRules {
  min_separation: number;
  max_spread: number;
}

export interface CalibrationResult extends HasUnrounded {
  pages: number;
  /** The mean score that pages lose when their scripts are removed. */
  separation: number | null;
  /** The widest range among one page's repeated scores. */
  spread: number | null;
  passed: boolean;
}

export function calibrationResult(
  { pages }: Calibration,
  weights: Weights,
  rules: CalibrationRules,
): CalibrationResult {
  const scored = pages.map(({ repeats, without_scripts }) => ({
    repeats: repeats.map((parts) => pageScore(parts, weights) ?? NaN),
    stripped: pageScore(without_scripts, weights) ?? NaN,
  }));
  const losses = scored.map(({ repeats, stripped }) => mean(repeats) - stripped);
  if (losses.some(Number.isNaN))
    return { pages: pages.length, separation: null, spread: null, passed: false };
  const ranges = scored.map(({ repeats }) => Math.max(...repeats) - Math.min(...repeats));
  const figures = roundFields(
    { separation: mean(losses), spread: Math.max(...ranges) },
    { separation: roundScore, spread: roundScore },
  );
  return {
    pages: pages.length,
    ...figures,
    passed: figures.separation >= rules.min_separation && figures.spread <= rules.max_spread,
  };
}
