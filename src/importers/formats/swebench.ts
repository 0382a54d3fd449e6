/** SWE-bench: the leaderboards.json of its site, and the report that its harness writes. */
import { group } from 'd3-array';
import { z } from 'zod';
import { suggestion } from '../../dataset/nearest.ts';
import { shown } from '../../dataset/problem.ts';
import { amount, between, text } from '../../dataset/schema/fields.ts';
import { counted, listed, percent } from '../../dataset/wording.ts';
import { distinctNames } from '../files/file-names.ts';
import { findFiles } from '../files/find.ts';
import { isRecord, readJson, type JsonFile } from '../files/json.ts';
import { openFile } from '../files/open.ts';
import { dayOfTimestamp } from '../files/timestamp.ts';
import { fatal } from '../findings.ts';
import type { Reading } from '../reading.ts';
import type { Row } from '../rows.ts';

const measure = 'resolved';

const instanceSchema = z.object({
  resolved: z.boolean().nullable(),
  cost: amount.nullish(),
  api_calls: amount.nullish(),
});

const entrySchema = z.object({
  name: text,
  folder: z.string().nullish(),
  date: z.string().nullish(),
  resolved: between(0, 100).nullish(),
  per_instance_details: z.record(text, instanceSchema).nullish(),
});

const siteSchema = z.object({
  leaderboards: z.array(z.object({ name: text, results: z.array(z.unknown()) })),
});

const ids = z.array(text);
const reportSchema = z.object({
  total_instances: amount,
  resolved_ids: ids,
  unresolved_ids: ids,
  empty_patch_ids: ids.default([]),
  error_ids: ids.default([]),
  incomplete_ids: ids.default([]),
});

const VERDICTS = {
  resolved_ids: { value: 1 },
  unresolved_ids: { value: 0 },
  empty_patch_ids: { value: 0 },
  error_ids: { value: 0, outcome: 'failed' },
  incomplete_ids: { value: null, outcome: 'interrupted' },
} satisfies Record<string, Pick<Row, 'value' | 'outcome'>>;

export async function read(paths: string[], reading: Reading): Promise<void> {
  const files = findFiles(paths, /\.json$/i);
  const names = distinctNames(files);
  await reading.each(files, (path) => {
    const file = readJson(openFile(path), reading.options.encoding);
    const fields = isRecord(file.value) ? file.value : {};
    if ('leaderboards' in fields) return readSite(file, reading);
    if ('resolved_ids' in fields) return readReport(file, names.get(path)!, reading);
    throw fatal(
      { path, line: 1 },
      'This has neither "leaderboards" nor "resolved_ids". Give the site\'s leaderboards.json, or the MODEL.RUN.json that the harness writes.',
    );
  });
}

function readSite({ origin, value }: JsonFile, reading: Reading): void {
  const boards = reading.shaped(siteSchema, value, { origin, at: [] })?.leaderboards;
  if (!boards) return;
  const names = boards.map(({ name }) => name);
  const { board = names.length === 1 ? names[0] : undefined } = reading.options;
  const chosen = names.findIndex((name) => name.toLowerCase() === board?.toLowerCase());
  if (chosen === -1) {
    const message =
      board === undefined
        ? `This holds the leaderboards ${listed(names)}. Choose one with --board NAME.`
        : `No leaderboard is named ${shown(board)}. ${suggestion(board, names)}`;
    throw fatal({ origin, at: ['leaderboards'] }, message);
  }
  const entries = boards[chosen]!.results.flatMap((entry, index) => {
    const where = { origin, at: ['leaderboards', chosen, 'results', index] };
    const shaped = reading.shaped(entrySchema, entry, where);
    return shaped ? [{ ...shaped, where }] : [];
  });
  const namesakes = group(entries, ({ name }) => name);
  for (const { name, folder, date: stamp, resolved, per_instance_details, where } of entries) {
    const isAlone = namesakes.get(name)!.length === 1;
    const mark = folder ?? stamp;
    if (!isAlone && !mark) {
      const message = `Another entry is named ${shown(name)} too. Give this one a "folder" or a "date".`;
      reading.findings.refuse(where, 'tool', message);
      continue;
    }
    const tool = isAlone ? name : `${name} (${mark})`;
    const common = { ...where, tool, measure, date: dayOfTimestamp(stamp) };
    const total = typeof resolved === 'number' ? resolved / 100 : undefined;
    const batch = { total };
    const instances = Object.entries(per_instance_details ?? {});
    for (const [key, { resolved, cost, api_calls }] of instances) {
      const value = resolved === null ? null : Number(resolved);
      reading.add({ ...common, task: { key }, value, metrics: { cost_usd: cost, api_calls }, batch });
    }
    if (instances.length > 0) continue;
    if (total === undefined) reading.findings.leaveOut(where, 'an entry with neither rows nor a total');
    else reading.addTotal({ ...common, value: total });
  }
}

function readReport({ origin, value }: JsonFile, tool: string, reading: Reading): void {
  const report = reading.shaped(reportSchema, value, { origin, at: [] });
  if (!report) return;
  for (const list of Object.keys(VERDICTS) as (keyof typeof VERDICTS)[]) {
    for (const [index, key] of report[list].entries())
      reading.add({ origin, at: [list, index], tool, task: { key }, measure, ...VERDICTS[list] });
  }
  if (report.incomplete_ids.length === 0) return;
  reading.findings.note(
    `${origin.path} has no prediction for ${counted(report.incomplete_ids.length, 'instance')}. They count as missing here; ` +
      `SWE-bench counts them as unresolved, which gives ${percent(report.resolved_ids.length / report.total_instances)}.`,
  );
}
