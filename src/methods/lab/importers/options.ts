import type { Day } from '../../../base/day.ts';
import type { FileOptions } from '../../../services/files/reading.ts';

/** The flags of `import`, which `docs/importing.md` explains. */
export interface ImportOptions extends FileOptions {
  job: string;

  date?: Day;
  only?: string[];
  addTasks?: boolean;
  repeats?: boolean;

  credit?: string;
  licence?: string;
  url?: string;

  criterion?: string[];

  keepTotals?: boolean;
  raterPerFile?: boolean;
  judge?: 'human' | 'model';
  modelRater?: string[];

  poolPrompts?: boolean;
  board?: string;
  reference?: string;
  normalize?: 'standard' | 'plain';
}
