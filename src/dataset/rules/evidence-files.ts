import { EVIDENCE_FORMATS, evidenceFilesIn } from '../methods.ts';
import type { Problem } from '../problem.ts';
import type { Parts } from '../read/parts.ts';
import type { Known } from './known.ts';

/** What holds for every method's evidence, then each method's own rules. */
export function* evidenceProblems(parts: Parts, known: Known): Generator<Problem> {
  for (const { tool, entry } of evidenceFilesIn(parts))
    if (tool !== null) yield* known.unknown('tool', tool, entry, ['tool']);
  for (const format of Object.values(EVIDENCE_FORMATS)) yield* format.problems(parts, known);
}
