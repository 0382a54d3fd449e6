/** The pages, pictures and judges' text that living pages show, and that records only cite by hash. */
import { evidenceOfKey, inputKey } from '../../../core/ledger/input-keys.ts';
import { address } from '../../../ui/views/addresses.ts';
import type { SiteContext, SiteFile } from '../../../ui/views/method-views.ts';
import { pagePath, pagesOf, picturePath, picturesOf, type Records } from '../evidence/files.ts';
import type { ObservedPage } from '../evidence/observation.ts';
import { isSamePage, type PageKey, type RunPage } from '../evidence/run.ts';
import { readQuality } from '../evidence/tables.ts';
import type { QualityBoard } from '../scoring/published.ts';
import type { Shot } from './blocks.ts';
import { withdrawnIn, type Withdrawn } from './withdrawn.ts';

export interface PageAsset {
  seen: ObservedPage;
  browser: string;
  date: string;
  image: (alt: string) => Shot['image'];
  recording: string | null;
}

export class PageAssets {
  readonly records: Records;
  readonly withdrawn: Withdrawn;
  readonly #context: SiteContext;

  constructor(context: SiteContext) {
    this.records = readQuality(context.catalogue.store);
    this.withdrawn = withdrawnIn(context.catalogue);
    this.#context = context;
  }

  /** As published, where the pages' records are for display. */
  board(job: string): QualityBoard {
    return this.#context.catalogue.boards.find((board) => board.job === job) as QualityBoard;
  }

  /** An HTML page is served as plain text, so it never runs in the site's origin. */
  files(): SiteFile[] {
    const shown = <File extends { id: string }>(current: File[], withdrawn: File[]): File[] => [
      ...current,
      ...withdrawn.filter(({ id }) => this.#wasShown(id)),
    ];
    const runs = shown(this.records.runs, this.withdrawn.records.runs);
    const ids = new Set(runs.map(({ id }) => id));
    return [
      ...runs.flatMap(pagesOf),
      ...shown(this.records.observations, this.withdrawn.records.observations)
        .filter(({ run }) => ids.has(run))
        .flatMap((file) =>
          picturesOf(file).filter(({ index }) => this.#mayShow(file.run, file.pages[index]!)),
        ),
    ].flatMap(({ path, sha256 }): SiteFile[] => {
      const href = this.#hrefOf(path, sha256);
      return href === null ? [] : [[href, { path }]];
    });
  }

  source(run: string, page: RunPage): string | null {
    return this.#hrefOf(pagePath(run, page), page.sha256!);
  }

  sight(run: string, key: PageKey): PageAsset | undefined {
    const file = this.records.observations.findLast(
      (one) => one.run === run && one.pages.some((page) => isSamePage(page, key)),
    );
    if (!file) return undefined;
    const seen = file.pages.find((page) => isSamePage(page, key))!;
    const [src, recording] = [seen.screenshot, seen.recording].map((one) =>
      one && this.#mayShow(run, key) ? this.#hrefOf(picturePath(file.id, one.file), one.sha256) : null,
    );
    const { screenshot_width: width, screenshot_height: height } = file.render;
    return {
      seen,
      browser: file.browser,
      date: file.date,
      recording: recording ?? null,
      image: (alt) => (src ? { src, alt, width, height } : null),
    };
  }

  /** Whether an edition published this evidence before it was withdrawn. Its files then keep their addresses. */
  #wasShown(id: string): boolean {
    const correction = inputKey.correction(this.withdrawn.correctionOf(id).id);
    const first = this.#context.past.ledger.editions.find(({ inputs }) =>
      Object.keys(inputs).some((key) => evidenceOfKey(key)?.id === id),
    );
    return first !== undefined && !(correction in first.inputs);
  }

  /** Pictures of a redacted page are withheld too, since they show its content. */
  #mayShow(run: string, page: PageKey): boolean {
    return !this.#context.redactions.has(pagePath(run, page));
  }

  #hrefOf(path: string, sha256: string): string | null {
    return this.#context.redactions.has(path) ? null : address.evidence(path, sha256);
  }
}

export function withoutPicture(sight: PageAsset | undefined): string {
  if (!sight) return 'not observed';
  const { screenshot, ending } = sight.seen;
  if (screenshot) return 'redacted';
  return ending === 'observed' ? 'no screenshot was taken' : `it ${ending} before a screenshot`;
}
