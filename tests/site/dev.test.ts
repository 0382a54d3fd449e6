// @module-tag chromium
import { symlinkSync } from 'node:fs';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { sharedBrowser } from '../support/browser.ts';
import { ledgerboard, startServer } from '../support/cli.ts';
import { Board, checked } from '../support/dataset.ts';
import { Folder } from '../support/folder.ts';

const data = new Board().run('a', checked([1, 1, 1]));
const save = (words, path = 'about') =>
  data.write(`content/${path}.mdx`, `---\ntitle: About\n---\n${words}\n`);
const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });
const shows = (tab, words) =>
  eventually(async () => expect(await tab.locator('body').innerText()).toContain(words));

let browser, context, server;
beforeAll(async () => {
  save('First.').tool('b', { nmae: 'B' });
  data.editYaml('ledgerboard.yaml', (config) => (config.url = 'https://boards.example/sub/'));
  symlinkSync('someone@laptop.1234', data.path('content/.#about.mdx'));
  [browser, server] = await Promise.all([sharedBrowser(), startServer(['dev', '--root', data.root])]);
  // Tabs of one context share their six connections, as a person's do.
  context = await browser.newContext();
});
afterAll(() => server?.stop());

async function open(address) {
  const tab = await context.newPage();
  await tab.goto(server.url + address);
  return tab;
}

it('starts on a mistake, shows it, and goes on to the site under its base once it is mended', async () => {
  const tab = await open('');
  await shows(tab, 'data/tools/b.yaml:4');
  expect(server.errors()).toContain('data/tools/b.yaml:4');
  data.tool('b');
  await tab.waitForURL(`${server.url}sub/`);
  await tab.close();
});

it('reloads a tab that was still loading when the next save came', async () => {
  const tab = await context.newPage();
  await tab.route(
    /reload\.js/,
    async (route) => {
      save('Second.');
      await eventually(async () =>
        expect(await (await fetch(`${server.url}sub/about/`)).text()).toContain('Second.'),
      );
      await route.continue();
    },
    { times: 1 },
  );
  await tab.goto(`${server.url}sub/about/`, { waitUntil: 'commit' });
  await shows(tab, 'Second.');
  await tab.close();
});

it('serves and reloads eight tabs', async () => {
  const tabs = [];
  while (tabs.length < 8) tabs.push(await open('sub/about/'));
  save('Third.');
  for (const tab of tabs) await shows(tab, 'Third.');
  await Promise.all(tabs.map((tab) => tab.close()));
});

it('sees saves in a folder that is new, or was removed and made again', async () => {
  const tab = await open('sub/notes/one/');
  for (const words of ['Fourth', 'Fifth']) {
    save(`${words}.`, 'notes/one');
    await shows(tab, `${words}.`);
    save(`${words} again.`, 'notes/one');
    await shows(tab, `${words} again.`);
    data.remove('content');
  }
});

it('ends at once where there is no dataset, or its port is taken', async () => {
  const dev = (root, port) => ledgerboard(['dev', '--root', root, '--port', port]);
  expect((await dev(new Folder().root, '0')).stderr).toContain('it is no dataset');
  expect((await dev(data.root, new URL(server.url).port)).stderr).toContain('Cannot listen');
});
