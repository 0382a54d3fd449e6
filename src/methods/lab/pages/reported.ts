import { group } from 'd3-array';
import { humanised, listed } from '../../../base/wording.ts';
import type { Link } from '../../../ui/views/addresses.ts';
import type { LabRecord } from '../ledger/job-record.ts';
import { figureText, scaleText, type Reported } from '../scoring/reported.ts';
import { creditsOf, type Credit } from './sources.ts';

export interface ReportedRow {
  /** For links to this row. */
  id: string | undefined;
  subject: Link;
  measure: string;
  /** In full, to sort by. */
  value: number;
  figure: string;
  /** Null for a percentage, or where the caption says it. */
  scale: string | null;
  date: string;
  note: string | null;
  /** Only where the table's figures have different makers. */
  credit: string | null;
}

export interface ReportedView {
  /** What the first column names. */
  heading: string;
  caption: string;
  rows: ReportedRow[];
  credits: Credit[];
}

export function reportedView(
  heading: string,
  figures: readonly (Reported & { subject: Link; id?: string | undefined })[],
): ReportedView | null {
  if (figures.length === 0) return null;
  const hasOneMaker = group(figures, ({ source }) => source.credit).size === 1;
  const scales = new Set(figures.map(scaleText));
  // What holds for every row is said once, in the caption.
  const [shared = null] = scales.size === 1 ? scales : [];
  const terms = scales.has(null) ? 'shares are out of 100' : shared;
  return {
    heading,
    caption: `Not reproduced: totals as their sources state them${terms === null ? '' : ` (${terms})`}`,
    rows: figures.map(({ id, subject, ...figure }) => ({
      id,
      subject,
      measure: figure.measure.includes(':') ? figure.measure : humanised(figure.measure),
      value: figure.value,
      figure: figureText(figure),
      scale: shared === null ? scaleText(figure) : null,
      date: figure.date,
      note: figure.note,
      credit: hasOneMaker ? null : (figure.source.credit ?? null),
    })),
    // The figures are shown on their own scales, so nothing is said of how those would count in a score.
    credits: creditsOf(figures.map(({ source }) => ({ ...source, scale: undefined }))),
  };
}

/** What others state of a tool, where they state anything. */
export function reportedText(record: LabRecord, tool: string): string | null {
  const figures = record.reported.filter((figure) => figure.tool === tool);
  if (figures.length === 0) return null;
  const stated = figures.map((figure) => {
    const scale = scaleText(figure);
    if (figures.length === 1 && scale === null) return figureText(figure);
    return `${figureText(figure)} for ${humanised(figure.measure)}${scale === null ? '' : `, ${scale}`}`;
  });
  return `${listed(stated, 3)} (reported, not reproduced)`;
}
