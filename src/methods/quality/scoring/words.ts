/** The English of a board, made from the codes that its record holds. */
import { z } from 'zod';
import { counted } from '../../../base/wording.ts';
import { countFrom, type FirstWording } from '../../../core/board/codes.ts';
import { PARTS } from '../evidence/judgment.ts';
import { PART_NAMES } from '../evidence/rubric.ts';
import { trackLabel, type Track } from './fingerprints.ts';

export const unrankedSchema = z.discriminatedUnion('code', [
  z.object({ code: z.literal('missing_tasks'), count: z.int() }),
  z.object({ code: z.enum(['expired', 'uncalibrated']) }),
]);

export type Unranked = z.output<typeof unrankedSchema>;

export function unrankedText(reason: Unranked): string {
  if (reason.code === 'missing_tasks')
    return `${counted(reason.count, 'core task has', 'core tasks have')} no score`;
  return reason.code === 'expired' ? 'the result has expired' : 'its judge has passed no calibration';
}

export const FIRST_UNRANKED: FirstWording<Unranked>[] = [
  [
    /^([\d,]+) core (?:task has|tasks have) no score$/,
    (n) => ({ code: 'missing_tasks', count: countFrom(n) }),
  ],
  [/^the result has expired$/, () => ({ code: 'expired' })],
  [/^its judge has passed no calibration$/, () => ({ code: 'uncalibrated' })],
];

export const judgeSchema = z.object({ judge: z.string(), mode: z.string(), historical: z.boolean() });

type Judge = z.output<typeof judgeSchema>;

export function judgeOf({
  judge,
  mode,
  settings,
}: {
  judge: string;
  mode: string;
  settings: unknown;
}): Judge {
  return { judge, mode, historical: !settings };
}

export function judgeName({ judge, mode, historical }: Judge): string {
  return `${judge} (${mode}${historical ? ', historical' : ''})`;
}

/** From such a label in a record of version 0.1.0. */
export function judgeFrom(label: string): Judge {
  const [, judge = label, mode = '', historical] = /^(.*) \(([^(),]+)(, historical)?\)$/s.exec(label) ?? [];
  return { judge, mode, historical: historical !== undefined };
}

export interface GroupTerms extends Track {
  suite_name: string;
  judged_by: Judge | null;
}

export function groupName(terms: GroupTerms): string {
  return `${terms.suite_name}; ${trackLabel(terms)}; judged by ${judgeName(terms.judged_by!)}`;
}

export function partNames(): { id: string; name: string }[] {
  return PARTS.map((id) => ({ id, name: PART_NAMES[id] }));
}
