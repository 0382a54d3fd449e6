/** A radar standing on its tool's page. */
import { counted, oneDecimal, percent } from '../../../base/wording.ts';
import type { ToolRecord } from '../../../core/ledger/records/record.ts';
import { versionLink, type Link, type Neighbours } from '../../../ui/views/addresses.ts';
import type { SiteContext } from '../../../ui/views/method-views.ts';
import type { ToolSection } from '../../../ui/views/page.ts';
import { placeOnBoard, standingSections } from '../../../ui/views/ranking.ts';
import { ACES } from '../evidence/source.ts';
import type { PublishedAxis, RadarToolStanding } from '../scoring/published.ts';
import { noteOf } from './board.ts';
import { radarDrawing, spokesOf } from './drawing.ts';
import { approvalViews, evaluationView, type ApprovalView, type EvaluationView } from './evaluation.ts';
import { confidenceText, nameIn } from './phrases.ts';
import { wordsOn } from './words.ts';

export interface AxisRow {
  name: string;
  score: string | null;
  confidence: string;
  /** `share` is null where the source adds nothing to a score. */
  sources: { name: string; share: string | null; basis: string }[];
}

export interface RadarStandingView {
  id: string;
  job: Link;
  methodology: Link;
  score: string | null;
  facts: string[];
  note: string | null;
  /** Null while there is no evidence at all. */
  drawing: string | null;
  axes: AxisRow[];
  evaluation: EvaluationView | null;
  approvals: ApprovalView[];
}

export function radarSections(record: ToolRecord, to: Neighbours, context?: SiteContext): ToolSection[] {
  return standingSections<RadarToolStanding>(record, 'radar', (standing) =>
    standingView(standing, to, context),
  );
}

function standingView(standing: RadarToolStanding, to: Neighbours, context?: SiteContext): RadarStandingView {
  const { tool, job, job_name, scored_under, score, axes, evaluation, dimension_names: names } = standing;
  const spokes = spokesOf(axes, names);
  const facts = [
    context && placeOnBoard(context.jobs.get(job)!, tool),
    `${standing.confidence} confidence`,
    `coverage ${percent(standing.coverage ?? 0)}`,
    standing.freshness,
  ];
  return {
    id: job,
    job: { text: job_name, href: to.job(job) },
    methodology: versionLink(scored_under, to),
    score: score === null ? null : oneDecimal(score),
    facts: facts.flatMap((fact) => fact ?? []),
    note: noteOf(standing),
    drawing: axes.some(({ confidence }) => confidence > 0) ? radarDrawing(job_name, spokes) : null,
    axes: axes.map(({ id, score, confidence, sources }) => ({
      name: nameIn(names, id),
      score: score === null ? null : oneDecimal(score),
      confidence: score === null ? String(confidence) : confidenceText(confidence),
      sources: sources.map((source) => ({
        name: source.name,
        share: source.share ? percent(source.share) : null,
        basis: basisOf(source),
      })),
    })),
    evaluation: evaluation && evaluationView(evaluation, names, context && wordsOn(tool, context)),
    approvals: approvalViews(standing.approvals, names),
  };
}

function basisOf({ id, signals, value, volume }: PublishedAxis['sources'][number]): string {
  const amount = id === ACES.id ? (volume === 0 ? 'none counts' : null) : counted(signals, 'signal');
  return [value === null ? null : oneDecimal(value), amount].filter(Boolean).join(' from ');
}
