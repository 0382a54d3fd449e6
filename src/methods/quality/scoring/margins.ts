import { sortedUnique } from '../../../base/collections.ts';
import { marginsAmong } from '../../../core/board/margin-terms.ts';
import type { Margins } from '../../../core/board/ties.ts';
import { leaveOneOut } from '../../../stats/jackknife.ts';
import { meanOf } from '../../../stats/statistic.ts';
import { scoresOf, type RunEvaluation } from './evaluation.ts';

/** Takes the run of each ranked tool of one group. There are no anchors here, and so no drop or rise. */
export function groupMargins(ranked: readonly RunEvaluation[]): Margins {
  const tasks = sortedUnique(ranked.flatMap(({ core }) => core.map(({ task }) => task)));
  return marginsAmong(
    new Map(
      ranked.map(({ run, core, official }) => {
        const without = leaveOneOut(meanOf(scoresOf(core)));
        const byTask = new Map(core.map(({ task }, at) => [task, without[at]!]));
        // A tool that lacks the task keeps its score.
        return [run.tool, { leftOut: tasks.map((task) => byTask.get(task) ?? official!), drop: 0, rise: 0 }];
      }),
    ),
  );
}
