/** Why a board of the lab method changed. */
import { own } from '../../dataset/own.ts';
import type { Standing } from '../../scoring/boards.ts';
import { inputKey } from '../inputs.ts';
import type { JobRecord } from '../records/job.ts';
import { differ, ENGINE, type Cause, type Comparison } from './comparison.ts';
import type { Entry, Finding, JobCauses, MethodCauses } from './findings.ts';
import { standingCauses, type LabEntry } from './standing-causes.ts';
import { reportedCauses, runCauses } from './tool-causes.ts';

export function labCauses(
  before: JobRecord | undefined,
  after: JobRecord,
  job: JobCauses,
  comparison: Comparison,
): MethodCauses {
  const withEvidence = (entry: Entry | undefined, record: JobRecord | undefined): LabEntry | undefined =>
    entry && {
      ...entry,
      standing: entry.standing as Standing,
      evidence: own(record!.evidence, entry.standing.tool),
    };
  return {
    ofStanding: (tool, was, is) =>
      standingCauses(tool, withEvidence(was, before), withEvidence(is, after), job, comparison),
    // New ratings can move the agreement without moving any score of their own tool.
    ratedBy: (pairs) =>
      before && differ(before, after, ['agreement'])
        ? pairs.filter(
            (pair) =>
              !pair.before || !pair.after || ratedOrRunAgain(after, comparison, [pair.tool]).length > 0,
          )
        : [],
    ofRest: () => restOf(before!, after, job, comparison),
  };
}

function restOf(before: JobRecord, after: JobRecord, shared: JobCauses, comparison: Comparison): Finding {
  const hasNewAssets =
    comparison.before.inputs.get(inputKey.assets(after.job)) !==
    comparison.after.inputs.get(inputKey.assets(after.job));
  const rated = differ(before, after, ['agreement', 'standings', 'evidence', 'warnings'])
    ? ratedOrRunAgain(after, comparison)
    : [];
  const causes: Cause[] = [
    ...shared.methodology,
    ...shared.addedTasks,
    ...shared.editedTasks,
    ...(hasNewAssets ? [{ kind: 'tasks' as const, text: 'new input files for its tasks' }] : []),
    ...shared.corrections,
    ...rated,
    ...(differ(before, after, ['reported']) ? reportedCauses(Object.keys(after.tools), comparison) : []),
    ...comparison.siteCauses,
  ];
  return causes.length > 0 ? { causes, needsReason: false } : { causes: [ENGINE], needsReason: true };
}

/** New evidence that moved no standing can still change the agreement, or the quantities behind an anchor. */
function ratedOrRunAgain(
  { evidence }: JobRecord,
  comparison: Comparison,
  tools = Object.keys(evidence),
): Cause[] {
  return tools.flatMap((tool) =>
    runCauses(tool, comparison, (run) => own(evidence, tool)?.runs.includes(run) ?? false),
  );
}
