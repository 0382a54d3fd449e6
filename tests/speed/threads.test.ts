/** Threads run compiled code, so these tests use lib/. */
import { once } from 'node:events';
import { expect, it } from 'vitest';
import { startHelpers } from '../../lib/ledger/score-threads.js';
import { renderPage } from '../../lib/pages/render.js';
import { RenderThread } from '../../lib/site/render-thread.js';
import { openSite } from '../../lib/site/site.js';
import { Folder } from '../support/folder.ts';

it('scores in a helper thread the very boards that it scores here', async () => {
  const { store, asOf, boards } = await new Folder('demo').score();
  const [{ worker, port }] = startHelpers(store, asOf, 1).helpers;
  const delivered = [];
  port.on('message', ([index, board]) => (delivered[index] = board));
  await Promise.all([once(worker, 'exit'), once(port, 'close')]);
  expect(boards.length).toBeGreaterThan(1);
  expect(JSON.stringify(delivered)).toBe(JSON.stringify(boards));
});

it('renders in a thread the very pages that it renders here, and hands back those that it cannot', async () => {
  const data = new Folder('demo').write('content/index.mdx', 'Today: <Leader job="notes.batch" />\n');
  const orders = [];
  const { resources } = await openSite({ root: data.root }, async (...order) => (orders.push(order), ''));
  for (const [address, { make }] of resources) if (address.endsWith('/')) await make();
  expect(orders.length).toBeGreaterThan(30);

  const thread = new RenderThread();
  try {
    for (const order of orders) expect(await thread.render(...order)).toBe(await renderPage(...order));
    const [[frame, page]] = orders;
    expect(await thread.render(frame, { ...page, cannotBeSent: () => 1 })).toBeNull();
    expect(await thread.render(frame, { kind: 'job' })).toBeNull();
  } finally {
    await thread.stop();
  }
  expect(await thread.render(...orders[0])).toBeNull();
});
