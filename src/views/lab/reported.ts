import { group } from 'd3-array';
import { humanised, oneDecimal } from '../../dataset/wording.ts';
import type { Reported } from '../../scoring/reported.ts';
import type { Link } from '../addresses.ts';
import { creditsOf, type Credit } from './sources.ts';

export interface ReportedRow {
  /** For links to this row. */
  id: string | undefined;
  subject: Link;
  measure: string;
  /** In full, to sort by. */
  value: number;
  figure: string;
  date: string;
  note: string | null;
  /** Only where the table's figures have different makers. */
  credit: string | null;
}

export interface ReportedView {
  /** What the first column names. */
  heading: string;
  rows: ReportedRow[];
  credits: Credit[];
}

export function reportedView(
  heading: string,
  figures: readonly (Reported & { subject: Link; id?: string | undefined })[],
): ReportedView | null {
  if (figures.length === 0) return null;
  const hasOneMaker = group(figures, ({ source }) => source.credit).size === 1;
  return {
    heading,
    rows: figures.map(({ id, subject, measure, value, date, note, source }) => ({
      id,
      subject,
      measure: measure.includes(':') ? measure : humanised(measure),
      value,
      figure: oneDecimal(value),
      date,
      note,
      credit: hasOneMaker ? null : (source.credit ?? null),
    })),
    credits: creditsOf(figures.map(({ source }) => source)),
  };
}
