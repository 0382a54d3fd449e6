/** Reads the tester's sheet. */
import { suggestion } from '../../../base/nearest.ts';
import { shown, type Place, type Problem } from '../../../base/problem.ts';
import { LARGEST } from '../../../core/dataset/schema/fields.ts';
import { isMissing } from '../../../services/tables/numbers.ts';
import type { Cell } from '../../../services/tables/sheet.ts';
import { resultSchema, type Outcome } from '../evidence/schema/run.ts';
import { trialsOf, type RunPlan, type Trial } from '../harness/plan.ts';
import { numbersOf, readTable, type TableRow } from '../rating/table.ts';
import { checkedMetrics, checkHeading, checkHeadings, enteredChecks, type EnteredMetric } from './form.ts';

export interface SheetRow extends Trial, Place {
  outcome: Outcome;
  metrics: Record<string, number>;
  entered: Record<string, number>;
  note: string;
}

type Report = (message: string) => void;

export async function readRows(
  { path, encoding }: { path: string; encoding?: string | undefined },
  plan: RunPlan,
  measures: readonly EnteredMetric[],
  problems: Problem[],
): Promise<SheetRow[]> {
  const headings = [
    'task',
    'repetition',
    'outcome',
    ...measures.map(({ heading }) => heading),
    ...checkHeadings(plan),
  ];
  const left = new Set(trialsOf(plan));
  const all = [...left];
  const rows = (await readTable(path, headings, encoding)).flatMap((row) => {
    const report: Report = (message) => void problems.push({ path, line: row.line, message });
    const [task, repetition] = [String(row.cell('task')), row.cell('repetition')];
    const trial = all.find(
      (one) =>
        one.task.id.toLowerCase() === task.toLowerCase() && numbersOf(repetition).includes(one.repetition),
    );
    if (trial && left.delete(trial)) return readRow(row, trial, measures, report) ?? [];
    const ids = plan.tasks.map(({ value }) => value.id);
    if (trial) report(`Repetition ${repetition} of ${task} has two rows. Keep one.`);
    else if (ids.includes(task))
      report(`The repetition is ${shown(repetition)}, but must be from 1 to ${plan.repetitions}.`);
    else report(`Unknown task ${shown(task)}. ${suggestion(task, ids)}`);
    return [];
  });
  for (const { task, repetition } of left)
    problems.push({
      path,
      line: 1,
      message: `Repetition ${repetition} of ${task.id} has no row. Add it. If it was not done, its outcome is interrupted.`,
    });
  return rows;
}

function readRow(
  row: TableRow,
  trial: Trial,
  measures: readonly EnteredMetric[],
  report: Report,
): SheetRow | undefined {
  const outcome = resultSchema.shape.outcome.safeParse(row.cell('outcome')).data;
  if (!outcome) {
    report(
      `The outcome is ${spelled(row.cell('outcome'))}, but must be ok, failed, timeout, refused or interrupted.`,
    );
    return undefined;
  }
  const metrics: SheetRow['metrics'] = {};
  for (const { heading, metric, factor, isNeeded } of measures) {
    const cell = row.cell(heading);
    const [value, other] = numbersOf(cell);
    if (isMissing(cell)) {
      if (outcome === 'ok' && (isNeeded || checkedMetrics(trial.task).includes(metric)))
        report(
          `${heading} is ${spelled(cell)}, and a score or the cost depends on it. Fill it in from the recording.`,
        );
    } else if (other !== undefined)
      report(
        `${heading} is ${shown(cell)}, which could mean ${value} or ${other}. Write it with no separator for thousands, and not with three decimals.`,
      );
    else if (value === undefined || value < 0 || value * factor > LARGEST)
      report(
        `${heading} is ${shown(cell)}, but must be a plain number, 0 or more, such as 90 for a minute and a half.`,
      );
    else metrics[metric] = Number((value * factor).toPrecision(12));
  }
  const entered: SheetRow['entered'] = {};
  for (const name of outcome === 'ok' ? enteredChecks(trial.task) : []) {
    const cell = row.cell(checkHeading(name));
    const share = sharesOf(cell).find((value) => value >= 0 && value <= 1);
    if (share === undefined)
      report(
        `${checkHeading(name)} is ${spelled(cell)}, but must be from 0 to 1, such as 0.75, 75% or "3 of 4".`,
      );
    else entered[name] = share;
  }
  const { path, line } = row;
  return { ...trial, path, line, outcome, metrics, entered, note: String(row.cell('note')) };
}

function sharesOf(cell: Cell): number[] {
  const text = String(cell);
  const [, part, whole] = /^(\d+) *(?:of|\/) *(\d+)$/i.exec(text) ?? [];
  if (whole) return [Number(part) / Number(whole)];
  return text.endsWith('%')
    ? numbersOf(text.slice(0, -1).trim()).map((value) => value / 100)
    : numbersOf(cell);
}

function spelled(cell: Cell): string {
  return cell === '' ? 'empty' : shown(cell);
}
