import { rollup } from 'd3-array';
import { inserter, select, type Store } from '../../../../core/store/store.ts';
import { answerKey } from '../answers.ts';
import type { LabParts } from '../files.ts';

/**
 * The answers to a private prompt are not in git. For those, today's are the ones of the newest run that counts and
 * was given today's prompt, and only runs of that prompt compare: the prompt is part of their digests.
 */
const TODAY = `
  WITH wanted AS (SELECT task_id FROM job_tasks WHERE job_id = ?),
  today AS (
    SELECT task_id, name, answer, NULL AS prompt FROM task_answers WHERE task_id IN wanted
    UNION ALL
    SELECT task_id, name, answer, prompt FROM (
      SELECT task_id, name, answer, t.prompt_sha256 AS prompt,
        row_number() OVER (PARTITION BY task_id, name ORDER BY date DESC, time DESC, run_id DESC) AS age
      FROM tasks t JOIN run_answers ON task_id = t.id JOIN run_tasks rt USING (run_id, task_id)
        JOIN test_runs r ON r.id = run_id
      WHERE t.id IN wanted AND t.definition_json ->> '$.private.prompt_sha256' = rt.prompt_sha256
        AND run_id NOT IN (SELECT run_id FROM withdrawals))
    WHERE age = 1)`;

export function insertAnswers(store: Store, { scan, tasks, runs }: LabParts): void {
  const [addToday, addUsed] = [inserter(store, 'task_answers'), inserter(store, 'run_answers')];
  const keys = new Map(tasks.map(({ value }) => [value.id, answerKey(scan, value)]));
  for (const [task, { today }] of keys) for (const entry of Object.entries(today)) addToday(task, ...entry);
  for (const { id, manifest } of runs) {
    const { check_versions, answers } = manifest.value;
    for (const task of Object.keys({ ...check_versions, ...answers })) {
      for (const [name, answer] of Object.entries(keys.get(task)?.usedBy(manifest.value) ?? {}))
        addUsed(task, name, id, answer);
    }
  }
}

/** For each of a job's tasks that has any, today's answers in the order of their checks' names. */
export function readAnswers(store: Store, job: string): Map<string, string[]> {
  const sql = `${TODAY} SELECT task_id AS task, answer FROM today ORDER BY task_id, name`;
  return rollup(
    select<Record<'task' | 'answer', string>>(store, sql, job),
    (rows) => rows.map(({ answer }) => answer),
    ({ task }) => task,
  );
}

/** By run and then by task, the checks that were computed against another answer than today's. */
export function readOutdatedChecks(store: Store, job: string): Map<string, Map<string, string[]>> {
  const sql = `${TODAY}
    SELECT run_id AS run, task_id AS task, name
    FROM today JOIN run_answers used USING (task_id, name) JOIN run_tasks USING (run_id, task_id)
    WHERE used.answer <> today.answer AND prompt_sha256 = coalesce(prompt, prompt_sha256)`;
  return rollup(
    select<Record<'run' | 'task' | 'name', string>>(store, sql, job),
    (rows) => rows.map(({ name }) => name),
    ({ run }) => run,
    ({ task }) => task,
  );
}
