import { ofMethod } from '../../dataset/of-method.ts';
import { own } from '../../dataset/own.ts';
import { counted } from '../../dataset/wording.ts';
import type { JobRecord } from '../../ledger/records/job.ts';
import { readTasks } from '../../store/catalogue.ts';
import { address } from '../addresses.ts';
import { whyId } from '../explain/why.ts';
import { jobView } from '../lab/job.ts';
import { jobFeatures } from '../lab/features.ts';
import type { Page } from '../page.ts';
import { configurationOf } from '../phrases.ts';
import { markedPrompt } from '../runs/private.ts';
import type { Living, Route } from './context.ts';
import { jobFrame, jobHistory } from './job-frame.ts';
import { jobPartRoutes } from './job-parts.ts';

/** Prompts compress badly, and the page of tasks × tools leads to them all. */
const MOST_TASKS = 12;
const PROMPT_LENGTH = 240;

export function jobRoutes(living: Living): Route[] {
  return ofMethod(living.jobs.values(), 'lab').flatMap((record): Route[] => [
    [address.job(record.job), () => jobPage(record, living)],
    ...jobPartRoutes(record, living),
  ]);
}

function jobPage(record: JobRecord, living: Living): Page {
  const { catalogue } = living;
  const job = jobView(record, address);
  const ofJob = readTasks(catalogue.store, record.job);
  const runs = record.standings.flatMap(({ tool }) =>
    (own(record.evidence, tool)?.runs ?? []).map((id) => {
      const run = catalogue.runs.get(id)!;
      return {
        link: { text: `${record.tools[tool]!.name}, ${run.date}`, href: address.run(id) },
        note: configurationOf(run),
      };
    }),
  );
  const rows = job.board?.rows.map((row) => ({
    ...row,
    why: `${address.tool(row.id)}#${whyId(record.job)}`,
  }));
  return {
    kind: 'job',
    ...jobFrame(record, job.answer, living),
    features: jobFeatures(record, living),
    history: jobHistory(record, living),
    job: { ...job, board: job.board && { ...job.board, rows: rows! } },
    runs:
      runs.length === 0
        ? null
        : { title: `Prompts, outputs and ratings of ${counted(runs.length, 'run')}`, entries: runs },
    tasks: ofJob.slice(0, MOST_TASKS).map((task) => {
      const { id, name } = task;
      const prompt = markedPrompt(task);
      const letters = [...prompt];
      return {
        id,
        name: name ?? null,
        prompt: letters.length > PROMPT_LENGTH ? `${letters.slice(0, PROMPT_LENGTH).join('')}…` : prompt,
      };
    }),
    moreTasks: Math.max(0, ofJob.length - MOST_TASKS),
  };
}
