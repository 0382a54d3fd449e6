/** The evidence grade: how well an evaluation is sourced. Each part is a mean over the dimensions. */
import { min } from 'd3-array';
import { daysBetween, type Day } from '../../../base/day.ts';
import { stripFloatError } from '../../../base/round.ts';
import { mean } from '../../../stats/average.ts';
import type { Aces } from '../evidence/aces.ts';
import type { Piece } from '../evidence/evaluation.ts';

export interface Grade {
  letter: 'A' | 'B' | 'C' | 'D';
  points: number;
  recency: number;
  depth: number;
  hands_on: number;
}

export function gradeOf(byDimension: readonly Piece[][], rule: Aces['grade'], asOf: Day): Grade {
  const recency = mean(byDimension.map((pieces) => recencyOf(pieces, rule.recency, asOf)));
  const depth = mean(byDimension.map((pieces) => depthOf(pieces, rule.depth)));
  const hands_on = mean(
    byDimension.map((pieces) => (pieces.some(({ kind }) => kind === 'hands_on') ? 100 : 0)),
  );
  const { weights, from } = rule;
  const points = stripFloatError(
    weights.recency * recency + weights.depth * depth + weights.hands_on * hands_on,
  );
  const letter = (['A', 'B', 'C'] as const).find((letter) => points >= from[letter]) ?? 'D';
  return { letter, points, recency, depth, hands_on };
}

function recencyOf(pieces: readonly Piece[], steps: Aces['grade']['recency'], asOf: Day): number {
  const age = min(pieces, ({ date }) => daysBetween(date, asOf)) ?? Infinity;
  return steps.find(({ up_to_days }) => age <= up_to_days)?.points ?? 0;
}

/** Several quotes from one page are one source. */
function depthOf(pieces: readonly Piece[], points: readonly number[]): number {
  const sources = new Set(pieces.map(({ url, source }) => url?.split('#')[0] ?? source));
  return points[Math.min(sources.size, points.length) - 1] ?? 0;
}
