/** A table's own totals are never scored. They are a check on the scores that they sum up. */
import { group, least, max, sum } from 'd3-array';
import { shown } from '../../../../base/problem.ts';
import { stripFloatError } from '../../../../base/round.ts';
import { counted, listed } from '../../../../base/wording.ts';
import type { Origin } from '../../../../services/files/origin.ts';
import { shareOf, UNIT_SCALE, type Scale } from '../../../../services/tables/scale.ts';
import { mean } from '../../../../stats/average.ts';
import type { Reading } from '../reading.ts';
import type { Row } from '../rows.ts';

/** Identifies a score. A total's key omits the fields that it sums over. */
export interface ScoreKey {
  tool?: string | undefined;
  settings?: string | undefined;
  task?: string | undefined;
  measure?: string | undefined;
  rater?: string | undefined;
  repetition?: string | undefined;
  /** The index of its line. */
  line?: number | undefined;
}

export interface TableScore extends ScoreKey {
  line: number;
  row: Row;
}

export interface StatedTotal {
  /** Its heading, or the name of its row. */
  label: string;
  /** On the table's scale. */
  number: number;
  of: ScoreKey;
  line: number;
}

interface Rule {
  name: string;
  of: (numbers: number[]) => number;
}

const RULES: Rule[] = [
  { name: 'mean', of: mean },
  { name: 'sum', of: sum },
  { name: 'mean, as a percentage,', of: (numbers) => 100 * mean(numbers) },
];

interface TotalCheck extends StatedTotal {
  parts: TableScore[];
  ours: number;
  /** The stated total as a mean, from 0 to 1. Absent if it is off the scale. */
  share: number | undefined;
  agrees: boolean;
  /** It would agree if missing scores were the worst. */
  countsMissing: boolean;
}

/** Says how each total compares, and gives a tool's rows the total that disagrees with them. */
export function compareTotals(
  totals: readonly StatedTotal[],
  scores: readonly TableScore[],
  origin: Origin,
  reading: Reading,
): void {
  const scale = reading.options.scale ?? UNIT_SCALE;
  const index = new ScoreIndex(scores);
  const labels = [...group(totals, ({ label }) => label)].flatMap(([label, stated]) => {
    const covered = withParts(stated, index);
    if (covered.length === 0) return [];
    // A mean of shares may be written as a percentage, and a "Total" may be a sum or a mean.
    const rules = RULES.filter(({ name }) =>
      name === 'sum' ? !/av|mean/i.test(label) : name === 'mean' || Math.max(...scale) === 1,
    );
    const { rule, found } = least(
      rules.map((rule) => ({ rule, found: compared(covered, rule, scale) })),
      ({ found }) => sum(found, ({ number, ours }) => Math.abs(number - ours)),
    )!;
    reading.findings.note(verdictOn(label, rule, found, origin));
    return [found];
  });
  // A total over several tools disputes none of them. If a table has several totals, the one nearest to a plain
  // mean is used.
  const ofTools = labels
    .map((found) => found.filter(({ of }) => of.tool !== undefined))
    .filter(({ length }) => length > 0);
  dispute(least(ofTools, (found) => sum(found, ({ agrees }) => Number(!agrees))) ?? [], scores);
}

/** Finds the scores that a total is of, without a pass over all scores for each total. */
class ScoreIndex {
  readonly #scores: readonly TableScore[];
  readonly #byFields = new Map<string, Map<string, TableScore[]>>();

  constructor(scores: readonly TableScore[]) {
    this.#scores = scores;
  }

  scoresOf(subject: ScoreKey): TableScore[] {
    const fields = (Object.keys(subject) as (keyof ScoreKey)[]).filter(
      (field) => subject[field] !== undefined,
    );
    const keyOf = (one: ScoreKey): string => fields.map((field) => one[field]).join('\0');
    const groups = this.#byFields.get(fields.join()) ?? group(this.#scores, keyOf);
    this.#byFields.set(fields.join(), groups);
    return groups.get(keyOf(subject)) ?? [];
  }
}

type Covered = StatedTotal & { parts: TableScore[] };

/**
 * Pairs each total with its scores. A repeated total covers the scores since the previous one, and a total
 * directly after another covers them all.
 */
