/** Why a standing changed, for the methods whose evidence is files that the ledger seals. */
import { group } from 'd3-array';
import { sortedUnique } from '../../dataset/order.ts';
import { listed } from '../../dataset/wording.ts';
import { UNPLACED } from '../../scoring/ranks.ts';
import { evidenceOfKey } from '../inputs.ts';
import type { AnyJobRecord } from '../records/job.ts';
import { STANDING_SCHEMAS } from '../records/methods.ts';
import { agrees } from '../records/record.ts';
import { ageingCauses } from './ageing.ts';
import { correctionCause, differ, ENGINE, type Cause, type Comparison } from './comparison.ts';
import type { Entry, Finding, JobCauses, MethodCauses } from './findings.ts';
import { detailCauses } from './tool-causes.ts';

export function evidenceCauses(
  record: Exclude<AnyJobRecord, { method: 'lab' }>,
  job: JobCauses,
  comparison: Comparison,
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
  const finding = (causes: Cause[]): Finding =>
    causes.length > 0 ? { causes, needsReason: false } : { causes: [ENGINE], needsReason: true };

  const schema = STANDING_SCHEMAS[record.method];
  const hasSameLabel = (was: Entry, is: Entry): boolean => !differ(was.label, is.label, ['name', 'vendor']);
  const isSame = (was: Entry, is: Entry): boolean =>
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
        ...(was && is ? ageingCauses(was.standing, is.standing, comparison) : []),
      ]);
    },
    ratedBy: () => [],
    ofRest: () => {
      const stated = [...job.methodology, ...ofEvidence(), ...job.corrections, ...comparison.siteCauses];
      const ofTools = Object.keys(record.tools).flatMap((tool) => detailCauses(tool, comparison));
      return finding(stated.length > 0 ? stated : ofTools);
    },
  };
}
