/** On tasks that pass or fail, how often the interval holds the truth can be counted, with no simulated results. */
import { cumsum, least, range, sum } from 'd3-array';
import type { Ends } from '../../src/core/board/interval.ts';
import { intervalOf } from '../../src/methods/lab/scoring/interval.ts';
import { meanOf } from '../../src/stats/statistic.ts';

export interface Coverage {
  tasks: number;
  rate: number;
  held: number;
}

/** The least coverage over all pass rates. Between two ends of intervals it has no dip, so it is least just outside one. */
export function worstCoverage(tasks: number): Coverage {
  const intervals = range(tasks + 1).map((passes) => intervalFor(passes, tasks));
  const logChoose = cumsum(intervals, (_, passes) =>
    passes === 0 ? 0 : Math.log((tasks - passes + 1) / passes),
  );
  const heldAt = (rate: number): number => {
    const [logPass, logFail] = [Math.log(rate), Math.log(1 - rate)];
    return sum(intervals, ([low, high], passes) =>
      low <= rate && rate <= high
        ? Math.exp(logChoose[passes]! + passes * logPass + (tasks - passes) * logFail)
        : 0,
    );
  };
  const rates = intervals
    .flatMap(([low, high]) => [low - 1e-9, high + 1e-9])
    .filter((rate) => rate > 0 && rate < 1);
  return least(
    rates.map((rate) => ({ tasks, rate, held: heldAt(rate) })),
    ({ held }) => held,
  )!;
}

/** As shares of 1, for a tool that passes the first tasks. */
function intervalFor(passes: number, tasks: number): Ends {
  const statistic = meanOf(range(tasks).map((task) => (task < passes ? 10 : 0)));
  const { interval } = intervalOf(
    'job',
    [
      {
        id: 'accuracy',
        weight: 1,
        source: 'tasks',
        contributions: [],
        statistic,
        score: (10 * passes) / tasks,
      },
    ],
    tasks,
    { floor: 0, scoredBy: new Map() },
  );
  return [interval[0] / 100, interval[1] / 100];
}
