import type { Prose } from '../dataset/dataset.ts';
import { oneDecimal } from '../dataset/wording.ts';
import type { AnyJobRecord } from '../ledger/records/job.ts';
import { address, type Link } from './addresses.ts';
import type { BoardView } from './board.ts';
import { viewsOf } from './methods.ts';

/** An editor's MDX, and what each of its components shows today. */
export interface ProseView {
  mdx: string;
  boards: Map<string, { board: BoardView | null; answer: Link }>;
  /** By job and tool, with a space between. */
  scores: Map<string, Link>;
}

export function proseView(
  { body, uses }: Prose,
  recordOf: (job: string) => AnyJobRecord | undefined,
  presentId: (tool: string) => string,
): ProseView {
  const view: ProseView = { mdx: body, boards: new Map(), scores: new Map() };
  for (const { job, tool } of uses.map(({ value }) => value)) {
    const record = recordOf(job);
    const href = record ? address.job(job) : '/';
    if (tool === undefined) {
      const answer = {
        text: record ? viewsOf(record.method).answer(record) : 'This job has no board today.',
        href,
      };
      view.boards.set(job, { board: record ? viewsOf(record.method).board(record, address) : null, answer });
      continue;
    }
    const standing = record?.standings.find((candidate) => candidate.tool === presentId(tool));
    let text = 'not yet tested';
    if (standing && standing.score !== null) {
      const caveats = [
        ...(standing.interval ? [standing.interval.map(oneDecimal).join('–')] : []),
        ...((standing.freshness ?? 'FRESH') === 'FRESH' ? [] : [standing.freshness]),
      ];
      text = oneDecimal(standing.score) + (caveats.length > 0 ? ` (${caveats.join(', ')})` : '');
    }
    view.scores.set(`${job} ${tool}`, { text, href });
  }
  return view;
}
