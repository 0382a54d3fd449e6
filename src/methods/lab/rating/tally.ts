/** Where a round stands: each output and criterion, with the scores that it would have on closing. */
import type { Day } from '../../../base/day.ts';
import { compareText } from '../../../base/collections.ts';
import { UserError } from '../../../base/problem.ts';
import type { LabDataset, Run } from '../evidence/files.ts';
import type { LabJob } from '../scoring/rules.ts';
import { findJob } from './job.ts';
import { outputsToRate, pendingRunsOf, type RatedOutput } from './outputs.ts';
import { readRoster, type Rater } from './roster.ts';
import { readRound, resultKey, type LeftOut, type Round, type RaterScore } from './round.ts';

export interface Unit {
  output: RatedOutput;
  criterion: string;
  isPacked: boolean;
  /** Each person's newest score, from this round or an earlier one. */
  counted: Map<string, number>;
  /** What this round adds, models included. */
  fresh: Map<Rater, RaterScore>;
}

export interface RoundTally {
  job: LabJob;
  round: Round;
  roster: Rater[];
  pending: Run[];
  runs: Run[];
  units: Unit[];
  /** Outputs that no rater can be shown, and that the round therefore does not wait for. */
  leftOut: LeftOut[];
}

export function tallyRound(dataset: LabDataset, id: string, today: Day): RoundTally {
  const { root } = dataset.scan;
  const job = findJob(dataset, id, today);
  const round = readRound(root, id);
  const pending = pendingRunsOf(dataset, id);
  if (round.keys.length === 0 && pending.length === 0)
    throw new UserError(`${id} has no open round. Start one with "ledgerboard export-blind --job ${id}".`);
  const roster = round.keys.length > 0 ? readRoster(root) : [];
  const packed = new Set(
    round.keys.flatMap(({ items }) =>
      items.flatMap((item) => item.criteria.map((name) => `${resultKey(item)} ${name}`)),
    ),
  );
  const runs = [...dataset.runs, ...pending];
  const awaiting = new Set(pending.map((run) => run.id));

  const unshowable = new Map(round.leftOut.map((output) => [resultKey(output), output]));
  for (const item of round.keys.flatMap(({ items }) => items)) unshowable.delete(resultKey(item));

  const units = new Map<string, Unit>();
  for (const output of outputsToRate(dataset, id, runs)) {
    if (unshowable.has(resultKey(output))) continue;
    for (const criterion of output.criteria) {
      const name = `${resultKey(output)} ${criterion}`;
      if (awaiting.has(output.run) || packed.has(name))
        units.set(name, {
          output,
          criterion,
          isPacked: packed.has(name),
          counted: new Map(),
          fresh: new Map(),
        });
    }
  }
  for (const { id: run, manifest, ratings } of runs) {
    const dated = ratings.map(({ value }) => ({ ...value, date: value.date ?? manifest.value.date }));
    for (const rating of dated.sort((a, b) => compareText(a.date, b.date))) {
      if (rating.evaluator_type === 'human')
        units
          .get(`${resultKey({ ...rating, run })} ${rating.criterion}`)
          ?.counted.set(rating.rater, rating.score);
    }
  }
  for (const { pack, scores } of round.returned) {
    const key = round.keys.find((other) => other.pack === pack);
    // Striking a rater from the roster takes their scores out of the round.
    const rater = roster.find((other) => other.id === key?.rater);
    if (!key || !rater) continue;
    const results = new Map(key.items.map((item) => [item.id, resultKey(item)]));
    for (const score of scores) {
      const unit = units.get(`${results.get(score.item)} ${score.criterion}`);
      unit?.fresh.set(rater, score);
      if (!rater.llm_judge) unit?.counted.set(rater.id, score.score);
    }
  }
  return { job, round, roster, pending, runs, units: [...units.values()], leftOut: [...unshowable.values()] };
}
