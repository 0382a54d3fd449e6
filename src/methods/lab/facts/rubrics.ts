/** The rubric items that a tool's jobs ask about, and how each is answered so far. */
import { ofMethod } from '../../../core/dataset/of-method.ts';
import type { LabCatalogue } from '../evidence/catalogue.ts';
import { NOT_STATED } from '../evidence/schema/fact.ts';
import { readFacts, type StoredFact } from '../evidence/store/claims.ts';
import type { LabBoard } from '../scoring/published.ts';
import { rubricItems } from '../scoring/rubric.ts';
import { rulesFor } from '../scoring/rules.ts';

export interface RubricQuestion {
  dimension: string;
  item: string;
  answers: string[];
  /** Null while it is open on some job. */
  fact: StoredFact | null;
}

export function questionsOf(tool: string, { store, labJobs, boardsOf }: LabCatalogue): RubricQuestion[] {
  const facts = readFacts(store, tool);
  const questions = new Map<string, RubricQuestion>();
  for (const board of ofMethod<LabBoard>(boardsOf(tool), 'lab')) {
    const { methodology, job } = labJobs.get(board.job)!;
    const { scoredBy, weights } = rulesFor(methodology, job, 0);
    for (const [dimension, by] of scoredBy) {
      if (!('rubric' in by) || !weights.has(dimension)) continue;
      for (const { item, fact } of rubricItems(dimension, by.rubric, facts, null)) {
        const other = questions.get(`${dimension} ${item}`);
        const answers = [
          ...new Set([...(other?.answers ?? []), ...Object.keys(by.rubric[item]!), NOT_STATED]),
        ];
        questions.set(`${dimension} ${item}`, {
          dimension,
          item,
          answers,
          fact: other?.fact === null ? null : fact,
        });
      }
    }
  }
  return [...questions.values()];
}
