/** Valid YAML that probably does not say what its writer meant. */
import { isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { LIMITS } from '../../../base/limits.ts';
import { shown, type Problem } from '../../../base/problem.ts';
import { isWithin } from './layout.ts';
import type { Scan, ScannedFile } from './scan.ts';
import { readText } from './text.ts';

/** Most files have neither slip, and need not be parsed again. */
const WORTH_PARSING = /\S[ \t]+#[^\s#]|(tokens|bytes)\W+\d+\.\d{3}/;
/** A colour, a selector or "#1". People put a space after the "#" of a comment. */
const LOST_WORD = /[ \t]*(#[^\s#]\S*)/y;
const COUNT = /(tokens|bytes)$/;
const THOUSANDS = /^[1-9]\d{0,2}\.\d{3}$/;

/** The file must have passed `parseYaml`, which holds it to the limits. */
export function slipsIn(file: ScannedFile): Problem[] {
  const text = readText(file, LIMITS.documentBytes, []) ?? '';
  if (!WORTH_PARSING.test(text)) return [];
  const lineCounter = new LineCounter();
  const slips: Problem[] = [];
  const report = (offset: number, message: string): void =>
    void slips.push({ path: file.path, line: lineCounter.linePos(offset).line, message });

  visit(parseDocument(text, { lineCounter, uniqueKeys: false }), {
    Scalar(_, { type, value, range }) {
      if (type !== 'PLAIN' || !range || (typeof value !== 'string' && value !== null)) return;
      LOST_WORD.lastIndex = range[1];
      const word = LOST_WORD.exec(text)?.[1];
      if (word)
        report(
          range[1],
          `From ${shown(word)} on, this line is a comment, and is not read. Put the whole text in quotes, or a space after the "#" of a comment.`,
        );
    },
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isScalar(value) || typeof value.value !== 'number') return;
      const { source = '', range } = value;
      if (COUNT.test(String(key.value)) && THOUSANDS.test(source))
        report(
          range?.[0] ?? 0,
          `${String(key.value)} is ${source}, which is read as ${value.value}. Write ${source.replace('.', '')} if the point marks thousands.`,
        );
    },
  });
  return slips;
}

/** Give it only folders whose YAML has been parsed, and so held to the limits. */
export function* slipsUnder(scan: Scan, folders: readonly string[]): Generator<Problem> {
  for (const file of scan.files.values())
    if (file.bytes && /\.ya?ml$/.test(file.path) && isWithin(folders, file.path)) yield* slipsIn(file);
}
