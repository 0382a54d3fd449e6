/** The files of a test by hand, and the columns of its sheet. */
import { z } from 'zod';
import type { Day } from '../../../base/day.ts';
import { unitsOf } from '../../../core/dataset/cost.ts';
import { day, hash, id, taskId, text, wholeNumber } from '../../../core/dataset/schema/fields.ts';
import type { LabDataset } from '../evidence/files.ts';
import { jobSettings } from '../evidence/job-settings.ts';
import { isEntered } from '../evidence/schema/check.ts';
import type { Task } from '../evidence/schema/task.ts';
import { tariffFor, type RunPlan, type Trial } from '../harness/plan.ts';
import { findJob } from '../rating/job.ts';

export const FILES = {
  form: 'run.yaml',
  protocol: 'protocol.md',
  recordings: 'recordings',
  sealed: 'sealed.txt',
};

export const formSchema = z.strictObject({
  tool: id,
  job: id,
  repetitions: wholeNumber(1, 1000),
  date: day,
  plan: text,
  model: text,
  tasks: z.record(taskId, hash),
});

export interface EnteredMetric {
  heading: string;
  metric: string;
  /** The factor that converts a cell to the metric's unit. */
  factor: number;
  meaning: string;
  /** Whether a score or a cost depends on it. */
  isNeeded: boolean;
}

const USUAL: Omit<EnteredMetric, 'isNeeded'>[] = [
  // Testers enter seconds, not milliseconds.
  {
    heading: 'wait_seconds',
    metric: 'latency_ms',
    factor: 1000,
    meaning: 'Seconds from submitting until the output is ready. It is recorded as latency_ms.',
  },
  {
    heading: 'seconds',
    metric: 'seconds',
    factor: 1,
    meaning: 'Seconds from the first step until the output is saved.',
  },
  {
    heading: 'steps',
    metric: 'steps',
    factor: 1,
    meaning: 'Clicks and filled-in fields, unless the task says otherwise.',
  },
  {
    heading: 'credits',
    metric: 'credits',
    factor: 1,
    meaning: 'Credits that the attempt used, failed ones too.',
  },
];

/** These are worked out, and not entered. */
const DERIVED = ['failure_rate', 'cost_per_usable_output', 'cost_usd'];

export function enteredMetrics(dataset: LabDataset, plan: RunPlan, date: Day): EnteredMetric[] {
  const { methodology, job } = findJob(dataset, plan.job, date);
  const anchored = [...jobSettings(methodology, job).scoredBy.values()].flatMap((scale) =>
    'anchor' in scale ? scale.anchor.of : [],
  );
  const everywhere = [...anchored, ...unitsOf(tariffFor(plan, date))];
  const named = new Set([...everywhere, ...plan.tasks.flatMap(({ value }) => checkedMetrics(value))]);
  const others = [...named]
    .filter((metric) => !DERIVED.includes(metric) && !USUAL.some((usual) => usual.metric === metric))
    .map((metric) => ({
      heading: metric,
      metric,
      factor: 1,
      meaning: 'As the task or the price defines it.',
    }));
  return [...USUAL, ...others].map((measure) => ({
    ...measure,
    isNeeded: everywhere.includes(measure.metric),
  }));
}

export function checkedMetrics({ checks }: Task): string[] {
  return Object.values(checks).flatMap(({ metric }) => metric?.of ?? []);
}

export function enteredChecks({ checks }: Task): string[] {
  return Object.keys(checks).filter((name) => isEntered(checks[name]!));
}

export function checkHeadings({ tasks }: RunPlan): string[] {
  return [...new Set(tasks.flatMap(({ value }) => enteredChecks(value)))].map(checkHeading);
}

export function checkHeading(name: string): string {
  return `check: ${name}`;
}

export function outputFolder({ task, repetition }: Trial): string {
  return `outputs/${task.id}/${repetition}`;
}
