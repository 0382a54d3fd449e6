import { range } from 'd3-array';
import { own } from '../../../../base/collections.ts';
import { humanised } from '../../../../base/wording.ts';
import { ofMethod } from '../../../../core/dataset/of-method.ts';
import type { Redaction } from '../../../../core/dataset/redaction/redaction.ts';
import { address, type Link } from '../../../../ui/views/addresses.ts';
import type { LabCatalogue } from '../../evidence/catalogue.ts';
import { RUNS } from '../../evidence/read-runs.ts';
import { mayBeStored } from '../../evidence/schema/media.ts';
import { sourceNumber } from '../../evidence/source-scale.ts';
import type { StoredRun } from '../../evidence/store/runs.ts';
import type { LabBoard } from '../../scoring/published.ts';
import { configurationOf } from '../phrases.ts';
import { creditsOf, normalizationText, type Credit } from '../sources.ts';
import type { RunPart } from './run-tasks.ts';

export interface RunView {
  id: string;
  tool: Link;
  date: string;
  configuration: string;
  details: [name: string, value: string][];
  credits: Credit[];
  countsFor: Link[];
  withdrawals: string[];
  pages: (Link & { isCurrent: boolean })[];
  files: { name: string; sha256: string; href: string | null; notice: string | null }[];
}

/** Results and ratings are published in the database, cut at the site's date, and not as files. */
export function isPublishedFile(name: string): boolean {
  return name !== 'results.jsonl' && !name.startsWith('ratings/');
}

export function runView(
  { run, page, files, storedFiles }: RunPart,
  pageCount: number,
  { tools, boardsOf, corrections }: LabCatalogue,

  redactions: ReadonlyMap<string, Redaction>,
): RunView {
  return {
    id: run.id,
    tool: { text: tools.get(run.tool)!.name, href: address.tool(run.tool) },
    date: run.date,
    configuration: configurationOf(run),
    details: [
      ['Model', run.model ?? 'not stated'],
      ['Plan', run.plan ?? 'not stated'],
      ...sourceDetails(run),
      ...Object.entries(run.environment).map(([name, value]): [string, string] => [
        humanised(name),
        typeof value === 'string' ? value : JSON.stringify(value),
      ]),
    ],
    withdrawals: corrections
      .filter(({ withdraws }) => withdraws.includes(run.id))
      .map(({ date, reason }) => `Withdrawn on ${date}: ${reason}`),
    credits: creditsOf(run.source ? [run.source] : []),
    countsFor: ofMethod<LabBoard>(boardsOf(run.tool), 'lab')
      .filter((board) => own(board.evidence, run.tool)?.runs.includes(run.id))
      .map(({ job, name }) => ({ text: name, href: address.job(job) })),
    pages:
      pageCount === 1
        ? []
        : range(1, pageCount + 1).map((n) => ({
            text: String(n),
            href: address.run(run.id, n),
            isCurrent: n === page,
          })),
    files: [...files]
      .filter(([name]) => !name.startsWith('outputs/'))
      .map(([name, sha256]) => {
        const path = `${RUNS}/${run.id}/${name}`;
        const redaction = redactions.get(path);
        const href =
          storedFiles.get(path)?.href ?? (isPublishedFile(name) ? address.evidence(name, sha256) : null);
        return redaction
          ? { name, sha256, href: null, notice: noticeOn(name, redaction) }
          : { name, sha256, href, notice: null };
      }),
  };
}

function noticeOn(name: string, { date, reason }: Redaction): string {
  return `${mayBeStored(name) ? 'Redacted' : 'Text in it was redacted'} on ${date}: ${reason}`;
}

function sourceDetails({ source }: StoredRun): RunView['details'] {
  if (source === null) return [];
  const details: RunView['details'] = [['Imported as', source.format]];
  if (source.total !== undefined)
    details.push(['Total in the source', String(sourceNumber(source.total, source))]);
  if (source.normalization) details.push(['Compared under', normalizationText([source.normalization])]);
  return details;
}
