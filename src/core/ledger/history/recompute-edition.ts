/** Recomputes an edition from the dataset as git had it then. */
import { DatasetError, type Problem } from '../../../base/problem.ts';
import type { Dataset } from '../../dataset/dataset.ts';
import { loadFolder } from '../../dataset/load.ts';
import type { Method } from '../../method.ts';
import type { Ledger } from '../chain.ts';
import { recompute, type Recomputed } from '../recompute.ts';
import { alteredInputs } from '../refusals.ts';
import { publishedState } from '../state.ts';
import type { Checkout } from './checkout.ts';
import type { Log } from './log.ts';

/** The datasets that may hold an edition's inputs, the likeliest first. */
export type Sources = (commit: string | undefined) => AsyncIterable<Dataset>;

/**
 * The commit that added an edition may also hold later edits, as a squash does, or lack what was committed next.
 * So its neighbours and the working tree stand in for it. The edition's digests say which of them can answer.
 */
export function sourcesOf(
  present: Dataset,
  methods: readonly Method[],
  log: Log,
  checkout: Checkout,
): Sources {
  const children = new Map([...log.parents].map(([commit, [parent]]) => [parent, commit]));
  let last: { commit: string; dataset: Dataset | undefined } | undefined;
  const load = async (commit: string): Promise<Dataset | undefined> => {
    const folder = checkout(commit);
    try {
      return folder === undefined ? undefined : await loadFolder(folder, methods);
    } catch (error) {
      if (error instanceof DatasetError) return undefined;
      throw error;
    }
  };
  return async function* (added) {
    for (const commit of added ? [added, log.parents.get(added)![0], children.get(added)] : []) {
      if (commit === undefined) continue;
      if (last?.commit !== commit) last = { commit, dataset: await load(commit) };
      if (last.dataset) yield last.dataset;
    }
    yield present;
  };
}

/** Of the edition at `at`. It skips only those of its own records that no source has the inputs of. */
export async function recomputeEdition(
  ledger: Ledger,
  at: number,
  sources: AsyncIterable<Dataset>,
): Promise<Recomputed> {
  const { id, records } = ledger.editions[at]!;
  const published = publishedState(ledger, at + 1);
  let skipped = Object.keys(records).filter((key) => published.records.has(key));
  const revised = new Set<string>();
  const problems: Problem[] = [];
  for await (const dataset of sources) {
    if (!alteredInputs(dataset, published).next().done) continue;
    const found = recompute(dataset, published, id);
    problems.push(...found.problems);
    for (const key of found.revised) if (skipped.includes(key)) revised.add(key);
    skipped = skipped.filter((key) => found.skipped.includes(key));
    if (problems.length > 0 || skipped.length === 0) break;
  }
  return { problems, skipped, revised: [...revised] };
}
