/** Invented logs in the shapes that Inspect and lm-evaluation-harness write. */
import { jsonLines } from '../support/folder.ts';

/** `grades` has a letter or a value for each sample. */
export function inspectLog(grades, { steps = ['generate'], ask = 'Riddle', scores, ...spec } = {}) {
  return {
    status: 'success',
    eval: { task: 'riddles', model: 'alder', created: '2026-03-02T10:00:00+00:00', ...spec },
    plan: { steps: steps.map((solver) => ({ solver, params: {} })), config: spec.model_generate_config },
    results: { scores },
    samples: [...grades].map((value, id) => ({ id, input: `${ask} ${id}`, scores: { match: { value } } })),
  };
}

/** The files of one run. `tasks` has each document's 0 or 1, and `groups` each group's figure and members. */
export function lmEvalRun(hour, modelArgs, tasks, { groups = {}, samples = true, config = {} } = {}) {
  const stamp = `2026-03-02T${hour}-00-00.1`;
  const each = (of, make) =>
    Object.fromEntries(Object.entries(of).map(([name, value]) => [name, make(value)]));
  const results = {
    results: {
      ...each(tasks, (values) => ({ 'acc,none': values.reduce((a, b) => a + b) / values.length })),
      ...each(groups, ([figure]) => ({ 'acc,none': figure })),
    },
    group_subtasks: each(groups, ([, ...members]) => members),
    configs: each(tasks, () => config),
    'n-samples': each(tasks, ({ length }) => ({ effective: length })),
    config: { model_args: modelArgs },
    date: Date.parse(`2026-03-02T${hour}:00Z`) / 1000,
  };
  const lines = Object.entries(samples ? tasks : {}).map(([task, values]) => [
    `samples_${task}_${stamp}.jsonl`,
    jsonLines(values.map((acc, doc_id) => ({ doc_id, acc, filter: 'none' }))),
  ]);
  return { [`results_${stamp}.json`]: results, ...Object.fromEntries(lines) };
}
