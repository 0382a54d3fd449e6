/** What time alone did to a standing of the radar or the quality method. */
import type { Day } from '../../dataset/day.ts';
import type { AnyStanding } from '../../scoring/boards.ts';
import type { RadarStanding } from '../../scoring/radar/published.ts';
import type { Cause, Comparison } from './comparison.ts';

export function ageingCauses(was: AnyStanding, is: AnyStanding, { before, after }: Comparison): Cause[] {
  if (before.date === after.date) return [];
  const ageing: Cause = { kind: 'ageing', text: `ageing since ${before.date}` };
  if (!('axes' in was && 'axes' in is))
    return was.tested_on === is.tested_on && was.freshness !== is.freshness ? [ageing] : [];
  // `diff` may also look back in time.
  return agesBy(was, after.date) || agesBy(is, before.date) ? [ageing, ...capCauses(was, is)] : [];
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
