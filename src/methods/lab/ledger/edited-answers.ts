/** Which of a job's tasks have other expected answers than they had. */
import { isDeepStrictEqual } from 'node:util';
import { own, sortedUnique } from '../../../base/collections.ts';
import type { StateComparison } from '../../../core/ledger/changes/comparison.ts';
import { keyOf } from '../../../core/ledger/records/record.ts';
import { revisionIn } from '../../../core/revision.ts';
import { labKey } from './inputs.ts';
import type { LabRecord } from './job-record.ts';
import { counts } from './standing-causes.ts';

/** Without the tasks that were edited in other ways too, which are told as such. */
export function editedAnswers(
  before: LabRecord | undefined,
  after: LabRecord,
  comparison: StateComparison,
): string[] {
  if (before === undefined) return [];
  const folder = labKey.answers(after.job);
  const isNew = (run: string): boolean => !comparison.before.inputs.has(labKey.runFile(run, 'manifest.json'));
  const hasNewRun = (tool: string): boolean => own(after.evidence, tool)?.runs.some(isNew) ?? false;
  const outdated = (record: LabRecord, tool: string): string[] =>
    own(record.evidence, tool)?.other_answers ?? [];

  // The same results have stopped counting, or count again. The first revision counted them all, so that is no edit.
  const isOfFirstRevision = [comparison.before, comparison.after].some(
    ({ revisions }) => revisionIn(revisions, 'lab') === 1,
  );
  const flipped = Object.keys(isOfFirstRevision ? {} : after.evidence).flatMap((tool) => {
    const former = comparison.formerId(tool);
    if (!isDeepStrictEqual(own(before.evidence, former)?.runs, after.evidence[tool]!.runs)) return [];
    const [was, is] = [outdated(before, former), outdated(after, tool)];
    return [...was, ...is].filter((task) => was.includes(task) !== is.includes(task));
  });

  // An edition of an earlier release lists no answers. Where only runs since then have today's, the edit is as new.
  const unlisted = sortedUnique(Object.keys(after.evidence).flatMap((tool) => outdated(after, tool))).filter(
    (task) => {
      if (comparison.before.inputs.has(`${folder}/${task}`)) return false;
      const current = after.standings.filter((standing) => counts(task, { standing }));
      return current.length > 0 && current.every(({ tool }) => hasNewRun(tool));
    },
  );

  const otherwise = new Set(comparison.differingIn(`tasks/${after.job}`).map(({ name }) => name));
  return sortedUnique([
    ...comparison.differingIn(folder).map(({ name }) => name),
    ...flipped,
    ...unlisted,
  ]).filter((task) => !otherwise.has(task));
}

/** Runs that state no answers keep their values, so such an edit may change no record. */
export function jobsWithEditedAnswers({ differingInputs, before, after }: StateComparison): string[] {
  const folder = labKey.answers('');
  const jobs = differingInputs.flatMap((key) =>
    key.startsWith(folder) ? key.slice(folder.length).split('/')[0]! : [],
  );
  return sortedUnique(jobs).filter((job) =>
    [before, after].every(({ records }) => records.has(keyOf.job(job))),
  );
}
