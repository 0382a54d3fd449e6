/** A judge that needs no key: fixed arithmetic on what was observed. It cannot see taste or intent. */
import { sum } from 'd3-array';
import { digestOf } from '../../../../base/digest.ts';
import { roundHalfUp } from '../../../../base/round.ts';
import { humanised } from '../../../../base/wording.ts';
import { byPart, PARTS, type Part } from '../../evidence/judgment.ts';
import type { Layout, Seen } from '../../evidence/observation.ts';
import type { JudgeInput, Judge, JudgeVerdict } from './judge.ts';
import { sourceFacts, type SourceFacts } from './source.ts';

/** Raise it with any change to the rules that `POINTS` does not show. That makes a new scoring revision. */
const NAME = 'Ledgerboard heuristic 1';

/** Counting faults can show that a page is polished, and never that it is exceptional. */
const POINTS = {
  faultless: 8,
  /** For a page with no controls, or whose responses cannot be told from its own animation. */
  unproven: 5,
  unresponsive: 2,
  error: 1.5,
  blocked: 1,
  overlapping: 6,
  cutOff: 4,
  smallText: 2,
  unstyled: 3,
  flat: 1,
  omission: 0.75,
  badHabit: 0.5,
  phone: 3,
  mouseOnly: 3,
  impact: { critical: 2, serious: 1.25, moderate: 0.5, minor: 0.25 },
};

type Fault = [points: number, reason: string];

export const heuristicJudge: Judge = {
  revision: (render) => ({
    judge: NAME,
    mode: 'heuristic',
    rubric: 'Quality v1',
    settings: { instructions_sha256: digestOf(POINTS), temperature: null, max_tokens: null, render },
  }),
  assess: async (input) => judgeByRules(input),
};

export function judgeByRules({ html, seen }: Pick<JudgeInput, 'html' | 'seen'>): JudgeVerdict {
  const { layout, ending } = seen;
  const unusable: Fault[] = [
    [Infinity, layout ? 'it shows nothing' : `it ${ending} before it showed anything`],
  ];
  const shows = layout !== null && layout.blocks > 0;
  const faults: Record<Part, Fault[]> = {
    behaviour: shows ? behaviourFaults(seen) : unusable,
    visual: shows ? visualFaults(layout) : unusable,
    engineering: engineeringFaults(sourceFacts(html), seen),
    usability: shows ? usabilityFaults(seen) : unusable,
  };
  const open = unobservedParts(seen);
  const reasons = (part: Part): string =>
    open[part]
      ? 'not observed'
      : faults[part].flatMap(([points, reason]) => (points > 0 ? reason : [])).join('; ') || 'no fault found';
  return {
    ...byPart((part) =>
      open[part]
        ? null
        : roundHalfUp(Math.max(0, POINTS.faultless - sum(faults[part], ([points]) => points)), 1),
    ),
    rationale: PARTS.map((part) => `${humanised(part)}: ${reasons(part)}.`).join(' '),
  };
}

/**
 * The parts that were never observed, and so get no score. What a hang or crash hid still counts against the
 * page.
 */
function unobservedParts(seen: Seen): Record<Part, boolean> {
  const lacks = (...findings: unknown[]): boolean => seen.ending === 'observed' && findings.includes(null);
  const isBlank = seen.layout?.blocks === 0;
  return {
    behaviour: !isBlank && lacks(seen.layout, seen.errors, seen.clicks, seen.keys),
    visual: lacks(seen.layout),
    engineering: lacks(seen.errors, seen.blocked),
    usability: !isBlank && lacks(seen.layout, seen.accessibility, seen.phone_layout),
  };
}

const downTo = (score: number): number => POINTS.faultless - score;
const errorFault = ({ errors }: Seen): Fault => [
  POINTS.error * Math.min(2, errors?.length ?? 0),
  'errors in the console',
];

function behaviourFaults(seen: Seen): Fault[] {
  return [responseFault(seen), errorFault(seen)];
}

function responseFault({ ending, clicks, keys, controls }: Seen): Fault {
  if (ending !== 'observed' || !clicks || !keys) return [downTo(POINTS.unresponsive), `it ${ending}`];
  // Most pages ignore most keys, so all key presses count as one interaction, and only if the page responded to
  // one.
  const byKeys = Math.min(1, keys.responded);
  const tries = clicks.tried - clicks.unclear + byKeys;
  const answers = clicks.responded + byKeys;
  if (answers === 0 && (clicks.unclear + keys.unclear > 0 || controls?.found === 0))
    return [downTo(POINTS.unproven), 'no answer to input could be shown'];
  const silent = answers === 0 ? 1 : 1 - answers / tries;
  return [
    silent * downTo(POINTS.unresponsive),
    answers === 0 ? 'nothing answered a click or key' : 'some controls did nothing',
  ];
}

function visualFaults({ blocks, overlapping, cut_off, small_text, text_sizes, styled }: Layout): Fault[] {
  return [
    [(POINTS.overlapping * overlapping) / blocks, 'elements overlap'],
    [(POINTS.cutOff * cut_off) / blocks, 'elements leave the window'],
    [(POINTS.smallText * small_text) / blocks, 'text under 12 px'],
    [styled ? 0 : POINTS.unstyled, 'no styling'],
    [text_sizes === 1 && blocks > 3 ? POINTS.flat : 0, 'one size of text'],
  ];
}

function engineeringFaults(source: SourceFacts, seen: Seen): Fault[] {
  const omissions = (['doctype', 'title', 'language', 'viewport', 'structure'] as const).map(
    (name): Fault => [source[name] ? 0 : POINTS.omission, `no ${name}`],
  );
  return [
    ...omissions,
    [source.repeatedIds > 0 ? POINTS.badHabit : 0, 'repeated ids'],
    [source.inlineHandlers > 0 ? POINTS.badHabit : 0, 'scripts in attributes'],
    [source.obsoleteTags > 0 ? POINTS.badHabit : 0, 'obsolete tags'],
    [seen.blocked?.length ? POINTS.blocked : 0, 'it needs the network'],
    [seen.ending === 'observed' ? 0 : downTo(POINTS.unproven), `it ${seen.ending}`],
    errorFault(seen),
  ];
}

function usabilityFaults({ accessibility, phone_layout: phone, controls, ending }: Seen): Fault[] {
  if (!accessibility || !phone)
    return [[downTo(POINTS.unresponsive), `it ${ending} before it could be used`]];
  const misplaced = Math.min(1, (phone.cut_off + phone.overlapping) / Math.max(1, phone.blocks));
  const mouseOnly = controls?.found ? 1 - controls.focusable / controls.found : 0;
  return [
    ...accessibility.map(({ rule, impact }): Fault => [POINTS.impact[impact], `axe rule ${rule}`]),
    [POINTS.phone * misplaced, 'it does not fit a phone'],
    [POINTS.mouseOnly * mouseOnly, 'controls that a keyboard cannot reach'],
  ];
}
