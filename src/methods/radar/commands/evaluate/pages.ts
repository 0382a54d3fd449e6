/** The pages that evaluations quote. They are read and kept as the monitor reads and keeps any other. */
import type { Day } from '../../../../base/day.ts';
import { SNAPSHOTS } from '../../../../core/dataset/schema/citation.ts';
import { hostKey, Crawler } from '../../../../services/http/crawler.ts';
import { Archive } from '../../../../services/monitor/archive.ts';
import { CheckFailure, savedPage } from '../../../../services/monitor/capture.ts';
import { pageAddress } from '../../../../services/monitor/history.ts';
import {
  failureMessage,
  requestOptionsOf,
  readPage,
  type ReadOptions,
} from '../../../../services/monitor/read-page.ts';
import type { PageText } from '../../../../services/monitor/text/quotes.ts';
import type { Piece } from '../../evidence/evaluation.ts';
import type { Desk, Outcome } from '../desk.ts';

export interface Snapshot {
  snapshot: string;
  sha256: string;
  /** The last day on which the page had this text. */
  seen: Day;
  page: PageText;
}

export class Pages {
  readonly #desk: Desk;
  readonly #archive: Archive;
  readonly #visitors = new Map<string, Crawler>();

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#archive = new Archive(desk.dataset);
  }

  /** Fetches a page, or takes a saved copy, and archives it. Throws a CheckFailure if it cannot be read. */
  async read(url: string, options: ReadOptions, day = this.#desk.today): Promise<Snapshot> {
    const address = pageAddress(url);
    const host = hostKey(new URL(address));
    if (!this.#visitors.has(host))
      this.#visitors.set(host, new Crawler(requestOptionsOf(this.#desk.dataset.config.value, options)));
    const capture = options.file ? savedPage(options.file) : await this.#visitors.get(host)!.capture(address);
    const page = readPage(capture, this.latest(url)?.page, [], options);
    const sighting = this.#archive.add(address, page, capture, day);
    const { snapshot, sha256 } = sighting;
    return { snapshot, sha256, seen: day, page: this.#archive.textOf(sighting) ?? page };
  }

  latest(url: string): Snapshot | undefined {
    const sighting = this.#archive.latest(pageAddress(url));
    const page = this.#archive.textOf(sighting);
    return (
      sighting &&
      page && { snapshot: sighting.snapshot, sha256: sighting.sha256, seen: sighting.last_seen, page }
    );
  }

  /** A person gives an address and a quote. The newest snapshot of that address is what they cite. */
  cited(piece: Piece): Piece {
    const found = piece.url && piece.quote && !piece.snapshot ? this.latest(piece.url) : undefined;
    if (!found) return piece;
    const { snapshot, sha256, page } = found;
    return { ...piece, quote: spelledAsIn(piece.quote!, page) ?? piece.quote, snapshot, sha256 };
  }
}

/** The page's own spelling of a quote, which is what `check` holds it to. Nothing if it is not there. */
export function spelledAsIn(quote: string, page: PageText): string | undefined {
  const [place] = page.placesOf(quote);
  return place && page.wordsAt(place);
}

export async function archivePage(desk: Desk, url: string, options: ReadOptions, day: Day): Promise<Outcome> {
  try {
    const { snapshot } = await new Pages(desk).read(url, options, day);
    return {
      lines: [`Its text is in ${SNAPSHOTS}/${snapshot}. A draft can now quote ${url}.`],
      failures: [],
    };
  } catch (error) {
    if (!(error instanceof CheckFailure)) throw error;
    return { lines: [], failures: [failureMessage(url, options, error)] };
  }
}
