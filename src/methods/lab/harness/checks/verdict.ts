/** What a check makes of one output. */
export interface Verdict {
  /** From 0 to 1. */
  value: number;
  /** What it saw, for the result's `notes`. */
  note?: string | undefined;
}
