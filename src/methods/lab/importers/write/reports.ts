import { group } from 'd3-array';
import type { Day } from '../../../../base/day.ts';
import { shown } from '../../../../base/problem.ts';
import { stripFloatError } from '../../../../base/round.ts';
import { listed } from '../../../../base/wording.ts';
import { placeText } from '../../../../services/files/findings.ts';
import type { Report } from '../../evidence/schema/reported.ts';
import type { Reading } from '../reading.ts';
import type { Total } from '../rows.ts';
import { setupOf, type Setups } from './setups.ts';
import { hasSameFiles, sourceOf } from './source.ts';
import type { Target } from './target.ts';

/** The totals without duplicates. Two that conflict are refused. */
export function distinctTotals({ totals, findings }: Reading): Total[] {
  return [
    ...group(totals, ({ tool, measure, date, time }) => `${tool}\0${measure}\0${date} ${time}`).values(),
  ].map(([first, ...others]) => {
    for (const other of others) {
      const message = `${shown(other.tool)} has another total for ${shown(other.measure)} at ${placeText(first!)}. Remove one; or, if a table's rows are tasks, name their column with --column task=HEADING.`;
      if (other.value === first!.value)
        findings.leaveOut(other, 'a total that says the same as an earlier one');
      else findings.refuse(other, 'conflict', message);
    }
    return first!;
  });
}

/** One for each source file, with the figures that the dataset does not hold from that file yet. */
export function newReports(
  format: string,
  totals: readonly Total[],
  toolIds: Map<string, string>,
  setups: Setups,
  target: Target,
  undated: Day,
  { options, findings }: Reading,
): Report[] {
  const keyOf = ({ tool, measure, value }: Report['figures'][number]): string =>
    `${tool}\0${measure}\0${value}`;
  const reports = [
    ...group(
      totals,
      ({ origin }) => origin,
      ({ date }) => date !== undefined,
    ),
  ].flatMap(([origin, ofFile]) =>
    [...ofFile].flatMap(([isDated, found]) => {
      const source = sourceOf(format, [origin], isDated, options);
      const held = new Set(
        target.reports
          .filter((report) => hasSameFiles(report.source, source))
          .flatMap(({ figures }) => figures.map(keyOf)),
      );
      const figures = found
        .map(({ tool, measure, value, date, time, note }) => ({
          tool: toolIds.get(tool)!,
          measure,
          value: stripFloatError(100 * value),
          date: date ?? undated,
          time,
          note,
        }))
        .filter((figure) => !held.has(keyOf(figure)));
      const ofTools = [...group(found, ({ tool }) => toolIds.get(tool)!)].flatMap(([tool, ofTool]) => {
        const setup = setupOf(ofTool, setups);
        return setup ? [[tool, setup] as const] : [];
      });
      const stated = ofTools.length > 0 && { setups: Object.fromEntries(ofTools) };
      return figures.length > 0 ? [{ job: target.job, source, figures, ...stated }] : [];
    }),
  );
  const restated = restatedIn(reports, target.reports);
  if (restated.length > 0)
    findings.note(
      `Several files give one tool a total for the same measure, and only the newest is shown: ${listed(restated, 10)}. If they are different tools, give them different names.`,
    );
  return reports;
}

/** The tools that `added` gives a figure which another file gives them too. */
function restatedIn(added: readonly Report[], held: readonly Report[]): string[] {
  const figures = [...held, ...added].flatMap((report, index) =>
    report.figures.map((figure) => ({ ...figure, source: report.source, isNew: index >= held.length })),
  );
  const restated = [...group(figures, ({ tool, measure }) => `${tool}\0${measure}`).values()].filter(
    (alike) => alike.at(-1)!.isNew && alike.some(({ source }) => !hasSameFiles(source, alike[0]!.source)),
  );
  return [...new Set(restated.map(([first]) => first!.tool))];
}
