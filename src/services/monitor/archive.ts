/** Writes snapshots, and the monitor's own file. It touches no fact and no price. */
import { join, posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import { greatest } from 'd3-array';
import type { Day } from '../../base/day.ts';
import { canonicalJson, sha256 } from '../../base/digest.ts';
import { UsageError } from '../../base/problem.ts';
import { replaceFile } from '../../base/safe-write.ts';
import { citationsIn, type DatasetParts } from '../../core/dataset/parts.ts';
import { SNAPSHOTS, type Citation } from '../../core/dataset/schema/citation.ts';
import {
  htmlBeside,
  WATCHED_PAGES,
  type PageVersion,
  type WatchedPage,
} from '../../core/dataset/schema/watched-pages.ts';
import { Secrets } from '../secrets/secrets.ts';
import type { Capture } from './capture.ts';
import { pageAddress, PageHistory } from './history.ts';
import type { PageText } from './text/quotes.ts';

export class Archive {
  readonly history: PageHistory;
  readonly #root: string;
  readonly #pages: Record<string, WatchedPage>;
  readonly #cited: Citation[];

  constructor(dataset: DatasetParts) {
    this.history = new PageHistory(dataset);
    this.#root = dataset.scan.root;
    this.#pages = { ...dataset.watched?.value.pages };
    this.#cited = citationsIn(dataset);
  }

  textOf(version: PageVersion | undefined): PageText | undefined {
    return version && this.history.text(`${SNAPSHOTS}/${version.snapshot}`);
  }

  /** The last good snapshot, whether the monitor made it or a person did. */
  latest(url: string): PageVersion | undefined {
    return greatest(this.#known(url), ({ last_seen }) => last_seen);
  }

  /** Notes that the page had this text on a day. Files are written only for a text that it has never had. */
  add(url: string, page: PageText, capture: Capture, day: Day): PageVersion {
    const latest = this.latest(url);
    if (latest && day < latest.last_seen)
      throw new UsageError(`${url} was read on ${latest.last_seen}, which is after ${day}. Save it again.`);
    const hash = sha256(page.text);
    const isSame = (known: PageVersion): boolean =>
      known.sha256 === hash || this.textOf(known)?.letters === page.letters;
    const { texts } = this.history.page(url);
    const same = latest && isSame(latest) ? latest : this.#known(url).find(isSame);
    const files =
      same ?? this.#write(latest ? posix.dirname(latest.snapshot) : folderFor(url), page, capture, day);
    const first_seen = same && same === latest ? same.first_seen : day;
    const version = { ...files, first_seen, last_seen: day };
    const earlier = same && same === latest ? texts.filter((text) => text !== same) : texts;
    this.#save(url, { texts: [...earlier, version] });
    return version;
  }

  addFailure(url: string, reason: string, day: Day): Day {
    const { texts, failure } = this.history.page(url);
    const since = failure?.since ?? day;
    this.#save(url, { texts, failure: { since, last: day, reason: new Secrets().maskError(reason) } });
    return since;
  }

  /** The known versions of a page. Within one day, the later comes first. */
  #known(url: string): PageVersion[] {
    const cited = this.#cited
      .filter((citation) => pageAddress(citation.url) === url)
      .map(({ snapshot, sha256, date }) => ({
        snapshot,
        sha256,
        html_sha256: null,
        first_seen: date,
        last_seen: date,
      }));
    return [...cited, ...this.history.page(url).texts].toReversed();
  }

  #write(
    folder: string,
    { text }: PageText,
    { bytes, isHtml }: Capture,
    day: Day,
  ): Omit<PageVersion, `${string}_seen`> {
    // With the hash in the name, two pull requests of one day cannot claim the same file.
    const snapshot = posix.join(folder, `${day}-${sha256(text).slice(0, 12)}.txt`);
    const html = isHtml ? gzipSync(new Secrets().maskFile(bytes, 'The page'), { level: 9 }) : null;
    const path = (name: string): string => join(this.#root, SNAPSHOTS, name);
    if (html) replaceFile(path(htmlBeside(snapshot)), html);
    replaceFile(path(snapshot), text);
    return { snapshot, sha256: sha256(text), html_sha256: html && sha256(html) };
  }

  /** After each page and after its snapshots, so that a kill loses little and leaves nothing dangling. */
  #save(url: string, page: WatchedPage): void {
    this.#pages[url] = page;
    replaceFile(join(this.#root, WATCHED_PAGES), canonicalJson({ pages: this.#pages }));
  }
}

function folderFor(url: string): string {
  const { host, pathname } = new URL(url);
  const words = `${host.replace(/^www\./, '')}${pathname}`.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return `${words.join('-').slice(0, 60)}-${sha256(url).slice(0, 6)}`;
}
