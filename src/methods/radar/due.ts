export const due: DueList = {
  kinds: {
    pending_draft: { urgency: 110, heading: 'Drafts that await a reviewer. See "ledgerboard radar review".' },
    missing_evaluation: {
      urgency: 120,
      heading: 'No current ACES evaluation. Run "ledgerboard radar draft".',
    },
  },
  items: evaluationsDue,
};

/** A radar's evaluations. One that has expired or is missing does not show in a standing that signals keep fresh. */
import { ofMethod } from '../../core/dataset/of-method.ts';
import type { DatasetParts } from '../../core/dataset/parts.ts';
import { filesOfKind, stem, YAML } from '../../core/dataset/read/files-of-kind.ts';
import type { DueItem, DueList } from '../../core/due/item.ts';
import type { Catalogue } from '../../core/ledger/records/catalogue.ts';
import { DRAFTS } from './evidence/evaluation.ts';
import type { RadarBoard } from './scoring/published.ts';

function evaluationsDue({ scan }: DatasetParts, { boards }: Catalogue): DueItem[] {
  const drafts = filesOfKind(scan, DRAFTS, YAML, []).map((file): DueItem => ({
    kind: 'pending_draft',
    tool: stem(file),
    why: file.path,
  }));
  const lacking = ofMethod<RadarBoard>(boards, 'radar').flatMap(({ job, standings }) =>
    standings.flatMap(({ tool, evaluation }): DueItem[] => {
      const isCounted = evaluation !== null && evaluation.freshness !== 'EXPIRED';
      if (isCounted || drafts.some((draft) => draft.tool === tool)) return [];
      const why = evaluation ? `That of ${evaluation.date} has expired.` : 'None counts.';
      return [{ kind: 'missing_evaluation', tool, job, why }];
    }),
  );
  return [...drafts, ...lacking];
}
