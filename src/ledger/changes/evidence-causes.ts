/** Why a standing changed, for the methods whose evidence is files that the ledger seals. */
import { group } from 'd3-array';
import type { Method } from '../../dataset/methods.ts';
import { sortedUnique } from '../../dataset/order.ts';
import { listed } from '../../dataset/wording.ts';
import { UNPLACED } from '../../scoring/ranks.ts';
import { evidenceOfKey } from '../inputs.ts';
import type { AnyJobRecord } from '../records/job.ts';
import { STANDING_SCHEMAS } from '../records/methods.ts';
import { agrees } from '../records/record.ts';
import { correctionCause, ENGINE, type Cause, type Comparison } from './comparison.ts';
import type { Entry, Finding, JobCauses, MethodCauses } from './findings.ts';
import { detailCauses, factCauses } from './tool-causes.ts';

/** A radar's signals leave their windows, so time alone moves its scores. */
const AGES_IN_SCORE: Method[] = ['radar'];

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
  const withdrawn = [...after.inputs.keys()].flatMap((key) => {
    const file = newCorrections.length === 0 ? null : evidenceOfKey(key);
    return file?.method === record.method ? [file] : [];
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
  const ageing: Cause[] =
    before.date === after.date ? [] : [{ kind: 'ageing', text: `ageing since ${before.date}` }];
  const finding = (causes: Cause[]): Finding =>
    causes.length > 0 ? { causes, needsReason: false } : { causes: [ENGINE], needsReason: true };

  const schema = STANDING_SCHEMAS[record.method];
  const isSame = (was: Entry, is: Entry): boolean =>
    was.label.name === is.label.name &&
    was.label.vendor === is.label.vendor &&
    agrees(schema, { ...was.standing, ...UNPLACED }, { ...is.standing, ...UNPLACED });

  return {
    ofStanding: (tool, was, is) => {
      if (was && is && isSame(was, is)) return { causes: [], needsReason: false };
      const stated = [
        ...job.methodology,
        ...ofEvidence(tool),
        ...detailCauses(tool, comparison),
        ...factCauses(tool, comparison),
      ];
      const hasAged =
        was?.standing.tested_on === is?.standing.tested_on &&
        was?.standing.freshness !== is?.standing.freshness;
      const mayHaveAged = stated.length === 0 && AGES_IN_SCORE.includes(record.method);
      return finding([...stated, ...(hasAged || mayHaveAged ? ageing : [])]);
    },
    ratedBy: () => [],
    ofRest: () => {
      const stated = [...job.methodology, ...ofEvidence(), ...job.corrections, ...comparison.siteCauses];
      const ofTools = Object.keys(record.tools).flatMap((tool) => detailCauses(tool, comparison));
      const mayHaveAged = AGES_IN_SCORE.includes(record.method) ? ageing : [];
      return finding([stated, ofTools, mayHaveAged].find((causes) => causes.length > 0) ?? []);
    },
  };
}
