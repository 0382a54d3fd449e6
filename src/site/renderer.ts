/** Renders a page's outline as HTML. It needs little of the site, so that it can run in a worker thread. */
import { closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { renderPage } from '../pages/render.ts';
import type { Store } from '../store/store.ts';
import type { Frame, Outline } from '../views/page.ts';
import { runTasksReader } from '../views/runs/run-tasks.ts';
import type { StoredFiles } from '../views/runs/stored-files.ts';
import { underBase } from './links.ts';

export interface RendererOptions {
  root: string;
  base: string;
  frame: Frame;
  storedFiles: StoredFiles;
}

export type Renderer = (outline: Outline) => Promise<string>;

export function createRenderer(store: Store, { root, base, frame, storedFiles }: RendererOptions): Renderer {
  const tasksOf = runTasksReader(store, storedFiles, (path, bytes) => readStart(join(root, path), bytes));
  return async (outline) => {
    const page = outline.kind === 'run' ? { ...outline, tasks: tasksOf(outline.part) } : outline;
    return underBase(await renderPage(frame, page), base);
  };
}

function readStart(path: string, bytes: number): Uint8Array {
  const buffer = Buffer.alloc(bytes);
  const descriptor = openSync(path, 'r');
  try {
    return buffer.subarray(0, readSync(descriptor, buffer));
  } finally {
    closeSync(descriptor);
  }
}
