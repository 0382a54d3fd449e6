/** Which files moved a standing, and what time alone did to it. */
import { isDeepStrictEqual } from 'node:util';
import type { Day } from '../../base/day.ts';
import type { Cause, StateComparison } from '../../core/ledger/changes/comparison.ts';
import { ageingSince, evidenceCauses } from '../../core/ledger/changes/evidence-causes.ts';
import type { SealedEvidence } from '../../core/ledger/input-keys.ts';
import { radarStandingSchema, type RadarStanding } from './scoring/published.ts';

export const radarCauses = evidenceCauses(radarStandingSchema, {
  bearsOn: (file, was, is) => !was || !is || bearsOn(file, was.standing, is.standing),
  ageingOf: radarAgeing,
});

/** Signals answer for their source's votes, and for the standing's dates. Any may have made a move too small to show. */
function bearsOn({ kind, path }: SealedEvidence, was: RadarStanding, is: RadarStanding): boolean {
  if (kind !== 'signals') return true;
  const votesOf = ({ axes }: RadarStanding, source: string): unknown[] =>
    axes.flatMap(({ sources }) =>
      sources.flatMap(({ id, signals, value }) => (id === source ? [signals, value] : [])),
    );
  const hasMoved = (source: string): boolean => !isDeepStrictEqual(votesOf(was, source), votesOf(is, source));
  const hasOtherDates = was.tested_on !== is.tested_on || was.ages_on !== is.ages_on;
  const sources = is.axes.flatMap((axis) => axis.sources.map(({ id }) => id));
  return hasMoved(path.split('/').at(-2)!) || hasOtherDates || !sources.some(hasMoved);
}

/** Signals leave their window, and caps start and end. */
function radarAgeing(was: RadarStanding, is: RadarStanding, comparison: StateComparison): Cause[] {
  const { before, after } = comparison;
  // `diff` may also look back in time.
  return agesBy(was, after.date) || agesBy(is, before.date)
    ? [ageingSince(comparison), ...capCauses(was, is)]
    : [];
}

function agesBy({ ages_on }: RadarStanding, day: Day | null): boolean {
  return ages_on !== null && day !== null && ages_on <= day;
}

function capCauses(was: RadarStanding, is: RadarStanding): Cause[] {
  if (was.evaluation?.id !== is.evaluation?.id) return [];
  const holding = ({ evaluation }: RadarStanding): Map<string, string> =>
    new Map(evaluation?.conditions.filter(({ holds }) => holds).map(({ cap, name }) => [cap, name]));
  const onlyIn = (one: RadarStanding, other: RadarStanding, word: string): Cause[] =>
    [...holding(one)]
      .filter(([cap]) => !holding(other).has(cap))
      .map(([, name]) => ({ kind: 'ageing', text: `the ${word} of the cap "${name}"` }));
  return [...onlyIn(was, is, 'end'), ...onlyIn(is, was, 'start')];
}
