/** An invented vendor's site on this machine, and a dataset that cites it. */
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { METHODS } from '../../src/methods/index.ts';
import { checkPages, pagesToCheck } from '../../src/methods/lab/facts/check-pages.ts';
import { openCatalogue } from '../../src/methods/lab/facts/open-catalogue.ts';
import { Board, checked } from '../support/dataset.ts';
import { sha256 } from '../support/folder.ts';

/** `pages` maps a path to HTML, or to a function that answers. It may be changed at any time. */
export async function startVendor(pages = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ path: request.url, agent: request.headers['user-agent'] });
    const page = pages[request.url];
    if (typeof page === 'function') page(response);
    else response.writeHead(page === undefined ? 404 : 200, { 'content-type': 'text/html' }).end(page);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return { pages, requests, url: `http://127.0.0.1:${server.address().port}` };
}

export const PRIVACY = [
  'Privacy at Acme',
  'We never train on your recordings.',
  'Questions go to the front desk of our office, which is open on most days of the working week, and on some others too.',
  'A data processing agreement is available.',
];
export const PRICING = [
  'Pro',
  '$10',
  'Every plan comes with all the usual things, and with a good many others that nobody has ever asked us for at all.',
  'Team',
  '$40 a month',
];
export const html = (lines) =>
  `<!doctype html><title>Acme</title>${lines.map((line) => `<p>${line}</p>`).join('')}`;

export const RUBRIC = { training: { never: 2, used: 0 }, gdpr: { dpa: 1 }, audit: { soc2: 1 } };

export function rubricBoard(category = {}) {
  return new Board({
    dimensions: { accuracy: { name: 'Accuracy' }, other: { name: 'Privacy', rubric: RUBRIC } },
    category: { weights: { accuracy: 9, other: 1 }, ...category },
  });
}

/** The tool `a`, tested on the plan "pro", with three facts and two prices that were read on 2026-01-01. */
export function citingBoard(site) {
  const board = rubricBoard().run('a', checked([1, 0.5, 1]));
  const cite = (name, lines) => {
    const text = `${lines.join('\n')}\n`;
    board.write(`data/monitor/snapshots/${name}/first.txt`, text);
    return {
      url: `${site}/${name}`,
      date: '2026-01-01',
      snapshot: `${name}/first.txt`,
      sha256: sha256(text),
    };
  };
  const [privacy, pricing] = [cite('privacy', PRIVACY), cite('pricing', PRICING)];
  const facts = [
    { item: 'training', answer: 'never', quote: PRIVACY[1] },
    { item: 'gdpr', answer: 'dpa', quote: PRIVACY[3] },
    { item: 'audit', answer: 'not_stated' },
  ];
  const prices = [
    { plan: 'Pro', usd: 10, per: 'month', quote: 'Pro $10', ...pricing },
    { plan: 'Team', usd: 40, per: 'month', quote: '$40 a month', ...pricing },
  ];
  return board.tool('a', { prices }).write('data/facts/a.yaml', {
    facts: facts.map((fact) => ({ dimension: 'other', ...fact, ...privacy })),
  });
}

export async function watchedVendor() {
  const vendor = await startVendor({ '/privacy': html(PRIVACY), '/pricing': html(PRICING) });
  return { ...vendor, board: citingBoard(vendor.url) };
}

/** What `monitor` does, on a day of the test's choosing. Reports are by the page's path. */
export async function monitor(board, day, { url, ...options } = {}) {
  const { dataset, catalogue } = await openCatalogue(board.root, METHODS, day);
  const pages = pagesToCheck(dataset, catalogue, [], url);
  const reports = await checkPages(dataset, pages, {
    url,
    day,
    timeout: 60,
    delay: 0,
    onPage() {},
    ...options,
  });
  return Object.fromEntries(reports.map((report) => [new URL(report.url).pathname.slice(1), report]));
}
