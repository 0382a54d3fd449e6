/** What a record cites by hash, and only living pages show: an evaluation's words, and its snapshots. */
import { hashOfText } from '../../../core/dataset/redaction/redaction.ts';
import { SNAPSHOTS } from '../../../core/dataset/schema/citation.ts';
import { snapshotFile } from '../../../ui/views/downloads.ts';
import type { SiteContext, SiteFile } from '../../../ui/views/method-views.ts';
import { readStoredEvaluations } from '../evidence/tables.ts';

/** By their hashes. */
export function wordsOn(tool: string, { catalogue }: SiteContext): Map<string, string> {
  const all = readStoredEvaluations(catalogue.store, tool).flatMap(({ value }) => [
    value.summary,
    ...Object.values(value.scores).map(({ rationale }) => rationale),
    ...value.conditions.map(({ note }) => note),
    ...value.evidence.flatMap(({ quote, note }) => [quote, note]),
  ]);
  return new Map(all.flatMap((words) => (words === undefined ? [] : [[hashOfText(words), words] as const])));
}

export function snapshotFiles({ catalogue: { store, tools }, redactions }: SiteContext): SiteFile[] {
  const pieces = [...tools.keys()].flatMap((tool) =>
    readStoredEvaluations(store, tool).flatMap(({ value }) => value.evidence),
  );
  const cited = new Map(
    pieces.flatMap(({ sha256, snapshot }) => (sha256 && snapshot ? [[sha256, snapshot] as const] : [])),
  );
  return [...cited].map(([hash, snapshot]) => snapshotFile(`${SNAPSHOTS}/${snapshot}`, hash, redactions));
}
