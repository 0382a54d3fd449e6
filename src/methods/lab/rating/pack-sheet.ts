import { stringify } from 'csv-stringify/sync';
import { COLUMNS, DECLARATION, type Pack, type Shown } from './pack-format.ts';

const RULE = 'Give a whole number from 1 to 10, and a rationale for 1, 2, 9 and 10.';

/** The pack for those who prefer a spreadsheet. */
export function packSheet({ rater, declaration, tasks, items }: Pack): string {
  const files = (shown: Shown[]): string => shown.map(({ file }) => file).join(' ');
  const rows = items.flatMap(({ id, isCalibration, task, criteria, output }) => {
    const { prompt, inputs, criteria: all } = tasks[task]!;
    return all
      .filter(({ name }) => criteria.includes(name))
      .map(({ name, description, anchors }) => {
        const question = [isCalibration ? 'Calibration.' : '', description, RULE].filter(Boolean).join(' ');
        const scale = anchors.map(([score, text]) => `${score}: ${text.trim()}`).join('\n');
        return [id, name, rater, '', '', files(output), question, scale, prompt, files(inputs)];
      });
  });
  const asked = declaration && [
    DECLARATION.item,
    DECLARATION.criterion,
    rater,
    '',
    '',
    '',
    `Answer under "rationale". ${declaration}`,
    '',
    '',
    '',
  ];
  return spreadsheetText([
    [...COLUMNS, 'output', 'question', 'anchors', 'prompt', 'inputs'],
    ...(asked ? [asked] : []),
    ...rows,
  ]);
}

/** Without the byte-order mark, Excel would not read it as UTF-8. */
export function spreadsheetText(rows: (string | number)[][]): string {
  return stringify(rows, { bom: true, escape_formulas: true });
}
