import type { Day } from '../dataset/day.ts';
import type { Scale } from './scale.ts';
import type { ColumnChoice } from './table/headings.ts';

/** The flags of `import`, which `docs/importing.md` explains. */
export interface ImportOptions {
  root: string;
  job: string;
  dryRun?: boolean;
  scale?: Scale;
  tool?: string;
  date?: Day;
  only?: string[];
  addTasks?: boolean;
  repeats?: boolean;
  encoding?: string;
  credit?: string;
  licence?: string;
  url?: string;

  column?: ColumnChoice[];
  wide?: 'tools' | 'tasks';
  criterion?: string[];
  sheet?: string;
  decimal?: 'point' | 'comma';
  dateOrder?: 'dmy' | 'mdy';
  keepTotals?: boolean;
  raterPerFile?: boolean;
  judge?: 'human' | 'model';
  modelRater?: string[];

  poolPrompts?: boolean;
  board?: string;
  reference?: string;
  normalize?: 'standard' | 'plain';
}
