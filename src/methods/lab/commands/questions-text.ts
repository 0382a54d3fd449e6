import { counted } from '../../../base/wording.ts';
import { textTable } from '../../../ui/terminal/print.ts';
import type { LabCatalogue } from '../evidence/catalogue.ts';
import { questionsOf } from '../facts/rubrics.ts';

export function questionsText(tool: string, catalogue: LabCatalogue): string {
  const questions = questionsOf(tool, catalogue);
  if (questions.length === 0) return `No job of ${tool} has a rubric.`;
  const open = questions.filter(({ fact }) => fact === null).length;
  const rows = questions.map(({ dimension, item, answers, fact }) => [
    dimension,
    item,
    fact?.answer ?? 'OPEN',
    fact?.date ?? '',
    answers.join(', '),
  ]);
  const lead =
    open === 0
      ? `Every rubric item of ${tool} has an answer.`
      : `${counted(open, 'item is', 'items are')} still open for ${tool}. A dimension has no score while one of its items is.`;
  return `${lead}\n\n${textTable(['Dimension', 'Item', 'Answer', 'Read on', 'Possible answers'], rows)}`;
}
