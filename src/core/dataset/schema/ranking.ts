/** How a methodology ranks, for the methods that let it choose. */
import { choice } from './fields.ts';

export const TIES = ['overlap', 'paired'] as const;
export const SHOW = ['ranks', 'positions'] as const;

/** They have no schema defaults, so that the definition of a file without them stays as it was published. */
export const rankingFields = {
  ties: choice(TIES)
    .optional()
    .describe(
      'When one tool is above another. overlap, the default: its whole interval is better. paired: its lead exceeds their margin on the same tasks.',
    ),
  show: choice(SHOW)
    .optional()
    .describe('ranks, the default: tied tools share a rank. positions: each has its position and a range.'),
};

export interface Ranking {
  ties: (typeof TIES)[number];
  show: (typeof SHOW)[number];
}

/** Of a methodology, a board or a published record, any of which may lack the fields. */
export function rankingOf({
  ties = 'overlap',
  show = 'ranks',
}: { [Field in keyof Ranking]?: Ranking[Field] | undefined }): Ranking {
  return { ties, show };
}
