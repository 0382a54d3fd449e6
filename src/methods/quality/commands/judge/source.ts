/** What can be told of a page from its text alone. */
import { Parser } from 'htmlparser2';

export interface SourceFacts {
  doctype: boolean;
  title: boolean;
  language: boolean;
  viewport: boolean;
  /** A `main`, `header`, `nav` or the like, or a heading. */
  structure: boolean;
  repeatedIds: number;
  inlineHandlers: number;
  obsoleteTags: number;
  scripts: number;
}

const STRUCTURE = /^(main|header|nav|section|article|h[1-6])$/;
const OBSOLETE = /^(font|center|marquee|blink|frameset|big)$/;
const isHandler = (name: string, value: string): boolean =>
  /^on/.test(name) || /^\s*javascript:/i.test(value);

export function sourceFacts(html: string): SourceFacts {
  const tags: { name: string; attributes: Record<string, string> }[] = [];
  new Parser({ onopentag: (name, attributes) => tags.push({ name, attributes }) }).end(html);
  const count = (pattern: RegExp): number => tags.filter(({ name }) => pattern.test(name)).length;
  const ids = tags.flatMap(({ attributes }) => attributes.id ?? []);
  return {
    doctype: /<!doctype html/i.test(html),
    title: count(/^title$/) > 0,
    language: tags.some(({ name, attributes }) => name === 'html' && attributes.lang),
    viewport: tags.some(({ name, attributes }) => name === 'meta' && attributes.name === 'viewport'),
    structure: count(STRUCTURE) > 0,
    repeatedIds: ids.length - new Set(ids).size,
    inlineHandlers: tags.filter(({ attributes }) =>
      Object.entries(attributes).some(([name, value]) => isHandler(name, value)),
    ).length,
    obsoleteTags: count(OBSOLETE),
    scripts: count(/^script$/),
  };
}

/** The same page, byte for byte, except for its scripts, event attributes and javascript: addresses. */
export function withoutScripts(html: string): string {
  const cuts: [from: number, to: number][] = [];
  let scriptStart = 0;
  let isInScript = false;
  const parser = new Parser({
    onopentagname(name) {
      if (name === 'script') [scriptStart, isInScript] = [parser.startIndex, true];
    },
    onattribute(name, value) {
      if (!isInScript && isHandler(name, value)) cuts.push([parser.startIndex, parser.endIndex]);
    },
    onclosetag(name) {
      if (name !== 'script') return;
      cuts.push([scriptStart, parser.endIndex + 1]);
      isInScript = false;
    },
  });
  parser.end(html);
  const ends = [0, ...cuts.map(([, to]) => to)];
  return ends.map((from, index) => html.slice(from, cuts[index]?.[0])).join('');
}
