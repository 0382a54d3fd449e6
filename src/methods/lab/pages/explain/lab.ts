import { jobsInForce } from '../../../../core/board/versions.ts';
import { ofMethod } from '../../../../core/dataset/of-method.ts';
import type { ScoredDataset } from '../../../../core/ledger/records/catalogue.ts';
import { readMethodologies } from '../../../../core/store/catalogue.ts';
import type { Step } from '../../../../ui/views/explain/outline.ts';
import { contestOf } from '../../../../ui/views/ranks/contest.ts';
import type { LabMethodology } from '../../evidence/schema/methodology.ts';
import { evidenceReader } from '../../evidence/store/evidence.ts';
import { assess, jobContext } from '../../scoring/assessment.ts';
import type { LabBoard } from '../../scoring/published.ts';
import { boardMargins, workingsOf } from '../../scoring/workings.ts';
import { importedSteps } from './imported.ts';
import { standingSteps } from './standing.ts';

/** It comes from the same functions as the score. */
export function explainLab({ store, asOf }: ScoredDataset, board: LabBoard, tool: string): Step[] {
  const inForce = jobsInForce(ofMethod<LabMethodology>(readMethodologies(store), 'lab'), asOf).find(
    ({ id }) => id === board.job,
  )!;
  const context = jobContext(inForce, evidenceReader(store)(board.job, board.category), asOf);
  const assessment = assess(
    context.candidates.find((entrant) => entrant.tool.id === tool)!,
    context,
  );
  const standing = board.standings.find((candidate) => candidate.tool === tool)!;
  const margins = board.ties === 'paired' ? boardMargins(board, workingsOf(context)) : null;
  const contest = contestOf(board, margins, context.evidence.tasks.length);
  return [standingSteps(assessment, standing, context, contest), importedSteps(assessment, standing)].flat();
}
