import { counted, listed } from '../../../base/wording.ts';
import type { DueItem } from '../../../core/due/item.ts';
import type { LabCatalogue } from '../evidence/catalogue.ts';
import { readDigests } from '../evidence/private/pending.ts';
import { evidenceReader } from '../evidence/store/evidence.ts';
import { jobContext } from '../scoring/assessment.ts';
import { criteriaWithoutPanel, disputedCriteria } from '../scoring/confidence.ts';

/** Uses the same conditions that lower a board's confidence. */
export function* ratingsDue({ store, labJobs, asOf }: LabCatalogue): Generator<DueItem> {
  const evidenceOf = evidenceReader(store);
  for (const [job, inForce] of labJobs) {
    const { candidates, agreement, rules } = jobContext(inForce, evidenceOf(job, inForce.job.category), asOf);
    const { panel_raters, alpha } = rules.thresholds;
    for (const { tool, selection } of candidates) {
      const lacking = criteriaWithoutPanel(selection.chosen?.attempts ?? [], panel_raters);
      const why = `Outputs have fewer than ${counted(panel_raters, 'rater')} on ${listed(lacking, 5)}.`;
      if (lacking.length > 0) yield { kind: 'missing_ratings', tool: tool.id, job, why };
    }
    const disputed = disputedCriteria(agreement, alpha);
    if (disputed.length > 0)
      yield { kind: 'low_agreement', job, why: `α is under ${alpha} on ${listed(disputed, 5)}.` };
  }
}

export function pendingRuns(root: string): DueItem[] {
  return readDigests(root, []).map(({ value }) => ({
    kind: 'pending_run',
    why: `${value.id} is in no score until its round is closed.`,
  }));
}
