import type { Outcome } from '../evidence/schema/run.ts';
import type { Task } from '../evidence/schema/task.ts';
import type { ToolOutput } from './programs/filter.ts';

/** What a tool did with one task, once, before any check has seen it. */
export type Attempt = { metrics: Record<string, number> } & (
  | { outcome: 'ok'; output: ToolOutput }
  | { outcome: Exclude<Outcome, 'ok'>; error: string; output?: ToolOutput | undefined }
);

/** A tool that is ready to be measured. The rest of the harness does not know how it is reached. */
export interface Adapter {
  model: string | null;
  /** For the manifest's `environment`. */
  settings: Record<string, unknown>;
  attempt: (task: Task) => Promise<Attempt>;
}
