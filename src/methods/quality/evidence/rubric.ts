/** The words of Quality v1, which judges and pages share. */
import type { Part } from './judgment.ts';

export const PART_NAMES: Record<Part, string> = {
  behaviour: 'Working behaviour',
  visual: 'Visual quality',
  engineering: 'Engineering quality',
  usability: 'Usability and accessibility',
};

export const ANCHORS = [
  { score: 0, meaning: 'unusable' },
  { score: 2, meaning: 'severely flawed' },
  { score: 5, meaning: 'adequate, with weaknesses that matter' },
  { score: 8, meaning: 'polished, with small faults' },
  { score: 10, meaning: 'exceptional, as far as the evidence goes' },
] as const;
