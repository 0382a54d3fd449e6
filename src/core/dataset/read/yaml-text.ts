/** YAML, held to the limits, with line numbers. */
import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  parseDocument,
  type Document,
} from 'yaml';
import { inMebibytes, LIMITS, tooDeep, tooMany } from '../../../base/limits.ts';
import { memoize } from '../../../base/memoize.ts';
import { shown } from '../../../base/problem.ts';
import { counted } from '../../../base/wording.ts';
import type { KeyPath, Location } from './entry.ts';
import type { Fault } from './json-text.ts';

/** A shorter text is cheap to parse, whatever it holds. */
const WORTH_COUNTING = 50_000;

/** `dev` reads the whole dataset after each save, and few of its files have changed. */
const parse = memoize(500_000, (text): { document: Document.Parsed; lines: LineCounter } => {
  const lines = new LineCounter();
  // The library's own search for equal keys takes time in the square of their number.
  const options = {
    lineCounter: lines,
    stringKeys: true,
    merge: true,
    prettyErrors: false,
    uniqueKeys: false,
  };
  return { document: parseDocument(text, options), lines };
});

export function parseYamlText(text: string): { value: unknown; locate: (keys: KeyPath) => Location } | Fault {
  const excess = text.length > WORTH_COUNTING ? excessOf(text) : undefined;
  if (excess) return { line: 1, message: excess };
  try {
    const { document, lines } = parse(text);
    const [fault] = [...document.errors, ...document.warnings];
    // Text that is pasted from a web page or typed on a Mac has these, and they look like any space.
    const hardSpace = fault ? text.search(/^[ -]{0,99}(?:[\w.-]{1,120}:)?\u00A0/m) : -1;
    if (hardSpace !== -1)
      throw new Refusal(hardSpace, 'This line has a no-break space. Type a plain space in its place.');
    const fence = fault ? text.search(/^```/m) : -1;
    if (fence !== -1) throw new Refusal(fence, 'This line is a Markdown fence, which is no YAML. Remove it.');
    if (fault) throw new Refusal(fault.pos[0], faultMessage(fault));
    inspect(document);
    return { value: document.toJS({ maxAliasCount: -1 }), locate: (keys) => locate(document, lines, keys) };
  } catch (error) {
    if (error instanceof Refusal)
      return { line: parse(text).lines.linePos(error.offset).line || 1, message: error.message };
    const message = error instanceof RangeError ? tooDeep(LIMITS.nesting) : faultMessage(error as Error);
    return { line: 1, message };
  }
}

class Refusal extends Error {
  readonly offset: number;

  constructor(offset: number, message: string) {
    super(message);
    this.offset = offset;
  }
}

function faultMessage({ code, message }: Error & { code?: string }): string {
  if (code === 'RESOURCE_EXHAUSTION') return tooDeep(LIMITS.nesting);
  if (code === 'MULTIPLE_DOCS')
    return 'A file holds one YAML document. Remove this "---", or split the file.';
  if (code === 'BAD_DQ_ESCAPE')
    return `This is not valid YAML: ${message}. Write a path with "/", and put other text that holds "\\" in single quotes.`;
  return `This is not valid YAML: ${message}. Check the indentation, and quote text that holds ":" or "#".`;
}

function excessOf(text: string): string | undefined {
  let [tokens, depth] = [0, 0];
  for (const token of new Lexer().lex(text)) {
    if (++tokens > LIMITS.yamlTokens) return tooMany(LIMITS.yamlTokens, 'YAML token');
    if (token === ']' || token === '}') depth--;
    else if ((token === '[' || token === '{') && ++depth > LIMITS.nesting) return tooDeep(LIMITS.nesting);
  }
  return undefined;
}

/** How large a node is once its aliases are written out. */
interface Extent {
  values: number;
  letters: number;
  depth: number;
}

const EXPANDS = `With its aliases written out, this has more than ${counted(LIMITS.yamlTokens, 'value')} or ${inMebibytes(LIMITS.documentBytes)}. Use fewer aliases.`;

/** Refuses equal keys, and what aliases would expand to, without expanding them. */
function inspect({ contents }: Document): void {
  const anchors = new Map<string, Extent>();
  let aliases = 0;
  const extentOf = (node: unknown): Extent => {
    const extent = { values: 1, letters: isScalar(node) ? (node.source?.length ?? 0) : 0, depth: 0 };
    if (!isNode(node)) return extent;
    const refuse = (message: string, at = node): never => {
      throw new Refusal(at.range?.[0] ?? 0, message);
    };
    if (isAlias(node)) {
      if (++aliases > LIMITS.yamlAliases)
        refuse(`This has more than ${counted(LIMITS.yamlAliases, 'alias', 'aliases')}. Use fewer.`);
      const unknown = `The alias *${node.source} follows no anchor &${node.source}. Quote text that starts with "*".`;
      return anchors.get(node.source) ?? refuse(unknown);
    }
    // An alias inside its own anchor has no end.
    if (node.anchor) anchors.set(node.anchor, { ...extent, depth: Infinity });
    const keys = new Set<unknown>();
    for (const item of isCollection(node) ? node.items : []) {
      if (isPair(item) && isScalar(item.key)) {
        const { value: key } = item.key;
        if (keys.has(key))
          refuse(`The key ${shown(key)} stands twice in one set of fields. Keep one.`, item.key);
        keys.add(key);
      }
      for (const { values, letters, depth } of (isPair(item) ? [item.key, item.value] : [item]).map(
        extentOf,
      )) {
        extent.values += values;
        extent.letters += letters;
        extent.depth = Math.max(extent.depth, depth + 1);
      }
      if (extent.depth > LIMITS.nesting) refuse(tooDeep(LIMITS.nesting));
      if (extent.values > LIMITS.yamlTokens || extent.letters > LIMITS.documentBytes) refuse(EXPANDS);
    }
    if (node.anchor) anchors.set(node.anchor, extent);
    return extent;
  };
  extentOf(contents);
}

/** Follows `keys` as far as they exist, so a missing field points at its parent. */
function locate(document: Document, lines: LineCounter, keys: KeyPath): Location {
  if (keys.length === 0) return { line: 1 };
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of keys) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && item.key.value === key)
      : undefined;
    node = isSeq(node) && typeof key === 'number' ? node.items[key] : pair?.value;
    const marker = pair?.key ?? node;
    if (isNode(marker) && marker.range) offset = marker.range[0];
  }
  const { line } = lines.linePos(offset);
  return isScalar(node) && typeof node.value !== 'string'
    ? { line, spelling: node.source || 'empty' }
    : { line };
}
