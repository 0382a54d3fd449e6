/** Whether the last edition is fit to build on. The next one would otherwise pass a forged figure off as an old one. */
import type { Problem } from '../../base/problem.ts';
import type { Dataset } from '../dataset/dataset.ts';
import { EDITIONS } from '../dataset/edition-ids.ts';
import type { Method } from '../method.ts';
import type { Ledger } from './chain.ts';
import type { Freeze } from './edition-content.ts';
import { ledgerFigureProblems } from './figures/edition-figures.ts';
import { hasCommits } from './git.ts';
import { withCheckout } from './history/checkout.ts';
import { originOf, readLog } from './history/log.ts';
import { recomputeEdition, sourcesOf } from './history/recompute-edition.ts';
import { recompute } from './recompute.ts';
import { publishedState } from './state.ts';

export async function lastEditionProblems(
  ledger: Ledger,
  dataset: Dataset,
  methods: readonly Method[],
  freeze: Freeze,
): Promise<Problem[]> {
  const { root, editions } = ledger;
  const at = editions.length - 1;
  const last = editions[at];
  if (last === undefined) return [];
  const { problems, skipped } = recompute(dataset, publishedState(ledger), last.id);
  // An edit of a task or a fact since then must not cover for a forgery, so git is asked for the inputs of the time.
  if (problems.length === 0 && skipped.length > 0 && hasCommits(root)) {
    const log = readLog(root, [`${EDITIONS}/${last.id}/edition.json`]);
    const commit = originOf(root, last.id, log)?.commit;
    if (commit !== undefined) {
      const found = await withCheckout(root, (checkout) =>
        recomputeEdition(ledger, at, sourcesOf(dataset, methods, log, checkout)(commit)),
      );
      problems.push(...found.problems);
    }
  }
  return problems.length > 0 ? problems : ledgerFigureProblems(ledger, dataset.engines, freeze, at);
}
