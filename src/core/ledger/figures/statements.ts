/** Reads a page as a list of statements: its cells, paragraphs and labels, each with what it stands under. */
import { DomUtils, parseDocument } from 'htmlparser2';
import { onOneLine } from './figures.ts';

type Node = ReturnType<typeof parseDocument>['children'][number];
type Element = NonNullable<ReturnType<typeof DomUtils.findOne>>;

interface Position {
  /** The heading of its row, or the term that it defines. Empty in prose. */
  row: string;
  column: string;
  /** In a board's table, the row's tool and what the cell holds. Every release has marked these alike. */
  board?: { tool: string; holds: string } | undefined;
}

export interface Statement extends Position {
  /** The heading or caption above it. */
  section: string;
  text: string;
}

const INLINE = new Set('a abbr b bdi br code em i mark q small span strong sub sup time wbr'.split(' '));
/** Attributes that a browser, a screen reader or the stylesheet shows as text. */
const SHOWN = ['title', 'alt', 'aria-label', 'data-label', 'data-key'];
/** Elements that could show what is not in the page's text. */
const ACTIVE = new Set(['script', 'style', 'iframe', 'object', 'embed']);

export function readPage(html: string): { statements: Statement[]; activeElement: string | undefined } {
  const document = parseDocument(html);
  const statements: Statement[] = [];
  // The site's title is a setting, and no record holds it.
  const siteTitle = DomUtils.findOne((element) => hasClass(element, 'brand'), document.children);
  let section = '';

  const add = (parts: string[], position: Position): void => {
    const text = onOneLine(parts.join(' '));
    if (text !== '') statements.push({ ...position, section, text });
  };
  const readBlock = (nodes: Node[], position: Position): void => {
    const parts: string[] = [];
    for (const node of nodes) visit(node, position, parts);
    add(parts, position);
  };
  const visit = (node: Node, position: Position, parts: string[]): void => {
    if (DomUtils.isText(node)) parts.push(node.data);
    if (!DomUtils.isTag(node) || node === siteTitle || node.name === 'title') return;
    // Where an axis has its ticks is the template's choice.
    if ((node.name === 'svg' && hasClass(node, 'axis')) || (node.name === 'text' && hasClass(node, 'quiet')))
      return;
    const { name, attribs, children } = node;
    for (const key of attribs.name === 'description' ? ['content'] : SHOWN)
      add([attribs[key] ?? ''], { row: position.row, column: `${position.column} ${key}` });
    if (INLINE.has(name)) for (const child of children) visit(child, position, parts);
    else if (name === 'table') readTable(node, position);
    else if (name === 'dd') readBlock(children, { row: termOf(node), column: '' });
    else readBlock(children, position);
    if (/^(h[1-6]|caption|summary)$/.test(name)) section = textOf(node);
  };
  const readTable = (table: Element, position: Position): void => {
    let headings: string[] = [];
    const readPart = (node: Node): void => {
      if (DomUtils.isTag(node) && /^t(head|body|foot)$/.test(node.name))
        return node.children.forEach(readPart);
      if (!DomUtils.isTag(node) || node.name !== 'tr') return readBlock([node], position);
      const cells = node.children.filter(DomUtils.isTag);
      const columns = cells.flatMap((cell) => Array<Element>(spanOf(cell)).fill(cell));
      const isHead = cells.every(({ name }) => name === 'th');
      if (isHead) headings = columns.map(labelOf);
      const label = cells.find(({ name }) => name === 'th') ?? cells[0];
      const tool = hasClass(table, 'board') ? node.attribs['data-tool'] : undefined;
      for (const child of node.children) {
        const cell = DomUtils.isTag(child) ? child : undefined;
        const holds = cell && ['rank', 'score'].find((name) => hasClass(cell, name));
        // A heading does not stand under itself, or a false figure in it would only seem to have moved.
        const row = label && !isHead && cell !== label ? labelOf(label) : '';
        const column = (cell && !isHead ? headings[columns.indexOf(cell)] : '') ?? '';
        readBlock([child], { row, column, board: tool && holds ? { tool, holds } : undefined });
      }
    };
    table.children.forEach(readPart);
  };

  readBlock(document.children, { row: '', column: '' });
  const active = DomUtils.findOne(({ name }) => ACTIVE.has(name), document.children);
  return { statements, activeElement: active?.name };
}

function hasClass({ attribs }: Element, name: string): boolean {
  return attribs.class?.split(/\s+/).includes(name) ?? false;
}

function spanOf({ attribs }: Element): number {
  return Math.min(Math.max(Number.parseInt(attribs.colspan ?? '') || 1, 1), 1000);
}

function textOf(node: Node): string {
  return onOneLine(DomUtils.textContent(node));
}

/** A heading's first words, without the notes that may follow them. */
function labelOf(element: Element): string {
  return element.children.map(textOf).find((text) => text !== '') ?? '';
}

function termOf(definition: Element): string {
  let term = DomUtils.prevElementSibling(definition);
  while (term && term.name !== 'dt') term = DomUtils.prevElementSibling(term);
  return term ? labelOf(term) : '';
}
