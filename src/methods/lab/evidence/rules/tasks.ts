import { suggestion } from '../../../../base/nearest.ts';
import { shown, type Problem } from '../../../../base/problem.ts';
import { ofMethod } from '../../../../core/dataset/of-method.ts';
import { problemAt, type Entry } from '../../../../core/dataset/read/entry.ts';
import { repeats } from '../../../../core/dataset/rules/known.ts';
import type { LabKnown, LabParts } from '../files.ts';
import type { LabMethodology } from '../schema/methodology.ts';
import type { Task } from '../schema/task.ts';

export function* taskProblems({ tasks, scan }: LabParts, known: LabKnown): Generator<Problem> {
  // Ids that differ only in case would be one file on Windows and macOS.
  for (const [again, first] of repeats(tasks, ({ value }) => value.id.toLowerCase())) {
    const message = `The task ${shown(again.value.id)} is defined at ${first.path}:${first.line} too. Give one another id.`;
    yield problemAt(again, ['id'], message);
  }
  for (const entry of tasks) {
    for (const [index, job] of entry.value.jobs.entries()) {
      yield* known.unknown('job', job, entry, ['jobs', index]);
      const method = known.jobs.get(job)?.[0]?.method ?? 'lab';
      const message = `The job ${shown(job)} is scored by the ${method} method, which reads no tasks from here. Remove it.`;
      if (method !== 'lab') yield problemAt(entry, ['jobs', index], message);
    }
    for (const [index, path] of entry.value.inputs.entries()) {
      if (path.startsWith('lab/') && (scan.files.has(path) || known.redacted.has(path))) continue;
      const message = `The input ${shown(path)} is no file under lab/. Give its path from the root, like lab/assets/page.png.`;
      yield problemAt(entry, ['inputs', index], message);
    }
    yield* dimensionProblems(entry, known);
    yield* wantedProblems(entry);
    yield* scaleProblems(entry);
  }
}

function* wantedProblems(entry: Entry<Task>): Generator<Problem> {
  const { inputs, wanted = [] } = entry.value;
  const named = new Set(inputs);
  for (const [index, { path }] of wanted.entries()) {
    const report = (message: string): Problem => problemAt(entry, ['wanted', index, 'path'], message);
    if (!path.startsWith('lab/'))
      yield report(`${shown(path)} is not under lab/. Give a path from the root, like lab/assets/call.wav.`);
    else if (named.has(path))
      yield report(
        `This task names ${shown(path)} twice. Keep one: a wanted file is an input once it exists.`,
      );
    named.add(path);
  }
}

function* scaleProblems(entry: Entry<Task>): Generator<Problem> {
  for (const [name, { scale = {} }] of Object.entries(entry.value.criteria)) {
    for (const score of Object.keys(scale)) {
      if (/^(\d|10)$/.test(score)) continue;
      const message = `${shown(score)} is no score. Put each anchor under a whole number up to 10, like "7: Usable as it is."`;
      yield problemAt(entry, ['criteria', name, 'scale', score], message);
    }
  }
}

/** A task outlives methodology versions, so a dimension of any version of its jobs will do. */
function* dimensionProblems(entry: Entry<Task>, known: LabKnown): Generator<Problem> {
  const versions = ofMethod<LabMethodology>(
    entry.value.jobs.flatMap((job) => known.jobs.get(job) ?? []),
    'lab',
  );
  if (versions.length === 0) return;
  const dimensions = new Set(versions.flatMap((version) => Object.keys(version.dimensions)));
  for (const field of ['checks', 'criteria'] as const) {
    for (const [name, { dimension }] of Object.entries(entry.value[field])) {
      if (dimensions.has(dimension) || known.mayBeUnread('job', dimension)) continue;
      yield problemAt(
        entry,
        [field, name],
        `Unknown dimension ${shown(dimension)}. ${suggestion(dimension, dimensions)}`,
      );
    }
  }
}
