import { digestOf, sha256 } from '../../../../base/digest.ts';
import { DatasetError, type Place, type Problem } from '../../../../base/problem.ts';
import { problemAt, type Entry } from '../../../../core/dataset/read/entry.ts';
import type { Scan } from '../../../../core/dataset/read/scan.ts';
import { saltOf } from '../../evidence/answers.ts';
import { readCheckFile } from '../../evidence/rules/checks.ts';
import { kindsOf, type Check } from '../../evidence/schema/check.ts';
import type { Task } from '../../evidence/schema/task.ts';
import { anonymous, withoutPaths } from '../anonymous.ts';
import { withPlace } from '../fault.ts';
import { runFilter, type ToolOutput } from '../programs/filter.ts';
import { probe } from '../programs/probe.ts';
import type { Workspace } from '../programs/workspace.ts';
import { readPrintedNumber, type CheckResult } from './check-result.ts';
import { fingerprint } from './fingerprint.ts';
import { checkMetric } from './metric.ts';
import { checkText } from './text.ts';

const LONGEST_NOTE = 4000;

/** One check of one task, ready to be computed. */
export interface Checker {
  name: string;
  fingerprint: string;
  /** What its program's version command printed, if it has one. */
  programVersion: string | null;
  judge: (output: ToolOutput, metrics: Record<string, number>) => Promise<CheckResult>;
}

/** By task id, the checks that say how they are computed. Throws if a program of theirs is missing. */
export async function prepareCheckers(
  workspace: Workspace,
  scan: Scan,
  tasks: readonly Entry<Task>[],
): Promise<Map<string, Checker[]>> {
  const versions = new Map<string, string | null>();
  const versionOf = async (check: Check, place: Place): Promise<string | null> => {
    const filter = check.program ?? check.through;
    if (filter === undefined) return null;
    const key = digestOf([filter.command[0], filter.version]);
    if (!versions.has(key)) versions.set(key, await withPlace(place, () => probe(workspace, filter)));
    return versions.get(key) ?? null;
  };

  const byTask = new Map<string, Checker[]>();
  for (const entry of tasks) {
    const checkers: Checker[] = [];
    for (const [name, check] of Object.entries(entry.value.checks)) {
      const [kind] = kindsOf(check);
      if (kind === undefined) continue;
      const place = problemAt(entry, ['checks', name], '');
      const programVersion = await versionOf(check, place);
      const judge = judgeFor(workspace, scan, entry.value, check);
      checkers.push({
        name,
        programVersion,
        fingerprint: fingerprint(scan, kind, check, programVersion, saltOf(entry.value)),
        judge: (output, metrics) => withPlace(place, () => judge(output, metrics)),
      });
    }
    byTask.set(entry.value.id, checkers);
  }
  return byTask;
}

function judgeFor(workspace: Workspace, scan: Scan, task: Task, check: Check): Checker['judge'] {
  // Repetitions often give the same bytes, and a check's program can be slow.
  const verdicts = new Map<string, CheckResult>();
  return async (output, metrics) => {
    if (check.metric) return checkMetric(check.metric, metrics);
    const hash = sha256(output.bytes);
    const verdict = verdicts.get(hash) ?? (await checkOutput(workspace, scan, task, check, output));
    verdicts.set(hash, verdict);
    const { value, note } = verdict;
    return { value, note: note && note.length > LONGEST_NOTE ? `${note.slice(0, LONGEST_NOTE - 1)}…` : note };
  };
}

async function checkOutput(
  workspace: Workspace,
  scan: Scan,
  task: Task,
  check: Check,
  output: ToolOutput,
): Promise<CheckResult> {
  const filter = check.program ?? check.through;
  const text = new TextDecoder().decode(
    filter ? await runFilter(workspace, filter, task, output) : output.bytes,
  );
  if (check.program) {
    const { value, note } = readPrintedNumber(text);
    return { value, note: note && anonymous(note, scan.root) };
  }
  const verdict = checkText(check, text, (path) => {
    const problems: Problem[] = [];
    const content = readCheckFile(scan, path, problems);
    if (content === undefined) throw new DatasetError(problems);
    return content;
  });
  // Keep the filtered text as the note. It is stored nowhere else, and the value can be recomputed from it.
  return check.through ? { value: verdict.value, note: withoutPaths(text.trim(), scan.root) } : verdict;
}
