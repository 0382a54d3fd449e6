import type { Day } from '../../../base/day.ts';
import { sha256 } from '../../../base/digest.ts';
import type { Run } from '../evidence/files.ts';
import type { Rating } from '../evidence/schema/run.ts';

/**
 * A later ratings file, named for its date and hash. Of two on one date the later name wins, so a
 * criterion that is rated again that day needs a higher hash. A blank last line is varied to get one.
 */
export function ratingsFile(
  { files }: Pick<Run, 'files'>,
  ratings: readonly Rating[],
  date: Day,
): { name: string; content: string } {
  const lines = ratings.map((rating) => `${JSON.stringify({ ...rating, date })}\n`).join('');
  const sameDay = [...files.keys()].filter((name) =>
    new RegExp(`^ratings/${date}-[0-9a-f]+\\.jsonl$`).test(name),
  );
  for (let tries = 0; ; tries++) {
    const content =
      tries === 0 ? lines : `${lines}${tries.toString(2).replaceAll('0', ' ').replaceAll('1', '\t')}\n`;
    const name = `ratings/${date}-${sha256(content).slice(0, 12)}.jsonl`;
    if (sameDay.every((earlier) => name > earlier)) return { name, content };
  }
}
