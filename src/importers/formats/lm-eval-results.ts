/** The results file of lm-evaluation-harness: a figure for each task, metric and filter. */
import { z } from 'zod';
import type { Day } from '../../dataset/day.ts';
import { own } from '../../dataset/own.ts';
import type { KeyPath } from '../../dataset/read/entry.ts';
import { amount } from '../../dataset/schema/fields.ts';
import { readJson } from '../files/json.ts';
import { openFile } from '../files/open.ts';
import { momentOf, dayOfTimestamp } from '../files/timestamp.ts';
import { fatal } from '../findings.ts';
import type { Reading } from '../reading.ts';
import type { Origin } from '../rows.ts';
import { shareOf, UNIT_SCALE } from '../scale.ts';

const byName = <Value extends z.ZodType>(value: Value): z.ZodOptional<z.ZodRecord<z.ZodString, Value>> =>
  z.record(z.string(), value).optional();
const fields = z.record(z.string(), z.unknown());

const resultsSchema = z.object({
  results: z.record(z.string(), fields),
  group_subtasks: byName(z.array(z.string())),
  configs: byName(z.object({ metric_list: z.array(fields).nullish() })),
  higher_is_better: byName(fields.nullable()),
  'n-samples': byName(z.object({ effective: amount })),
  model_name: z.string().nullish(),
  config: z.object({ model_args: z.union([z.string(), fields]).nullish() }).nullish(),
  date: z.union([z.number(), z.string()]).nullish(),
});

type Summary = z.output<typeof resultsSchema>;

/** Less is better in these, and old files do not say so. */
const LOSSES = /perplexity|bits_per_byte|^(ter|wer|cer|brier_score)$/;
const NO_FIGURE = /_stderr$|^(alias|name|samples|sample_len|sample_count)$/;

export interface Figure {
  at: KeyPath;
  task: string;
  metric: string;
  filter: string;
  /** The check that its samples give. */
  measure: string;
  /** Its name as a reported figure. */
  label: string;
  value: number;
  /** How many documents it covers. */
  count: number | undefined;
  isGroup: boolean;
  /** Not so for a figure such as BLEU, which is computed over all documents at once. */
  isMean: boolean;
}

export interface Results {
  origin: Origin;
  tool: string;
  date: Day | undefined;
  figures: Figure[];
}

export function readResults(path: string, reading: Reading): Results | undefined {
  const { origin, value } = readJson(openFile(path), reading.options.encoding);
  const summary = reading.shaped(resultsSchema, value, { origin, at: [] });
  if (!summary) return undefined;
  const tool = summary.model_name?.trim() || modelInArguments(summary) || reading.options.tool;
  if (!tool) throw fatal({ origin, at: 1 }, 'This names no model. Name it with --tool NAME.');
  const date =
    typeof summary.date === 'number' ? momentOf(1000 * summary.date).date : dayOfTimestamp(summary.date);
  const figures = Object.keys(summary.results).flatMap((task) => [
    ...figuresOf(task, summary, origin, reading),
  ]);
  return { origin, tool, date, figures };
}

/** Only the model's name is taken, since the other arguments may hold a key. */
function modelInArguments({ config }: Summary): string | undefined {
  const settings = config?.model_args ?? '';
  if (typeof settings === 'string') return /(?:^|,)(?:pretrained|model)=([^,]+)/.exec(settings)?.[1];
  return z.string().safeParse(settings.pretrained ?? settings.model).data;
}

function* figuresOf(task: string, summary: Summary, origin: Origin, reading: Reading): Generator<Figure> {
  for (const [key, given] of Object.entries(summary.results[task]!)) {
    const [metric = key, filter = 'none'] = key.split(',');
    if (NO_FIGURE.test(metric)) continue;
    const where = { origin, at: ['results', task, key] };
    if (typeof given !== 'number') {
      // Only a metric's key names a filter; the rest are labels.
      if (key.includes(',')) reading.findings.leaveOut(where, `"${key}", whose total is not a number`);
      continue;
    }
    const measure = filter === 'none' ? metric : `${metric} ${filter}`;
    if (!reading.wants(measure, where)) continue;
    const { scale } = reading.options;
    const value = shareOf(given, scale ?? UNIT_SCALE);
    const isLoss =
      LOSSES.test(metric) || own(own(summary.higher_is_better, task) ?? undefined, metric) === false;
    if (value === undefined || (isLoss && !scale)) {
      reading.findings.leaveOut(
        where,
        `"${metric}", which does not run from 0 (worst) to 1 (best); --only with --scale imports it`,
      );
      continue;
    }
    const settings = own(summary.configs, task)?.metric_list?.find((entry) => entry.metric === metric);
    yield {
      ...{ at: where.at, task, metric, filter, measure, value },
      label: `${task}: ${measure}`,
      count: own(summary['n-samples'], task)?.effective,
      isGroup: (own(summary.group_subtasks, task)?.length ?? 0) > 0,
      isMean: settings?.aggregation
        ? /^(nan)?mean$/.test(String(settings.aggregation))
        : !/^(f1|mcc|bleu|chrf)$/.test(metric),
    };
  }
}
