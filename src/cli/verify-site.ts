/** Verifies a site in a process that has limits of time and memory, and words what it found. */
import { tmpdir } from 'node:os';
import { extname } from 'node:path';
import { execaNode } from 'execa';
import { UserError, type Problem } from '../base/problem.ts';
import { withStaging } from '../base/safe-write.ts';
import { counted, listed } from '../base/wording.ts';
import { EDITIONS } from '../core/dataset/edition-ids.ts';
import { siteAddress } from '../services/http/site-client.ts';
import { REMOTE_LIMITS, type RemoteLimits } from '../site/remote/limits.ts';
import type { VerifiedSite } from '../site/remote/verify-site.ts';

export type Outcome = { verified: VerifiedSite } | { problems: Problem[] } | { failure: string };

const PROCESS = new URL(`./verify-site-process${extname(import.meta.url)}`, import.meta.url);
const MAX_PROBLEMS = 50;
const MAX_LINE = 1000;
/** What the checks of a clone tell an editor to do. A reader has no file to restore. */
const ADVICE = / (What was published|Evidence) never changes: .*$/;

/** Gives the lines to print, or throws what is wrong. */
export async function verifySiteLines(
  typed: string,
  since: string | undefined,
  limits: RemoteLimits = REMOTE_LIMITS,
): Promise<string[]> {
  const url = siteAddress(typed);
  const { ipcOutput, timedOut } = await withStaging(tmpdir(), (folder) =>
    execaNode(PROCESS, {
      ipcInput: { url: url.href, since, folder, limits },
      nodeOptions: [`--max-old-space-size=${limits.heapMebibytes}`],
      stdio: ['ignore', 'ignore', process.env.LEDGERBOARD_DEBUG ? 'inherit' : 'ignore'],
      timeout: 1000 * limits.totalSeconds,
      killSignal: 'SIGKILL',
      reject: false,
    }),
  );
  const stopped = timedOut
    ? `It took longer than ${limits.totalSeconds} s, which is the limit.`
    : `The check broke off. It may have needed more than ${limits.heapMebibytes} MiB of memory, which is the limit.`;
  const outcome = (ipcOutput[0] as Outcome | undefined) ?? { failure: stopped };
  if ('verified' in outcome) return linesOf(outcome.verified, since).map(asText);
  if ('failure' in outcome) throw new UserError(`${asText(outcome.failure)}\nThe site is not verified.`);

  const lines = outcome.problems.slice(0, MAX_PROBLEMS).map(({ path, message }) => {
    const address = path.startsWith(EDITIONS) ? path.slice('data/'.length) : path.slice(1);
    return asText(`${url.href}${address}: ${message.replace(ADVICE, '')}`);
  });
  const total = `${counted(outcome.problems.length, 'problem')} found. If the site was being deployed just now, try again.`;
  throw new UserError(`${lines.join('\n')}\n\n${total}`);
}

/** A site's words stay on their line: they can neither start one that reads as ours, nor reorder it. */
function asText(line: string): string {
  return line.slice(0, MAX_LINE).replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\uFFFD');
}

function linesOf(site: VerifiedSite, since: string | undefined): string[] {
  const { editions, asOf, builtBy, recomputed, skipped, revised, compared, previews, redacted } = site;
  const newest = editions.at(-1);
  const kept = editions.find(({ sha256 }) => sha256 === since);
  return [
    newest
      ? `The chain of ${counted(editions.length, 'edition')} is whole. The newest is ${newest.id}, SHA-256 ${newest.sha256}.`
      : 'Nothing has been published yet, so every board is a preview.',
    kept && `It still holds the edition ${kept.id}, SHA-256 ${kept.sha256}.`,
    newest &&
      (recomputed === null
        ? `No record was recomputed: the site speaks for ${asOf}, so its database lacks the evidence of the newest edition.`
        : `${counted(recomputed, 'record follows', 'records follow')} from the evidence in the site's database.`),
    skipped.length > 0 && `Not recomputed, because their inputs were edited since: ${listed(skipped, 10)}.`,
    revised &&
      `Not recomputed in full, because an older revision of their method computed them: ${listed(revised.records, 10)}. They follow from the evidence in all that later revisions left alone. Ledgerboard ${revised.version} can recompute the rest.`,
    `${counted(compared, 'living page or download agrees', 'living pages and downloads agree')} with the database, as of ${asOf}.`,
    builtBy &&
      `Ledgerboard ${builtBy} built the site, so the figures of its boards were compared, and not their wording.`,
    newest && previews.length > 0 && `Shown as a preview, and in no edition yet: ${listed(previews, 10)}.`,
    redacted.length > 0 && `Redacted: ${listed(redacted, 10)}.`,
  ].filter((line) => typeof line === 'string');
}
