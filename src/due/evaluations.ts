/** A radar's evaluations. One that has expired or is missing does not show in a standing that signals keep fresh. */
import type { Dataset } from '../dataset/dataset.ts';
import { ofMethod } from '../dataset/of-method.ts';
import { DRAFTS } from '../dataset/radar/evaluation.ts';
import { filesOfKind, stem, YAML } from '../dataset/read/files-of-kind.ts';
import type { Catalogue } from '../ledger/records/catalogue.ts';
import type { DueItem } from './item.ts';

export function evaluationsDue({ scan }: Dataset, { boards }: Catalogue): DueItem[] {
  const drafts = filesOfKind(scan, DRAFTS, YAML, []).map((file): DueItem => ({
    kind: 'pending_draft',
    tool: stem(file),
    why: file.path,
  }));
  const lacking = ofMethod(boards, 'radar').flatMap(({ job, standings }) =>
    standings.flatMap(({ tool, evaluation }): DueItem[] => {
      const isCounted = evaluation !== null && evaluation.freshness !== 'EXPIRED';
      if (isCounted || drafts.some((draft) => draft.tool === tool)) return [];
      const why = evaluation ? `That of ${evaluation.date} has expired.` : 'None counts.';
      return [{ kind: 'missing_evaluation', tool, job, why }];
    }),
  );
  return [...drafts, ...lacking];
}
