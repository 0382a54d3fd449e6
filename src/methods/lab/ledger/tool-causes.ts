/** What differs in one tool's own evidence. */
import { sortedUnique } from '../../../base/collections.ts';
import { listed } from '../../../base/wording.ts';
import {
  correctionCause,
  differ,
  type Cause,
  type StateComparison,
} from '../../../core/ledger/changes/comparison.ts';
import type { ToolRecord } from '../../../core/ledger/records/record.ts';
import { labKey } from './inputs.ts';
import type { LabToolRecord } from './tool-record.ts';

type Run = LabToolRecord['runs'][number];

const ofLab = (record: ToolRecord | undefined): LabToolRecord | undefined =>
  record as LabToolRecord | undefined;

/** Of the tool's runs, those that `isRelevant` picks: which are new, gone, withdrawn or newly rated. */
export function runCauses(
  tool: string,
  comparison: StateComparison,
  isRelevant: (run: string) => boolean = () => true,
): Cause[] {
  const runsOf = (record: ToolRecord | undefined): Map<string, Run> =>
    new Map(
      ofLab(record)
        ?.runs.filter(({ id }) => isRelevant(id))
        .map((run) => [run.id, run]),
    );
  const [before, after] = [runsOf(comparison.toolBefore(tool)), runsOf(comparison.toolAfter(tool))];
  const cause = (kind: Cause['kind'], words: string, runs: Run[]): Cause[] =>
    runs.length === 0
      ? []
      : [{ kind, text: `${words} of ${listed(sortedUnique(runs.map(({ date }) => date)), 3)}` }];
  const differs = (run: Run, ...fields: (keyof Run)[]): boolean =>
    before.has(run.id) && differ(before.get(run.id)!, run, fields);
  const now = [...after.values()];
  return [
    ...cause(
      'new_run',
      'new run',
      now.filter(({ id }) => !before.has(id)),
    ),
    ...cause(
      'new_run',
      'without the run',
      [...before.values()].filter(({ id }) => !after.has(id)),
    ),
    ...cause(
      'new_run',
      'altered run',
      now.filter((run) => differs(run, 'manifest_sha256')),
    ),
    ...cause(
      'new_ratings',
      'new ratings for the run',
      now.filter((run) => differs(run, 'ratings', 'ratings_sha256')),
    ),
    ...comparison.newCorrections
      .filter(({ withdraws }) => withdraws.some((run) => after.has(run)))
      .map(correctionCause),
  ];
}

export function factCauses(
  tool: string,
  { toolInputDiffers, toolBefore, toolAfter, newCorrections }: StateComparison,
): Cause[] {
  const corrections = newCorrections.filter(({ tools }) => tools.includes(tool)).map(correctionCause);
  if (!toolInputDiffers(labKey.facts, tool)) return corrections;
  const earlier = ofLab(toolBefore(tool))?.facts ?? [];
  const items = (ofLab(toolAfter(tool))?.facts ?? []).flatMap((fact) => {
    const was = earlier.find(({ dimension, item }) => dimension === fact.dimension && item === fact.item);
    return !was || differ(was, fact, ['answer', 'enterprise_only', 'contradicted']) ? [fact.item] : [];
  });
  return [
    { kind: 'fact', text: items.length === 0 ? 'updated facts' : `new facts on ${listed(items, 3)}` },
    ...corrections,
  ];
}

export function reportedCauses(tools: readonly string[], { toolInputDiffers }: StateComparison): Cause[] {
  const differs = tools.some((tool) => toolInputDiffers(labKey.reported, tool));
  return differs ? [{ kind: 'reported', text: 'a change in reported figures' }] : [];
}
