/** How to cite a board. */
import type { Day } from '../../../base/day.ts';

export interface CitedBoard {
  site: string;
  job: string;
  title: string;
  /** Null for a board that no edition has published. */
  edition: string | null;
  date: Day;
  url: string;
  invented: boolean;
}

function noteOf({ edition, date, invented }: CitedBoard): string {
  return `${edition === null ? `Unpublished preview, as of ${date}` : `Edition ${edition}`}${invented ? '. Invented data' : ''}`;
}

export function citationText(cited: CitedBoard): string {
  const { site, title, date, url } = cited;
  return `${site} (${date.slice(0, 4)}). ${title.replace(/(?<![.?!])$/, '.')} ${noteOf(cited)}. ${url}`;
}

/** BibTeX counts braces even after a backslash, so those are spelt out too. */
const SPELT: Record<string, string> = {
  '\\': 'textbackslash',
  '{': 'textbraceleft',
  '}': 'textbraceright',
  '~': 'textasciitilde',
  '^': 'textasciicircum',
  '<': 'textless',
  '>': 'textgreater',
  '|': 'textbar',
};

function inTex(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\\{}~^<>|#$%&_]/g, (sign) => (SPELT[sign] ? `\\${SPELT[sign]}{}` : `\\${sign}`));
}

export function citationBibtex(cited: CitedBoard): string {
  const { site, job, title, edition, date, url } = cited;
  // A second pair of braces keeps capitals, and keeps the site's name from being read as a person's.
  const fields = {
    author: `{${inTex(site)}}`,
    title: `{${inTex(title)}}`,
    year: date.slice(0, 4),
    note: noteOf(cited),
    url,
  };
  const lines = Object.entries(fields).map(([name, value]) => `  ${name} = {${value}}`);
  return `@misc{${job}-${edition ?? date},\n${lines.join(',\n')}\n}`;
}
