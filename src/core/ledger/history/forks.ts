/**
 * Two branches may each publish after the same edition. A chain holds only one of the two, so the other is set aside.
 * That must hide nothing: it needs a rival that was not made in its place, all of its evidence, and true records.
 */
import { sha256 } from '../../../base/digest.ts';
import type { Problem } from '../../../base/problem.ts';
import type { Dataset } from '../../dataset/dataset.ts';
import { redactedPaths } from '../../dataset/parts.ts';
import { readLedger, type ChainedEdition, type Ledger } from '../chain.ts';
import type { Freeze } from '../edition-content.ts';
import { ledgerFigureProblems } from '../figures/edition-figures.ts';
import { frozenFileProblems } from '../frozen-files.ts';
import { git, tryGit } from '../git.ts';
import { alteredInputs } from '../refusals.ts';
import { publishedState } from '../state.ts';
import { withCheckout } from './checkout.ts';
import { originOf, type Log, type Origin } from './log.ts';
import { recomputeEdition, type Sources } from './recompute-edition.ts';

export interface ForkContext {
  ledger: Ledger;
  dataset: Dataset;
  log: Log;
  sources: Sources;
  freeze: Freeze | undefined;
}

/** Null for an edition that is gone although no other branch had published. Otherwise, why it may not be set aside. */
export function forkProblems(gone: Origin, context: ForkContext): Promise<Problem[] | null> {
  const { ledger, dataset, log, sources, freeze } = context;
  const { root, editions, schemas } = ledger;
  return withCheckout(root, async (checkout) => {
    const folder = checkout(gone.commit);
    if (folder === undefined) return null;
    // After a squash, the commit has the rival too, and so its chain is broken.
    const there = readLedger(folder, schemas, []).editions;
    const line: ChainedEdition[] = [];
    for (
      let next = there.find(({ id }) => id === gone.id);
      next;
      next = there.find(({ sha256 }) => sha256 === line[0]!.previous)
    )
      line.unshift(next);
    const forkAt = line.findIndex((edition, at) => edition.sha256 !== editions[at]?.sha256);
    const rival = editions[forkAt] && originOf(root, editions[forkAt].id, log);
    const first = log.origins.find(
      ({ id, blob }) =>
        id === line[forkAt]?.id && sha256(git(root, ['cat-file', 'blob', blob])) === line[forkAt]!.sha256,
    );
    if (!rival || !first || line[0]!.previous !== null) return null;
    if (tryGit(root, ['merge-base', '--is-ancestor', first.commit, rival.commit]) !== undefined) return null;

    const branch = { root: folder, schemas, editions: line };
    const at = line.length - 1;
    const lost = [
      ...alteredInputs(dataset, publishedState(branch)),
      ...frozenFileProblems({ ...branch, editions: line.slice(at) }, redactedPaths(dataset)),
    ];
    if (lost.length > 0) return lost;
    return [
      ...(await recomputeEdition(branch, at, sources(gone.commit))).problems,
      ...(freeze ? await ledgerFigureProblems(branch, dataset.engines, freeze, at) : []),
    ];
  });
}
