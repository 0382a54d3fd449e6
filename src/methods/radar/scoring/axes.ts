/** The signal engine: each source votes on an axis, weighted by its weight and its volume of signals. */
import { sum } from 'd3-array';
import { daysBetween, type Day } from '../../../base/day.ts';
import { own } from '../../../base/collections.ts';
import { stripFloatError } from '../../../base/round.ts';
import { mean } from '../../../stats/average.ts';
import type { RadarMethodology } from '../evidence/methodology.ts';
import { signalKey } from '../evidence/signal.ts';
import { ACES, onScale, type SignalSource } from '../evidence/source.ts';
import type { StoredSignal } from '../evidence/tables.ts';
import { TO_HUNDRED, type Assessment } from './assessment.ts';

export interface Vote {
  source: { id: string; name: string };
  weight: number;
  volume: number;
  /** From 0 to 100. Null if the source is silent. */
  value: number | null;
  signals: StoredSignal[];
}

export interface AxisScore {
  id: string;
  /** Null is "Insufficient data". */
  score: number | null;
  confidence: number;
  votes: Vote[];
}

/** The evaluation that counts, as a source. */
export interface Editorial {
  assessment: Assessment;
  volume: number;
}

export const voteWeight = ({ weight, volume }: Vote): number => weight * volume;

/** Takes signals in the order of collection. */
export function axesOf(
  signals: readonly StoredSignal[],
  editorial: Editorial | undefined,
  { axes, sources, aces, thresholds }: RadarMethodology,
  asOf: Day,
): AxisScore[] {
  const current = sources.map((source) => ({ source, signals: inWindow(signals, source, asOf) }));
  return axes.map(({ id }) => {
    const votes = [
      ...current.map(({ source, signals }) => signalVote(id, source, signals)),
      editorialVote(id, own(aces.weights, id) ?? 0, editorial),
    ].filter(({ weight }) => weight > 0);
    const pull = sum(votes, voteWeight);
    const confidence = stripFloatError(pull / sum(votes, ({ weight }) => weight));
    const shows = pull > 0 && confidence >= thresholds.axis_confidence;
    const score = shows ? sum(votes, (vote) => voteWeight(vote) * (vote.value ?? 0)) / pull : null;
    return { id, score, confidence, votes };
  });
}

/** A signal that was collected twice counts once, as it last was. */
function inWindow(signals: readonly StoredSignal[], source: SignalSource, asOf: Day): StoredSignal[] {
  const ofSource = signals.filter((signal) => signal.source === source.id);
  const newest = new Map(ofSource.map((signal) => [signalKey(signal), signal]));
  return [...newest.values()].filter(({ date }) => daysBetween(date, asOf) < source.window_days);
}

function signalVote(axis: string, source: SignalSource, all: readonly StoredSignal[]): Vote {
  // A review that rates this axis by name does not vote on it with its overall rating too.
  const byName = new Set(all.flatMap((signal) => (signal.axis === axis ? signal.id : [])));
  const signals = all.filter((signal) => (signal.axis ? signal.axis === axis : !byName.has(signal.id)));
  return {
    source: { id: source.id, name: source.name },
    weight: own(source.weights, axis) ?? 0,
    volume: Math.min(1, signals.length / source.full_at),
    value: signals.length === 0 ? null : mean(signals.map(({ value }) => onScale(value, source.scale))),
    signals,
  };
}

function editorialVote(axis: string, weight: number, editorial: Editorial | undefined): Vote {
  const score = editorial?.assessment.dimensions.find(({ id }) => id === axis)?.score;
  const volume = editorial?.volume ?? 0;
  return {
    source: ACES,
    weight,
    volume,
    value: score && volume > 0 ? TO_HUNDRED * score : null,
    signals: [],
  };
}
