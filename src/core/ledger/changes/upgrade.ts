/**
 * The changes across an upgrade, in two steps. The first scores the evidence of the earlier state, on its date, under
 * the new revisions. The second is all that has happened since. So neither can hide behind the other.
 */
import type { Standing } from '../../board/standing.ts';
import type { Dataset } from '../../dataset/dataset.ts';
import type { CauseFinder, Engines } from '../../method.ts';
import { fieldsMoved, revisionIn, type Revision } from '../../revision.ts';
import { asPublished } from '../as-published.ts';
import { currentState } from '../current-state.ts';
import { inputKey } from '../input-keys.ts';
import { saysTheSame } from '../records/agrees.ts';
import { catalogueOf } from '../records/catalogue.ts';
import { keyOf } from '../records/record.ts';
import { isMovedByRevision, revisionsBetween, versionToRecompute } from '../revisions.ts';
import { scoreDataset } from '../scored.ts';
import { hasChanged, type LazyRecord, type State } from '../state.ts';
import { changesOf } from './changes.ts';
import { compareStates, differ, type Cause, type StateComparison } from './comparison.ts';
import type { FoundChange } from './findings.ts';

/** `dataset` holds the evidence of the earlier state. Without it, a change names the revision beside its other causes. */
export function changesAcrossUpgrade(
  comparison: StateComparison,
  engines: Engines,
  dataset: Dataset | undefined,
): FoundChange[] {
  const { before, after } = comparison;
  if (versionToRecompute(before, engines) === versionToRecompute(after, engines))
    return changesOf(comparison, engines);
  const rescored = dataset ? rescoredRecords(comparison, dataset) : new Map<string, LazyRecord>();
  const between: State = { ...before, records: new Map([...before.records, ...rescored]) };
  const first = changesOf(
    compareStates(before, between),
    namingRevisions(comparison, engines, new Set()),
  ).flatMap((change) => {
    // A tool's record only repeats its standings.
    const record = between.records.get(change.record)!.read();
    return record.kind === 'job' ? [{ ...change, revision: revisionIn(after.revisions, record.method) }] : [];
  });
  const second = changesOf(
    compareStates(between, after),
    namingRevisions(comparison, engines, new Set(rescored.keys())),
  );
  // A record that the second step brings back to where it was, or removes, has no copy to show the first.
  const changed = new Set(comparison.changed);
  return [
    ...first.filter(({ record }) => changed.has(record) && after.records.has(record)),
    ...second.filter(({ record }) => changed.has(record) || !before.records.has(record)),
  ];
}

/** Those that the revisions alone account for. An edit since, as of a task or a fact, leaves a record out. */
function rescoredRecords(
  { before, after, differingInputs }: StateComparison,
  dataset: Dataset,
): Map<string, LazyRecord> {
  const isUpgradeAlone = differingInputs.length === 0 && before.date === after.date;
  const then = withoutNewTools(asPublished(dataset, before), before);
  const { records } = isUpgradeAlone
    ? after
    : currentState(then, catalogueOf(scoreDataset(then, before.date!)), before);
  return new Map(
    [...records].filter(([key, record]) => {
      const frozen = before.records.get(key);
      if (frozen === undefined) return false;
      return (
        !hasChanged(frozen, record, before.schemas) ||
        isMovedByRevision(before, frozen.read(), record.read(), dataset.engines)
      );
    }),
  );
}

/** A tool in no category is on no board, while the files that name it stay valid. */
function withoutNewTools(dataset: Dataset, { inputs }: State): Dataset {
  const tools = dataset.tools.map((tool) =>
    [tool.id, ...tool.value.former_ids].some((id) => inputs.has(inputKey.tool(id)))
      ? tool
      : { ...tool, value: { ...tool.value, categories: [] } },
  );
  return { ...dataset, tools };
}

/** Engines that put down to their revisions what those can move, except in the records that are already `rescored`. */
function namingRevisions(
  { before, after }: StateComparison,
  engines: Engines,
  rescored: ReadonlySet<string>,
): Engines {
  return new Map(
    [...engines].map(([id, engine]) => {
      const revisions = [
        ...revisionsBetween(before.revisions, after.revisions, id, engines),
        ...revisionsBetween(after.revisions, before.revisions, id, engines),
      ];
      const ofJob: CauseFinder['ofJob'] = (was, is, ...rest) =>
        was === undefined || revisions.length === 0 || rescored.has(keyOf.job(is.job))
          ? engine.causes.ofJob(was, is, ...rest)
          : withRevisions(engine.causes, revisions)(was, is, ...rest);
      return [id, { ...engine, causes: { ...engine.causes, ofJob } }];
    }),
  );
}

/** A standing gets a line of its own for these. A wider interval alone is told once, for its job. */
const TOLD: (keyof Standing)[] = ['score', 'rank', 'status', 'freshness', 'confidence'];

function withRevisions(finder: CauseFinder, revisions: readonly Revision[]): CauseFinder['ofJob'] {
  return (before, after, job, comparison) => {
    const moves = fieldsMoved(revisions, after);
    const told = TOLD.filter((field) => moves.has(field));
    const own = finder.ofJob(before, after, job, comparison);
    const causes = revisions.map(({ number, change }): Cause => ({
      kind: 'engine',
      text: `revision ${number} of the ${after.method} method (${change.replace(/\.$/, '')})`,
    }));
    return {
      ...own,
      ofStanding: (tool, was, is) => {
        if (!was || !is) return own.ofStanding(tool, was, is);
        // The method answers for all that the revisions cannot move, so that nothing else passes as their doing.
        const moved = Object.fromEntries(Object.entries(is.standing).filter(([field]) => moves.has(field)));
        const rest = own.ofStanding(tool, { ...was, standing: { ...was.standing, ...moved } }, is);
        return differ(was.standing, is.standing, told)
          ? { ...rest, causes: [...rest.causes, ...causes] }
          : rest;
      },
      ofRest: () =>
        saysTheSame(before!, after, comparison.after.schemas, moves)
          ? { causes, needsReason: false }
          : own.ofRest(),
    };
  };
}
