/** What a pack holds and what a rater sends back. The pack's own script uses this too, so it imports nothing. */

export type Shown =
  { kind: 'text'; text: string; file: string } | { kind: 'image' | 'audio' | 'video'; file: string };

export interface PackCriterion {
  name: string;
  description: string;
  anchors: [score: number, text: string][];
}

export interface PackTask {
  prompt: string;
  inputs: Shown[];
  criteria: PackCriterion[];
}

export interface PackItem {
  id: string;
  isCalibration: boolean;
  /** An index into the pack's tasks. */
  task: number;
  criteria: string[];
  output: Shown[];
}

export interface Pack {
  /** Random, so that saved progress belongs to this pack alone. */
  id: string;
  title: string;
  rater: string;
  /** The question about interests. A model is not asked. */
  declaration: string | null;
  tasks: PackTask[];
  items: PackItem[];
}

export const COLUMNS = ['item', 'criterion', 'rater', 'score', 'rationale'] as const;

/** The page adds a column with the time of each answer, by which a newer file is told from an older one. */
export const CHANGED = 'changed';

/** The row whose rationale is the rater's declaration. */
export const DECLARATION = { item: 'declaration', criterion: 'ties' };
export const NO_TIES = 'none';

export function needsRationale(score: number): boolean {
  return score <= 2 || score >= 9;
}

/** A stray key press or a dash is no reason. */
export function isRationale(text: string): boolean {
  return /\p{L}.*\p{L}/su.test(text) && !/^\s*n\/?a\.?\s*$/i.test(text);
}
