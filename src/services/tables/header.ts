/** Finds the header among the titles and remarks that people put above it. */
import { greatest } from 'd3-array';
import { fatal } from '../files/findings.ts';
import type { Origin } from '../files/origin.ts';
import type { FileReading } from '../files/reading.ts';
import { folded, isMetric, usualHeadings, type ColumnChoice } from './headings.ts';
import { filledCount, type Line, type Sheet } from './sheet.ts';

export const LINES_SEARCHED = 50;

const KEY_ROLES = ['tool', 'task', 'score'] as const;

export interface Candidate {
  index: number;
  /** How many of tool, task and score it names. */
  roles: number;
  width: number;
}

export function compareCandidates(a: Candidate, b: Candidate): number {
  return a.roles - b.roles || a.width - b.width;
}

/** The first of the lines that name most roles. A line of one cell is a title. */
export function likeliestHeader(
  lines: readonly Line[],
  choices: readonly ColumnChoice[] = [],
): Candidate | undefined {
  const headings = KEY_ROLES.map(
    (role) =>
      new Set(
        [
          ...usualHeadings(role),
          ...choices.filter((choice) => choice.role === role).map(({ heading }) => folded(heading)),
        ].filter(Boolean),
      ),
  );
  const candidates = lines.slice(0, LINES_SEARCHED).flatMap(({ cells }, index) => {
    const names = cells.map(folded);
    const roles = headings.filter((ofRole) => names.some((name) => ofRole.has(name))).length;
    // pandas leaves the heading of its index empty, so that a header may have one cell.
    const isIndexed = cells.length === 2 && cells[0] === '' && (roles > 0 || isMetric(cells[1]!));
    return filledCount(cells) < 2 && !isIndexed
      ? []
      : [{ index, roles, width: cells.findLastIndex((cell) => cell !== '') + 1 }];
  });
  // "pass" and "correct" are values as well as headings, so they alone do not make a header of a line below the
  // first wide one.
  const widest = greatest(candidates, ({ width }) => width);
  const credible = candidates.filter(({ index, roles }) => index <= widest!.index || roles > 1);
  const best = greatest(credible, compareCandidates);
  return best && best.roles < 2 && best.width < widest!.width - 1 ? widest : best;
}

export function splitAtHeader(origin: Origin, lines: Line[], { options, findings }: FileReading): Sheet {
  const found = likeliestHeader(lines, options.column);
  if (!found) {
    const message = `No header is in the first ${LINES_SEARCHED} rows. Give the table a row that names its columns, with commas, semicolons or tabs between the cells.`;
    throw fatal({ origin, at: 1 }, message);
  }
  for (const { at } of lines.slice(0, found.index))
    findings.leaveOut({ origin, at }, 'a row above the header');
  return { origin, header: lines[found.index]!, lines: lines.slice(found.index + 1) };
}
