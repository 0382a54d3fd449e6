/** What time alone did to a standing: signals leave their window, and caps start and end. */
import type { Day } from '../../base/day.ts';
import type { Cause, StateComparison } from '../../core/ledger/changes/comparison.ts';
import { ageingSince } from '../../core/ledger/changes/evidence-causes.ts';
import type { RadarStanding } from './scoring/published.ts';

export function radarAgeing(was: RadarStanding, is: RadarStanding, comparison: StateComparison): Cause[] {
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
