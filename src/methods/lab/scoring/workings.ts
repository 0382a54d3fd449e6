/** What lies between a job's evidence and its board, unrounded. It keeps no results, so a site can hold every job's. */
import { min } from 'd3-array';
import type { Anchor } from '../evidence/schema/methodology.ts';
import { quantityOf } from './anchors.ts';
import type { JobContext } from './assessment.ts';
import { criteriaWithoutPanel, disputedCriteria } from './confidence.ts';
import { dimensionsOf, type Dimension } from './dimensions.ts';
import type { RubricItem } from './rubric.ts';
import type { Rules } from './rules.ts';
import { valueOverAllTasks } from './tally.ts';
import { taskPartsOf, type TaskParts } from './task-scores.ts';

export type DimensionWorking = { id: string; weight: number; score: number | null } & (
  | { source: 'tasks'; measured: number; judged: number }
  | { source: 'anchor'; anchor: Anchor; quantity: number }
  | { source: 'rubric'; items: RubricItem[] }
  | { source: 'total_failure' }
);

export interface Working {
  dimensions: Map<string, DimensionWorking>;
  parts: TaskParts;
  /** For each of the job's tasks, the run that counts. */
  runs: (string | null)[];
  /** The mean over tasks of the median `latency_ms`. */
  latency: number | null;
  fewestRepetitions: number;
  withoutPanel: string[];
}

export interface Workings {
  rules: Rules;
  tasks: string[];
  /** The criteria on which raters agree too little. */
  disputed: string[];
  /** Each tool with a run that counts. */
  tools: Map<string, Working>;
}

export function workingsOf({ evidence, candidates, rules, agreement }: JobContext): Workings {
  const tasks = evidence.tasks.map(({ id }) => id);
  const positions = new Map(tasks.map((id, at) => [id, at]));
  const tools = new Map<string, Working>();
  for (const { tool, selection } of candidates) {
    if (selection.chosen === null) continue;
    const { attempts } = selection.chosen;
    const dimensions = dimensionsOf(selection.chosen, tool.facts, rules);
    const runs = new Map(attempts.map(({ task, run }) => [task.id, run.id]));
    const latency = valueOverAllTasks(quantityOf('latency_ms', attempts, rules));
    tools.set(tool.id, {
      dimensions: new Map(dimensions.map((dimension) => [dimension.id, withoutResults(dimension)])),
      parts: taskPartsOf(dimensions, attempts, positions, rules),
      runs: tasks.map((id) => runs.get(id) ?? null),
      latency: Number.isNaN(latency) ? null : latency,
      fewestRepetitions: min(attempts, ({ results }) => results.length)!,
      withoutPanel: criteriaWithoutPanel(attempts, rules.thresholds.panel_raters),
    });
  }
  return { rules, tasks, disputed: disputedCriteria(agreement, rules.thresholds.alpha), tools };
}

function withoutResults(dimension: Dimension): DimensionWorking {
  const { id, weight, score, source } = dimension;
  if (source === 'anchor')
    return { id, weight, score, source, anchor: dimension.anchor, quantity: dimension.quantity };
  if (source !== 'tasks') return dimension;
  const judged = dimension.contributions.filter(({ part }) => part === 'judged').length;
  return { id, weight, score, source, judged, measured: dimension.contributions.length - judged };
}
