import { group } from 'd3-array';
import { daysBetween } from '../../../../base/day.ts';
import { suggestion } from '../../../../base/nearest.ts';
import { shown, UsageError } from '../../../../base/problem.ts';
import { counted } from '../../../../base/wording.ts';
import { jobsInForce } from '../../../../core/board/versions.ts';
import { findTool } from '../../../../core/dataset/dataset.ts';
import { findFiles } from '../../../../services/files/find.ts';
import { Findings } from '../../../../services/files/findings.ts';
import { openFile } from '../../../../services/files/open.ts';
import { FileReading, type FileOptions } from '../../../../services/files/reading.ts';
import { sheetOf, TABLE_FILES } from '../../../../services/tables/read.ts';
import { headerClues } from '../../../../services/tables/reviews/columns.ts';
import { reviewNames } from '../../../../services/tables/reviews/names.ts';
import type { RadarContext, CommandResult } from '../context.ts';
import { saveSignals } from './signal-file.ts';
import { signalsIn } from './table-rows.ts';

export type TableOptions = FileOptions & { source?: string | undefined };

/** Imports review sites' exports. If any row is invalid, nothing is written. */
export async function importTables(
  context: RadarContext,
  paths: string[],
  options: TableOptions,
): Promise<CommandResult> {
  const { dataset, today } = context;
  const tables = new Map(
    jobsInForce(context.versions, today).flatMap(({ methodology: { sources, axes } }) =>
      sources.flatMap((source) =>
        source.collector === 'table' ? [[source.id, { source, axes }] as const] : [],
      ),
    ),
  );
  const table = tables.get(options.source ?? (tables.size === 1 ? [...tables.keys()][0]! : ''));
  if (table === undefined) {
    const fault = options.source ? `No source ${shown(options.source)} takes tables.` : 'Say which --source.';
    throw new UsageError(`${fault} ${suggestion(options.source ?? '', tables.keys())}`);
  }

  const findings = new Findings();
  const reading = new FileReading(options, findings, () => undefined);
  const forHeader = new FileReading(
    { ...options, column: headerClues(options.column) },
    findings,
    () => undefined,
  );
  const reviewExport = { ...table, names: reviewNames(dataset), today };
  const read: ReturnType<typeof signalsIn>[] = [];
  await reading.each(findFiles(paths, TABLE_FILES), async (path) => {
    read.push(signalsIn(await sheetOf(openFile(path), forHeader), reviewExport, reading));
  });
  findings.throwProblems();
  reading.nameUnread(paths);
  const { scale, window_days } = table.source;
  const all = read.flat();
  if (Math.max(...scale) > 5 && all.length > 0 && all.every(({ value }) => value <= 5))
    findings.note(
      `No rating is above 5, and the scale is ${scale.join('..')}. Stars need a source of their own.`,
    );
  const old = all.filter(({ date }) => daysBetween(date, today) >= window_days).length;
  if (old > 0)
    findings.note(
      `Past the window of ${counted(window_days, 'day')}, and in no score today: ${counted(old, 'rating')}.`,
    );

  const lines = [...group(all, ({ tool }) => tool)].map(([tool, rows]) => {
    const signals = rows.map(({ id, date, value, axis, url }) => ({ id, date, value, axis, url }));
    return saveSignals(
      context,
      { tool: findTool(dataset, tool), source: table.source, signals },
      options.dryRun,
    );
  });
  return {
    lines: [...lines, ...findings.remarks()],
    failures: lines.length === 0 ? ['The files hold no rating, so nothing was imported.'] : [],
  };
}
