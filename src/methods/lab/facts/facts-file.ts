import { isSeq, parseDocument, stringify, type YAMLSeq } from 'yaml';

const STYLE = { lineWidth: 0 };

/** A facts file with one more fact at its end. People edit these files, so the lines that it has stay as they are. */
export function withFact(text: string | undefined, fact: object): string {
  if (text === undefined) return stringify({ facts: [fact] }, STYLE);
  const document = parseDocument(text);
  const list = document.get('facts', true) as YAMLSeq;
  if (isSeq(list) && !list.flow && list.range && !document.directives?.docEnd) {
    const start = list.range[0];
    const indent = ' '.repeat(start - text.lastIndexOf('\n', start) - 1);
    const lines = stringify([fact], STYLE).replace(/^(?=.)/gm, indent);
    const added = text.endsWith('\n') ? lines : `\n${lines}`;
    return text + (text.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added);
  }
  // A list in brackets cannot be continued below itself.
  list.flow = false;
  list.add(document.createNode(fact));
  return document.toString(STYLE);
}
