/** What each method must say of a job that changed. */
import type { AnyStanding } from '../../scoring/boards.ts';
import type { Cause } from './comparison.ts';

export interface Entry {
  standing: AnyStanding;
  label: { name: string; vendor: string | null };
}

export interface Finding {
  causes: Cause[];
  /** It moved through edited tasks or the engine, so a correction or a new version must say why. */
  needsReason: boolean;
}

/** One tool's standing on a job in both states, and what of its own has changed. */
export interface Pair extends Finding {
  tool: string;
  group: string | undefined;
  before: Entry | undefined;
  after: Entry | undefined;
}

/** What differs for the job as a whole. */
export interface JobCauses {
  methodology: Cause[];
  hasNewWindow: boolean;
  /** Tasks that were only added. They can make a tool miss some, and move no score. */
  addedTasks: Cause[];
  editedTasks: Cause[];
  corrections: Cause[];
}

export interface MethodCauses {
  /** No cause means that nothing of its own changed, though its rank still may have. */
  ofStanding: (tool: string, before: Entry | undefined, after: Entry | undefined) => Finding;
  /** The standings whose new ratings may have moved the confidence of others. */
  ratedBy: (pairs: Pair[]) => Pair[];
  /** For a record that changed while no standing moved. */
  ofRest: () => Finding;
}
