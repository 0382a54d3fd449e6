import { ofMethod } from '../../dataset/of-method.ts';
import type { Scored } from '../../ledger/scored.ts';
import type { Board } from '../../scoring/boards.ts';
import { assess, contestOf } from '../../scoring/lab/assessment.ts';
import { jobsInForce } from '../../scoring/versions.ts';
import { readMethodologies } from '../../store/catalogue.ts';
import { evidenceReader } from '../../store/evidence.ts';
import { importedSteps } from './imported.ts';
import type { Step } from './outline.ts';
import { standingSteps } from './standing.ts';

/** It comes from the same functions as the score. */
export function explainLab({ store, asOf }: Scored, board: Board, tool: string): Step[] {
  const inForce = jobsInForce(ofMethod(readMethodologies(store), 'lab'), asOf).find(
    ({ id }) => id === board.job,
  )!;
  const contest = contestOf(inForce, evidenceReader(store)(board.job, board.category), asOf);
  const assessment = assess(
    contest.entrants.find((entrant) => entrant.tool.id === tool)!,
    contest,
  );
  const standing = board.standings.find((candidate) => candidate.tool === tool)!;
  return [standingSteps(assessment, standing, contest), importedSteps(assessment, standing)].flat();
}
