import type { Day } from '../dataset/day.ts';

/** What can be due, the most pressing first, and how the list heads each. */
export const DUE_KINDS = {
  expired: 'Expired: no longer ranked. Test again.',
  stale: 'Stale. Test again.',
  regression: 'A regression was reported since the test.',
  model_swap: 'The model has changed since the test.',
  release: 'There was a release since the test.',
  price_change: 'The price has changed since the test.',
  near_window: 'Soon stale.',
  doubted_fact: 'The page no longer bears these out. Add a newer fact or price.',
  unchecked_fact: 'Not checked for too long. Run "ledgerboard monitor".',
  pending_run: 'Runs that await blind ratings.',
  pending_draft: 'Drafts that await a reviewer. See "ledgerboard radar review".',
  missing_evaluation: 'No current ACES evaluation. Run "ledgerboard radar draft".',
  missing_ratings: 'Ratings are missing.',
  low_agreement: 'Raters disagree. Clarify the criterion, and rate it again.',
  missing_tasks: 'Tasks are missing.',
  untested: 'First-round tools with no score yet.',
  open_facts: 'Rubric items with no answer. See "ledgerboard fact TOOL".',
  missing_asset: 'Assets that must still be made.',
} as const;

export interface DueItem {
  kind: keyof typeof DUE_KINDS;
  tool?: string;
  job?: string;
  /** When it fell due, or will. */
  date?: Day;
  why: string;
}
