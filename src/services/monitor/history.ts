/** What the monitor has seen of each page, and what that means for a claim. */
import { max } from 'd3-array';
import type { Day } from '../../base/day.ts';
import { own } from '../../base/collections.ts';
import type { DatasetParts } from '../../core/dataset/parts.ts';
import { isWithheld } from '../../core/dataset/redaction/redaction.ts';
import { SNAPSHOTS } from '../../core/dataset/schema/citation.ts';
import type { WatchedPage } from '../../core/dataset/schema/watched-pages.ts';
import type { CitedPage } from '../../core/store/claims.ts';
import { PageText } from './text/quotes.ts';

export interface ClaimState {
  /** The last day on which the page was known to bear the claim out. */
  confirmedOn: Day;
  /** Since when the page has lacked the quote or, for a claim that has none, has had another text. */
  doubtedSince: Day | null;
  failure: WatchedPage['failure'];
}

/** One spelling for each page. A fragment is a place on a page, unless a script routes by it. */
export function pageAddress(url: string): string {
  const parsed = new URL(url);
  if (!/^#[!/]/.test(parsed.hash)) parsed.hash = '';
  return parsed.href;
}

export class PageHistory {
  /** The last day on which the monitor tried any page. */
  readonly lastDay: Day | undefined;
  readonly #dataset: Pick<DatasetParts, 'scan' | 'watched'>;
  readonly #until: Day | undefined;
  readonly #texts = new Map<string, PageText | undefined>();

  /** With `until`, what the monitor learned later is left out. */
  constructor(dataset: Pick<DatasetParts, 'scan' | 'watched'>, until?: Day) {
    // Keep only these two fields, so that the dataset's results can be freed.
    this.#dataset = { scan: dataset.scan, watched: dataset.watched };
    this.#until = until;
    const pages = Object.keys(dataset.watched?.value.pages ?? {}).map((url) => this.page(url));
    this.lastDay = max(pages, ({ texts, failure }) => failure?.last ?? texts.at(-1)?.last_seen);
  }

  page(url: string): WatchedPage {
    const page = own(this.#dataset.watched?.value.pages, pageAddress(url)) ?? { texts: [] };
    const until = this.#until;
    if (until === undefined) return page;
    const cut = (day: Day): Day => (day < until ? day : until);
    const { texts, failure } = page;
    return {
      texts: texts.flatMap((text) =>
        text.first_seen > until ? [] : { ...text, last_seen: cut(text.last_seen) },
      ),
      ...(failure && failure.since <= until && { failure: { ...failure, last: cut(failure.last) } }),
    };
  }

  /** By its path from the dataset's root. Nothing for one that was redacted. */
  text(path: string): PageText | undefined {
    if (!this.#texts.has(path)) {
      const bytes = this.#dataset.scan.files.get(path)?.bytes;
      this.#texts.set(path, bytes && new PageText(new TextDecoder().decode(bytes)));
    }
    return this.#texts.get(path);
  }

  stateOf(source: CitedPage): ClaimState {
    const { texts, failure } = this.page(source.url);
    const state: ClaimState = { confirmedOn: source.date, doubtedSince: null, failure };
    for (const { snapshot, sha256, first_seen, last_seen } of texts) {
      if (last_seen < source.date) continue;
      const holds = sha256 === source.sha256 || this.bearsOut(this.text(`${SNAPSHOTS}/${snapshot}`), source);
      if (holds) Object.assign(state, { confirmedOn: last_seen, doubtedSince: null });
      else if (holds === false) state.doubtedSince ??= max([first_seen, source.date])!;
    }
    return state;
  }

  /**
   * Whether a page still supports a claim, or undefined if that is unknown. A claim without a quote holds only
   * while the text is unchanged.
   */
  bearsOut(page: PageText | undefined, { quote, snapshot }: CitedPage): boolean | undefined {
    if (page === undefined || (quote !== null && isWithheld(quote))) return undefined;
    const cited = this.text(snapshot);
    if (cited?.letters === page.letters) return true;
    return quote === null ? cited && false : page.has(quote);
  }
}
