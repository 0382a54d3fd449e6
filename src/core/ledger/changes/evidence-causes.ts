/** Why a standing changed, for the methods whose evidence is files that the ledger seals. */
import { group } from 'd3-array';
import type { z } from 'zod';
import { sortedUnique } from '../../../base/collections.ts';
import { listed } from '../../../base/wording.ts';
import { UNPLACED } from '../../board/ranks.ts';
import { groupOf, type Standing } from '../../board/standing.ts';
import type { CauseFinder } from '../../method.ts';
import { evidenceOfKey, inputKey } from '../input-keys.ts';
import { agrees } from '../records/agrees.ts';
import type { JobRecord } from '../records/record.ts';
import { correctionCause, differ, ENGINE, type Cause, type StateComparison } from './comparison.ts';
import type { LabelledStanding, Attribution, JobCauses, MethodCauses } from './findings.ts';

export function evidenceCauses<Own extends Standing>(
  standingSchema: z.ZodType<Own>,
  ageingOf: (was: Own, is: Own, comparison: StateComparison) => Cause[] = ageingCauses,
): CauseFinder {
  return {
    ofJob: (_, record, job, comparison) => causesOfJob(record, job, comparison, standingSchema, ageingOf),
  };
}

function causesOfJob<Own extends Standing>(
  record: JobRecord,
  job: JobCauses,
  comparison: StateComparison,
  schema: z.ZodType<Own>,
  ageingOf: (was: Own, is: Own, comparison: StateComparison) => Cause[],
): MethodCauses {
  const { before, after, newCorrections } = comparison;
  const files = comparison.differingInputs.flatMap((key) => {
    const file = evidenceOfKey(key);
    const state = !before.inputs.has(key) ? 'new' : after.inputs.has(key) ? 'altered' : 'without the';
    return file?.method === record.method ? [{ ...file, state }] : [];
  });
  const withdrawnIds = new Set(newCorrections.flatMap(({ withdraws }) => withdraws));
  const withdrawn = (withdrawnIds.size === 0 ? [] : [...after.inputs.keys()]).flatMap((key) => {
    const file = evidenceOfKey(key);
    return file?.method === record.method && withdrawnIds.has(file.id) ? [file] : [];
  });

  /** Without a tool, of all of them. */
  const ofEvidence = (tool?: string): Cause[] => {
    const ids = tool && [tool, comparison.formerId(tool), ...(comparison.toolAfter(tool)?.former_ids ?? [])];
    const bears = (file: { tool: string | null }): boolean =>
      !ids || file.tool === null || ids.includes(file.tool);
    const mine = new Set(withdrawn.filter(bears).map(({ id }) => id));
    return [
      ...[...group(files.filter(bears), ({ state, kind }) => `${state} ${kind.replaceAll('_', ' ')}`)].map(
        ([words, ofKind]): Cause => ({
          kind: `new_${ofKind[0]!.kind}`,
          text: `${words} of ${listed(sortedUnique(ofKind.map(({ date }) => date)), 3)}`,
        }),
      ),
      ...newCorrections.filter(({ withdraws }) => withdraws.some((id) => mine.has(id))).map(correctionCause),
    ];
  };
  const finding = (causes: Cause[]): Attribution =>
    causes.length > 0 ? { causes, needsReason: false } : { causes: [ENGINE], needsReason: true };

  const hasSameLabel = (was: LabelledStanding, is: LabelledStanding): boolean =>
    !differ(was.label, is.label, ['name', 'vendor']);
  const isSame = (was: LabelledStanding, is: LabelledStanding): boolean =>
    hasSameLabel(was, is) &&
    agrees(schema, { ...was.standing, ...UNPLACED }, { ...is.standing, ...UNPLACED });
  /** Its ids say which evidence is a tool's. Its prices, events and facts bear on no standing here. */
  const hasSameIds = (tool: string): boolean =>
    !differ(comparison.toolBefore(tool)!, comparison.toolAfter(tool)!, ['id', 'former_ids']);

  return {
    ofStanding: (tool, was, is) => {
      if (was && is && isSame(was, is)) return { causes: [], needsReason: false };
      return finding([
        ...job.methodology,
        ...ofEvidence(tool),
        ...(was && is && hasSameLabel(was, is) && hasSameIds(tool) ? [] : detailCauses(tool, comparison)),
        ...(was && is && before.date !== after.date
          ? ageingOf(was.standing as Own, is.standing as Own, comparison)
          : []),
      ]);
    },
    ratedBy: () => [],
    edits: [],
    basisOf: (standing) => groupOf(standing) ?? record.method,
    ofRest: () => {
      const stated = [...job.methodology, ...ofEvidence(), ...job.corrections, ...comparison.siteCauses];
      const ofTools = Object.keys(record.tools).flatMap((tool) => detailCauses(tool, comparison));
      return finding(stated.length > 0 ? stated : ofTools);
    },
  };
}

export function detailCauses(
  tool: string,
  { toolInputDiffers, toolBefore, toolAfter }: StateComparison,
): Cause[] {
  const [before, after] = [toolBefore(tool), toolAfter(tool)];
  if (!toolInputDiffers(inputKey.tool, tool) && before?.id === after?.id) return [];
  let text = 'its details were edited';
  if (before === undefined) text = 'it is new to the site';
  else if (after === undefined) text = 'its file was removed';
  else if (before.name !== after.name || before.id !== after.id)
    text = `renamed from ${before.name === after.name ? before.id : before.name}`;
  else if (before.status !== after.status) text = `it is now ${after.status}`;
  return [{ kind: 'details', text }];
}

export function ageingSince({ before }: StateComparison): Cause {
  return { kind: 'ageing', text: `ageing since ${before.date}` };
}

function ageingCauses(was: Standing, is: Standing, comparison: StateComparison): Cause[] {
  return was.tested_on === is.tested_on && was.freshness !== is.freshness ? [ageingSince(comparison)] : [];
}
