/** A radar standing on its tool's page. */
import { counted, oneDecimal, ordinal, percent } from '../../dataset/wording.ts';
import { ACES } from '../../dataset/radar/source.ts';
import type { PublishedAxis } from '../../scoring/radar/published.ts';
import { versionLink, type Link } from '../addresses.ts';
import type { Living } from '../living/context.ts';
import type { StandingSection } from '../method.ts';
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
  method: 'radar';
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

export const radarSection: StandingSection<'radar', RadarStandingView> = (standing, to, living) => {
  const { tool, job, job_name, scored_under, score, axes, evaluation, dimension_names: names } = standing;
  const spokes = spokesOf(axes, names);
  const facts = [
    living && placeOf(tool, job, living),
    `${standing.confidence} confidence`,
    `coverage ${percent(standing.coverage ?? 0)}`,
    standing.freshness,
  ];
  return {
    method: 'radar',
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
    evaluation: evaluation && evaluationView(evaluation, names, living && wordsOn(tool, living)),
    approvals: approvalViews(standing.approvals, names),
  };
};

function basisOf({ id, signals, value, volume }: PublishedAxis['sources'][number]): string {
  const amount = id === ACES.id ? (volume === 0 ? 'none counts' : null) : counted(signals, 'signal');
  return [value === null ? null : oneDecimal(value), amount].filter(Boolean).join(' from ');
}

function placeOf(tool: string, job: string, { jobs }: Living): string | undefined {
  const ranked = jobs.get(job)!.standings.filter(({ rank }) => rank !== null);
  const rank = ranked.find((standing) => standing.tool === tool)?.rank;
  if (!rank) return undefined;
  const isShared = ranked.filter((other) => other.rank === rank).length > 1;
  return `${isShared ? 'Tied ' : ''}${ordinal(rank)} of ${ranked.length}`;
}
