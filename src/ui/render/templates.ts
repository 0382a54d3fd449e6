import type { Store } from '../../core/store/store.ts';
import type { Page } from '../views/page.ts';

/** An Astro component, whatever its props. */
export type Template = (...props: never[]) => unknown;

/** By the `kind` of a page, or the `layout` of a section of a tool's page. No two methods may share a name. */
export type LayoutTable = Record<string, Template>;

export interface Templates {
  /** The URL of the module that exports it as `templates`, for worker threads. */
  url: string;
  /** A page's layout gets `page` and `asOf`, and the editor's prose as its slot. */
  layouts: LayoutTable;
  /** Gives a function that fills in a page just before it is rendered. That work is then spread over threads. */
  completer?: (store: Store, readStart: ReadStart) => (page: Page) => Page;
}

/** Reads at most so many bytes from the start of a file of the dataset. */
export type ReadStart = (path: string, bytes: number) => Uint8Array;
