/** The results file of lm-evaluation-harness: a figure for each task, metric and filter. */
import { z } from 'zod';
import { own } from '../../../../base/collections.ts';
import type { KeyPath } from '../../../../core/dataset/read/entry.ts';
import { fatal } from '../../../../services/files/findings.ts';
import type { JsonFile } from '../../../../services/files/json.ts';
import type { Origin } from '../../../../services/files/origin.ts';
import { momentOf, momentOfTimestamp, type Timestamp } from '../../../../services/files/timestamp.ts';
import { shareOf, UNIT_SCALE, type Scale } from '../../../../services/tables/scale.ts';
import type { Reading } from '../reading.ts';
import type { Setup } from '../rows.ts';
import { argumentsOf, lmEvalSetup } from './lm-eval-setup.ts';
import { resultsSchema, type Summary } from './lm-eval-summary.ts';

/** Less is better in these, and old files do not say so. */
const LOSSES = /perplexity|bits_per_byte|^(ter|wer|cer|brier_score)$/;
/** sacreBLEU's figures, which run from 0 to 100, so that a weak 0.8 is not 80. */
const SACREBLEU = /^(bleu|chrf(\+\+)?)$/;
/** Means that tasks give in points, or as a difference of points. */
const POINTS = /^((bleu|rouge[12L])_(max|diff)|smoothed_bleu_4)$/;
const PERCENT: Scale = [0, 100];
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

export interface Results extends Timestamp {
  origin: Origin;
  tool: string;
  setup: Setup;
  /** The members of each group. */
  members: Record<string, string[]>;
  figures: Figure[];
  /** The labels of figures that are off the scale. */
  offScale: Set<string>;
}

export function readResults({ origin, value }: JsonFile, reading: Reading): Results | undefined {
  const summary = reading.shaped(resultsSchema, value, { origin, at: [] });
  if (!summary) return undefined;
  const { pretrained, model } = argumentsOf(summary.config?.model_args);
  const tool =
    summary.model_name?.trim() || z.string().safeParse(pretrained ?? model).data || reading.options.tool;
  if (!tool) throw fatal({ origin, at: 1 }, 'This names no model. Name it with --tool NAME.');
  const moment =
    typeof summary.date === 'number' ? momentOf(1000 * summary.date) : momentOfTimestamp(summary.date);
  const offScale = new Set<string>();
  const figures = Object.keys(summary.results).flatMap((task) => [
    ...figuresOf(task, summary, origin, offScale, reading),
  ]);
  const members = summary.group_subtasks ?? {};
  return { origin, tool, setup: lmEvalSetup(summary, tool), ...moment, members, figures, offScale };
}

/** Completes "Left out". */
export function offScaleText(metric: string): string {
  return `"${metric}", which does not run from 0 (worst) to 1 (best); --only with --scale imports it`;
}

function* figuresOf(
  task: string,
  summary: Summary,
  origin: Origin,
  offScale: Set<string>,
  reading: Reading,
): Generator<Figure> {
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
    const label = `${task}: ${measure}`;
    const { aggregation } =
      own(summary.configs, task)?.metric_list?.find((entry) => entry.metric === metric) ?? {};
    const isPercent = SACREBLEU.test(String(aggregation ?? metric)) || task === 'squadv2';
    const isMean =
      !isPercent && (aggregation ? /^(nan)?mean$/.test(String(aggregation)) : !/^(f1|mcc)$/.test(metric));
    const { scale } = reading.options;
    const value = shareOf(given, scale ?? (isPercent ? PERCENT : UNIT_SCALE));
    const isLoss =
      LOSSES.test(metric) || own(own(summary.higher_is_better, task) ?? undefined, metric) === false;
    if (value === undefined || (!scale && (isLoss || POINTS.test(metric)))) {
      if (given > 1 && !scale) offScale.add(label);
      reading.findings.leaveOut(where, offScaleText(metric));
      continue;
    }
    yield {
      ...{ at: where.at, task, metric, filter, measure, label, value, isMean },
      count: own(summary['n-samples'], task)?.effective,
      isGroup: (own(summary.group_subtasks, task)?.length ?? 0) > 0,
    };
  }
}
