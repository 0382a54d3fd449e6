import type { ImportOptions } from './options.ts';
import type { Reading } from './reading.ts';

interface Format {
  /** The flags that it reads, besides those that every format shares. */
  flags: (keyof ImportOptions)[];
  /** Only the format in use is loaded, with its libraries. */
  load: () => Promise<{ read: (paths: string[], reading: Reading) => Promise<void> }>;
}

export const FORMATS = {
  table: {
    flags: [
      ...(['scale', 'column', 'wide', 'criterion', 'sheet', 'decimal', 'dateOrder'] as const),
      ...(['only', 'keepTotals', 'raterPerFile', 'judge', 'modelRater'] as const),
    ],
    load: () => import('./formats/table.ts'),
  },
  promptfoo: { flags: ['poolPrompts'], load: () => import('./formats/promptfoo.ts') },
  inspect: { flags: ['scale', 'only'], load: () => import('./formats/inspect.ts') },
  'lm-eval': { flags: ['scale', 'only'], load: () => import('./formats/lm-eval.ts') },
  junit: { flags: [], load: () => import('./formats/junit.ts') },
  swebench: { flags: ['board'], load: () => import('./formats/swebench.ts') },
  transcripts: { flags: ['reference', 'normalize'], load: () => import('./formats/transcripts.ts') },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;
