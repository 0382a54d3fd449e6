import { at, step, type Step } from '../../../../ui/views/explain/outline.ts';
import { discrepancyText } from '../../evidence/stated-total.ts';
import type { Assessment } from '../../scoring/assessment.ts';
import { sourcesOf } from '../../scoring/imported.ts';
import type { LabStanding } from '../../scoring/published.ts';
import { figuresInForce } from '../../scoring/reported.ts';
import { creditsOf } from '../sources.ts';
import { wordErrorsText } from '../word-errors.ts';

export function importedSteps(
  { tool, selection }: Assessment,
  { stated_total, word_errors }: LabStanding,
): Step[] {
  return [
    ...(stated_total ? [step(discrepancyText(stated_total))] : []),
    ...(word_errors ? [step(`Pooled word error rate ${wordErrorsText(word_errors)}`)] : []),
    ...creditsOf(sourcesOf(selection.chosen?.attempts ?? [])).map(({ text, files }) =>
      step(
        text,
        files.map(({ name, sha256 }) => step(`${name}: SHA-256 ${sha256}`)),
      ),
    ),
    ...figuresInForce(tool.reported).map(({ measure, stated, date, path, source }) =>
      step(
        `Reported on ${date}, not reproduced and in no score: ${measure} ${stated} ${at({ path, line: 1 })}`,
        creditsOf([{ ...source, scale: undefined }]).map(({ text }) => step(text)),
      ),
    ),
  ];
}
