/** Which corrections a job's or a tool's record carries. */
import { z } from 'zod';
import type { Correction } from '../../dataset/schema/correction.ts';
import type { AnyBoard } from '../../scoring/boards.ts';
import { readJobsOfRun } from '../../store/corrections.ts';
import { readEvidenceNamed } from '../../store/evidence-files.ts';
import type { Catalogue } from './catalogue.ts';

export const noticeSchema = z.object({
  id: z.string(),
  date: z.iso.date(),
  reason: z.string(),
  withdraws: z.array(z.string()),
});

export type Notice = z.output<typeof noticeSchema>;

export function noticeOf({ id, date, reason, withdraws }: Correction): Notice {
  return { id, date, reason, withdraws };
}

export function noticesOnJob(
  { job, method, standings }: AnyBoard,
  { corrections, store }: Catalogue,
): Notice[] {
  const isScoredHere = (tool: string): boolean =>
    standings.some((standing) => standing.tool === tool && standing.score !== null);
  const ranHere = (run: string): boolean =>
    method === 'lab'
      ? readJobsOfRun(store, run).includes(job)
      : readEvidenceNamed(store, run).some(
          (file) =>
            file.method === method &&
            (file.tool === null || standings.some(({ tool }) => tool === file.tool)),
        );
  return corrections
    .filter(
      ({ jobs, tools, withdraws }) =>
        jobs.includes(job) || tools.some(isScoredHere) || withdraws.some(ranHere),
    )
    .map(noticeOf);
}

export function noticesOnTool(tool: string, { corrections, runs, store }: Catalogue): Notice[] {
  const isItsOwn = (id: string): boolean =>
    runs.get(id)?.tool === tool || readEvidenceNamed(store, id).some((file) => file.tool === tool);
  return corrections
    .filter(({ tools, withdraws }) => tools.includes(tool) || withdraws.some(isItsOwn))
    .map(noticeOf);
}
