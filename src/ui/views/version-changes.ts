export interface SideBySide {
  caption: string;
  rows: { name: string; before: string | null; after: string | null; differs: boolean }[];
}

export interface VersionChanges {
  before: string;
  after: string;
  tables: SideBySide[];
  /** How many jobs are the same in both. */
  unchangedJobs: number;
  threshold: number;
  moves: { job: string; tool: string; from: string | null; to: string | null }[];
}
