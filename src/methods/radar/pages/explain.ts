/** The arithmetic of a radar standing, from the headline down to files and lines. */
import { group, sum } from 'd3-array';
import type { Day } from '../../../base/day.ts';
import { counted, listed, percent } from '../../../base/wording.ts';
import { jobsInForce } from '../../../core/board/versions.ts';
import { ofMethod } from '../../../core/dataset/of-method.ts';
import type { ScoredDataset } from '../../../core/ledger/records/catalogue.ts';
import { readMethodologies } from '../../../core/store/catalogue.ts';
import { at, figure, step, type Step } from '../../../ui/views/explain/outline.ts';
import { axisWeights, type RadarMethodology } from '../evidence/methodology.ts';
import { voteWeight, type AxisScore, type Vote } from '../scoring/axes.ts';
import { evidenceOn } from '../scoring/board.ts';
import { holdsOn } from '../scoring/limits.ts';
import type { RadarBoard, RadarStanding } from '../scoring/published.ts';
import { readingOf, type CountedEvaluation, type RadarReading } from '../scoring/reading.ts';
import { noteOf } from './board.ts';
import { INSUFFICIENT } from './drawing.ts';
import { approvalViews } from './evaluation.ts';
import { nameIn } from './phrases.ts';

export function explainRadar({ store, asOf }: ScoredDataset, board: RadarBoard, tool: string): Step[] {
  const inForce = jobsInForce(ofMethod<RadarMethodology>(readMethodologies(store), 'radar'), asOf).find(
    ({ id }) => id === board.job,
  )!;
  const { methodology, job } = inForce;
  const reading = readingOf(evidenceOn(store, tool), inForce, asOf);
  const standing = board.standings.find((one) => one.tool === tool)!;
  const history = approvalViews(standing.approvals, methodology.axes).map(
    ({ revision, state, approved, changes }) =>
      step(`Revision ${revision} (${state.toLowerCase()}), approved on ${approved}. ${changes}`),
  );
  return [
    headlineStep(standing, reading, axisWeights(methodology, job)),
    ...reading.axes.map((axis) => axisStep(axis, reading, methodology)),
    reading.evaluation
      ? evaluationStep(reading.evaluation, methodology, asOf)
      : step('No approved evaluation counts.'),
    ...(history.length > 0 ? [step('Approvals', history)] : []),
  ];
}

function headlineStep(
  standing: RadarStanding,
  { headline, axes }: RadarReading,
  weights: Map<string, number>,
): Step {
  const note = noteOf(standing);
  if (headline === undefined) return step(`${note}.`);
  const shown = axes.filter(({ score }) => score !== null);
  const covered = sum(shown, ({ id }) => weights.get(id));
  const terms = shown.map(({ id, score }) => `${weights.get(id)} × ${figure(score!)}`);
  return step(
    `Headline ${standing.score} = (${terms.join(' + ')}) ÷ ${figure(covered)}`,
    step(
      `Coverage ${percent(headline.coverage)} = ${figure(covered)} ÷ ${figure(sum(weights.values()))}. ${note ?? 'TESTED'}.`,
    ),
    step(
      standing.rank === null
        ? 'No rank.'
        : `Rank ${standing.rank}. There is no interval, and only equal headlines share a rank.`,
    ),
    step(
      `Confidence ${standing.confidence}: the weighted mean of the axes' confidence is ${figure(headline.confidence)}.`,
    ),
    step(`${headline.freshness}, by its date of ${headline.testedOn}.`),
  );
}

