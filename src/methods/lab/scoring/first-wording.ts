/** The reasons in records of version 0.1.0. */
import { countFrom, idsFrom, type FirstWording } from '../../../core/board/codes.ts';
import type { Unmet, Unranked, Warning } from './reasons.ts';

export const UNMET: FirstWording<Unmet>[] = [
  [/^([\d,]+) (?:task is|tasks are) missing\.$/, (n) => ({ code: 'missing_tasks', count: countFrom(n) })],
  [/^Coverage is [\d.]+%, under ([\d.]+)%\.$/, (n) => ({ code: 'low_coverage', needed_percent: Number(n) })],
  [
    /^A task has ([\d,]+) repetitions?, under (\d+)\.$/,
    (count, needed) => ({ code: 'few_repetitions', count: countFrom(count), needed: Number(needed) }),
  ],
  [
    /^A panel of (\d+) raters is lacking for (.+)\.$/,
    (needed, ids) => ({ code: 'no_panel', needed: Number(needed), ...idsFrom(ids) }),
  ],
  [
    /^Raters' agreement is under α = (\S+) on (.+)\.$/,
    (needed, ids) => ({ code: 'low_agreement', needed: Number(needed), ...idsFrom(ids) }),
  ],
  [/^The result is (\w+), which costs one level\.$/, (freshness) => ({ code: 'aged', freshness })],
];

export const UNRANKED: FirstWording<Unranked>[] = [
  [/^([\d,]+) tasks? missing$/, (n) => ({ code: 'missing_tasks', count: countFrom(n) })],
  [/^coverage under ([\d.]+)%$/, (n) => ({ code: 'low_coverage', needed_percent: Number(n) })],
  [/^expired$/, () => ({ code: 'expired' })],
  [/^disputed$/, () => ({ code: 'disputed' })],
];

export const WARNINGS: FirstWording<Warning>[] = [
  [
    /^Raters agree too little on (.+) \(α under (\S+)\), so treat judged scores with caution\.$/,
    (ids, needed) => ({ code: 'low_agreement', needed: Number(needed), ...idsFrom(ids) }),
  ],
  [
    /^The prompt of (.+) has changed since some of these runs\. Their results are STALE\.$/,
    (ids) => ({ code: 'changed_prompts', ...idsFrom(ids) }),
  ],
  [
    /^The input files of (.+) have changed since some of these runs\.$/,
    (ids) => ({ code: 'changed_inputs', ...idsFrom(ids) }),
  ],
  [
    /^These runs were scored by different versions of the check (.+)\.$/,
    (ids) => ({ code: 'mixed_checks', ...idsFrom(ids) }),
  ],
];
