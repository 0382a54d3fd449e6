/** Threads run compiled code, so these tests use lib/. */
import { once } from 'node:events';
import { expect, it } from 'vitest';
import { startHelpers } from '../../lib/ledger/score-threads.js';
import { PressThread } from '../../lib/site/press-thread.js';
import { pressOf } from '../../lib/site/press.js';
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
  const outlines = [];
  let here, thread;
  const { resources } = await openSite({ root: data.root, base: '/boards/' }, (...setup) => {
    [here, thread] = [pressOf(...setup), new PressThread(...setup)];
    return async (outline) => (outlines.push(outline), '');
  });
  try {
    for (const [address, { make }] of resources) if (address.endsWith('/')) await make();
    expect(outlines.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['directory', 'job', 'tool', 'run']),
    );

    for (const outline of outlines) expect(await thread.press(outline)).toBe(await here(outline));
    expect(await thread.press({ ...outlines[0], cannotBeSent: () => 1 })).toBeNull();
    expect(await thread.press({ kind: 'job' })).toBeNull();
  } finally {
    await thread.stop();
  }
  expect(await thread.press(outlines[0])).toBeNull();
});