function axisStep(
  { id, score, confidence, votes }: AxisScore,
  reading: RadarReading,
  methodology: RadarMethodology,
): Step {
  const heard = votes.filter(({ value }) => value !== null);
  const [pull, weight] = [sum(votes, voteWeight), sum(votes, (vote) => vote.weight)];
  const terms = heard.map((vote) => `${figure(voteWeight(vote))} × ${figure(vote.value!)}`);
  const name = nameIn(methodology.axes, id);
  return step(
    score === null
      ? `${name}: ${INSUFFICIENT}. It needs a confidence of ${methodology.thresholds.axis_confidence}.`
      : `${name} ${figure(score)} = (${terms.join(' + ')}) ÷ ${figure(pull)}`,
    step(`Confidence ${figure(confidence)} = ${figure(pull)} ÷ ${figure(weight)}`),
    votes.map((vote) => voteStep(vote, id, score !== null, reading, methodology)),
  );
}

function voteStep(
  vote: Vote,
  axis: string,
  shows: boolean,
  { evaluation }: RadarReading,
  { sources }: RadarMethodology,
): Step {
  const { source, weight, volume, value, signals } = vote;
  const pull = `${source.name}: weight ${weight} × volume ${figure(volume)} = ${figure(voteWeight(vote))}`;
  const head = shows && value !== null ? `${pull}, value ${figure(value)}` : pull;
  const defined = sources.find(({ id }) => id === source.id);
  if (defined === undefined) {
    if (!evaluation || value === null) return step(head);
    const { file, assessment } = evaluation;
    const place = at({ path: file.path, line: file.lines[axis]! });
    const { score } = assessment.dimensions.find(({ id }) => id === axis)!;
    return step(head, step(`Score ${score} of 20, at grade ${assessment.grade.letter} ${place}`));
  }
  const { full_at, window_days, scale } = defined;
  return step(
    head,
    step(
      `${counted(signals.length, 'signal')} in ${window_days} days, of ${full_at} for full weight; ${scale[0]} is 0 and ${scale[1]} is 100`,
    ),
    [...group(signals, ({ path }) => path)].map(([path, ofFile]) =>
      step(
        `${shows ? `${ofFile.map((one) => one.value).join(', ')} ` : ''}[${path}:${lineRanges(ofFile.map(({ line }) => line))}]`,
      ),
    ),
  );
}

/** "1-3,7". */
function lineRanges(lines: readonly number[]): string {
  const ranges: [number, number][] = [];
  for (const line of lines) {
    if (ranges.at(-1)?.[1] === line - 1) ranges.at(-1)![1] = line;
    else ranges.push([line, line]);
  }
  return ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(',');
}

function evaluationStep(
  { file, assessment, freshness }: CountedEvaluation,
  { axes, aces }: RadarMethodology,
  asOf: Day,
): Step {
  const { dimensions, rating, tier, signal_level, grade } = assessment;
  const { date, evidence, conditions } = file.value;
  const { weights } = aces.grade;
  return step(
    `ACES evaluation of ${date}, ${freshness} ${at({ path: file.path, line: 1 })}`,
    step(
      `Rating ${figure(rating)} = 5 × (${dimensions.map(({ score }) => score).join(' + ')}) ÷ ${dimensions.length}: ${tier}`,
      dimensions.map(({ id, score, drafted, limits }) =>
        step(
          `${nameIn(axes, id)} ${score}${score === drafted ? '' : `, drafted as ${drafted}`} ${at({ path: file.path, line: file.lines[id]! })}`,
          limits.map(({ name, limit }) => step(`At most ${limit}: ${name}`)),
        ),
      ),
    ),
    conditions
      .filter(({ from }) => from <= asOf)
      .map((one) =>
        step(
          `The cap ${one.cap} ${holdsOn(one, asOf) ? `holds since ${one.from}` : `lifted on ${one.until}`}.`,
        ),
      ),
    step(
      `Signal level ${signal_level}: its evidence is ${listed([...new Set(evidence.map(({ kind }) => kind))])}`,
    ),
    step(
      `Grade ${grade.letter}: ${figure(grade.points)} = ${weights.recency} × recency ${figure(grade.recency)} + ${weights.depth} × depth ${figure(grade.depth)} + ${weights.hands_on} × hands-on ${figure(grade.hands_on)}`,
    ),
  );
}
