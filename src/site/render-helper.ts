/** The thread that `render-thread.ts` starts. */
import { parentPort } from 'node:worker_threads';
import { renderPage } from '../pages/render.ts';
import type { Order, Reply } from './render-thread.ts';

parentPort!.on('message', async ([id, frame, page]: Order) => {
  const html = await renderPage(frame, page).catch(() => null);
  parentPort!.postMessage([id, html] satisfies Reply);
});