function withParts(totals: readonly StatedTotal[], index: ScoreIndex): Covered[] {
  return [...group(totals, ({ of }) => index.scoresOf(of))].flatMap(([all, alike]) => {
    let next = 0;
    return alike.flatMap((total) => {
      const start = next;
      while (next < all.length && all[next]!.line < total.line) next++;
      const parts = alike.length > 1 && next > start ? all.slice(start, next) : all;
      return parts.some(({ row }) => row.value !== null) ? { ...total, parts } : [];
    });
  });
}

function compared(totals: readonly Covered[], rule: Rule, scale: Scale): TotalCheck[] {
  const [worst, best] = scale;
  const length = Math.abs(best - worst);
  const onScale = (share: number): number => stripFloatError(worst + share * (best - worst));
  const statedRounding = roundingOf(totals.map(({ number }) => number));
  return totals.map((total) => {
    const numbers = total.parts.flatMap(({ row: { value } }) => (value === null ? [] : onScale(value)));
    const ours = rule.of(numbers);
    const factor = rule.of(numbers.map(() => 1));
    // Both sides may have been rounded. But round numbers, such as 0 and 1, are more often exact.
    const partRounding = roundingOf(numbers);
    const tolerance =
      Math.min(statedRounding, 0.05 * length * Math.min(factor, rule.name === 'sum' ? 1 : Infinity)) +
      (partRounding <= 0.0005 * length ? factor * partRounding : 0);
    const isNear = (number: number): boolean =>
      stripFloatError(Math.abs(number - total.number) - tolerance) <= 0;
    const countsMissing = isNear(rule.of(total.parts.map(({ row }) => onScale(row.value ?? 0))));
    return {
      ...total,
      ours,
      share: shareOf(total.number / factor, scale),
      agrees: isNear(ours),
      countsMissing,
    };
  });
}

/** Half of the last decimal that any of them has. */
function roundingOf(numbers: readonly number[]): number {
  return 0.5 / 10 ** max(numbers, (number) => number.toFixed(6).replace(/^.*\.|0+$/g, '').length)!;
}

function verdictOn(label: string, rule: Rule, found: readonly TotalCheck[], origin: Origin): string {
  const subject = `${shown(label)} in ${origin.path}`;
  const differing = found.filter(({ agrees }) => !agrees);
  if (differing.length === 0) return `${subject} agrees with the ${rule.name} of its scores.`;
  const cases = differing.map(
    ({ of, number, ours, countsMissing }) =>
      `${shown([of.tool, of.settings, of.task].filter(Boolean).join(' ') || of.measure)} (${number} against ${Number(ours.toPrecision(5))}${countsMissing ? ', as it counts a missing score as the worst' : ''})`,
  );
  const remedy =
    2 * differing.length > found.length
      ? ` The source may weigh its scores otherwise. If it is no total of these, leave it out (--column ignore= does so for a column), or count it with --keep-totals.`
      : '';
  return `${subject} differs from the ${rule.name} of its scores in ${differing.length} of ${counted(found.length, 'case')}: ${listed(cases, 10)}.${remedy}`;
}

/** A run records its source's total only if that total covers all of its rows. */
function dispute(found: readonly TotalCheck[], scores: readonly TableScore[]): void {
  // A line of tasks is one run. In a long table each line may have a time of its own.
  const isWide = found.every(({ of }) => of.task === undefined && of.line !== undefined);
  const runOf = ({ tool, settings, row }: TableScore): string =>
    [tool, settings, row.date, isWide ? row.time : ''].join('\0');
  const runs = group(scores, runOf);
  for (const [run, totals] of group(found, ({ parts }) => runOf(parts[0]!))) {
    if (totals.every(({ agrees, countsMissing }) => agrees || countsMissing)) continue;
    const parts = totals.flatMap((total) => total.parts);
    const distinct = new Set(
      parts.map(({ row, rater }) => [row.task.key, row.measure, row.repetition, rater].join('\0')),
    );
    const isWhole = distinct.size === runs.get(run)!.length && parts.every((part) => runOf(part) === run);
    if (!isWhole || totals.some(({ share }) => share === undefined)) continue;
    const batch = { total: sum(totals, ({ share, parts }) => share! * parts.length) / parts.length };
    for (const { row } of parts) row.batch = batch;
  }
}
