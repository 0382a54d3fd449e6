import { group } from 'd3-array';
import pLimit from 'p-limit';
import type { Day } from '../../../base/day.ts';
import { sortedUnique } from '../../../base/collections.ts';
import { UserError } from '../../../base/problem.ts';
import { findTool } from '../../../core/dataset/dataset.ts';
import { redactedPaths } from '../../../core/dataset/parts.ts';
import { SNAPSHOTS } from '../../../core/dataset/schema/citation.ts';
import type { PageVersion } from '../../../core/dataset/schema/watched-pages.ts';
import { hostKey, Crawler } from '../../../services/http/crawler.ts';
import { Archive } from '../../../services/monitor/archive.ts';
import { CheckFailure, MONITOR_LIMITS, savedPage } from '../../../services/monitor/capture.ts';
import { pageAddress } from '../../../services/monitor/history.ts';
import {
  failureMessage,
  requestOptionsOf,
  readPage,
  type ReadOptions,
} from '../../../services/monitor/read-page.ts';
import type { ChangedPassage } from '../../../services/monitor/text/passages.ts';
import type { LabCatalogue } from '../evidence/catalogue.ts';
import type { LabDataset } from '../evidence/files.ts';
import { claimsOf, watchedTools, type Claim } from './claims.ts';
import { findingsOn, type ClaimFinding } from './findings.ts';

export type PageReport = { url: string } & (
  | { outcome: 'failed'; reason: string; since: Day }
  | {
      outcome: 'new' | 'changed' | 'unchanged';
      text: PageVersion;
      passages: ChangedPassage[];
      findings: ClaimFinding[];
    }
);

/** The pages to check, in order, each with every claim that cites it. */
export function pagesToCheck(
  dataset: LabDataset,
  catalogue: LabCatalogue,
  tools: readonly string[],
  url: string | undefined,
): Map<string, Claim[]> {
  const named = tools.map((tool) => findTool(dataset, tool).id);
  const claims = sortedUnique([...watchedTools(catalogue), ...named]).flatMap((tool) =>
    claimsOf(tool, catalogue),
  );
  const byPage = group(claims, (claim) => pageAddress(claim.url));
  const asked = claims.filter(({ tool }) => named.length === 0 || named.includes(tool));
  const urls = sortedUnique((url === undefined ? asked.map((claim) => claim.url) : [url]).map(pageAddress));
  return new Map(urls.map((page) => [page, byPage.get(page) ?? []]));
}

export async function checkPages(
  dataset: LabDataset,
  pages: Map<string, Claim[]>,
  options: ReadOptions & { url?: string | undefined; day: Day; onPage: () => void },
): Promise<PageReport[]> {
  const archive = new Archive(dataset);
  const redacted = redactedPaths(dataset);
  const { day, file } = options;

  const check = async (url: string, crawler: Crawler): Promise<PageReport> => {
    const claims = pages.get(url)!;
    const latest = archive.latest(url);
    const previous = archive.textOf(latest);
    try {
      if (latest && redacted.has(`${SNAPSHOTS}/${latest.snapshot}`) && options.url === undefined)
        throw new CheckFailure(
          'Its last snapshot is redacted, so it is archived again only if --url names it.',
        );
      const capture = file === undefined ? await crawler.capture(url) : savedPage(file);
      const page = readPage(
        capture,
        previous,
        claims.flatMap(({ quote }) => quote ?? []),
        options,
      );
      const text = archive.add(url, page, capture, day);
      const outcome = !latest ? 'new' : latest.sha256 === text.sha256 ? 'unchanged' : 'changed';
      return { url, outcome, text, ...findingsOn(page, previous, claims, archive.history) };
    } catch (error) {
      if (!(error instanceof CheckFailure)) throw error;
      // A wrong file, or an address that nothing cites, is the user's mistake, and is not recorded in the page's
      // history.
      if (file !== undefined || !latest) throw new UserError(failureMessage(url, options, error));
      return {
        url,
        outcome: 'failed',
        reason: error.message,
        since: archive.addFailure(url, error.message, day),
      };
    }
  };

  const reports = new Map<string, PageReport>();
  const hosts = group(pages.keys(), (url) => hostKey(new URL(url)));
  const visit = async (urls: string[]): Promise<void> => {
    const crawler = new Crawler(requestOptionsOf(dataset.config.value, options));
    for (const url of urls) {
      reports.set(url, await check(url, crawler));
      options.onPage();
    }
  };
  const limit = pLimit(MONITOR_LIMITS.hostsAtOnce);
  await Promise.all([...hosts.values()].map((urls) => limit(visit, urls)));
  return [...pages.keys()].map((url) => reports.get(url)!);
}
