import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { METHODS } from '../../src/methods/index.ts';
import { loadContext } from '../../src/methods/radar/commands/context.ts';
import { Folder } from '../support/folder.ts';

export const METHODOLOGY = 'lab/methodologies/radar-1.0.yaml';
export const TODAY = '2026-12-10';
export const QUICK = { timeout: 10, delay: 0 };
export const DIMENSIONS = ['autonomy', 'integration', 'context', 'compliance', 'viability', 'interface'];

/** The template's methodology, with these tools and no evidence. */
export function bareRadar(tools = ['oak']) {
  const data = new Folder('radar');
  data.remove('data');
  for (const id of tools)
    data.write(`data/tools/${id}.yaml`, { name: id, vendor: `${id} Ltd`, categories: ['development'] });
  return data;
}

export const at = (data, work, day = TODAY) => loadContext(data.root, METHODS, day).then(work);

export async function standing(data, tool, asOf) {
  return (await data.score(asOf)).boards[0].standings.find((one) => one.tool === tool);
}

export const axis = (of, id) => of.axes.find((one) => one.id === id);

/** A draft by a person, on hands-on tests, which need no snapshot. */
export function handDraft(tool, scores, more = {}) {
  return {
    tool,
    methodology: 'radar-1.0',
    date: TODAY,
    author: 'Example Author',
    summary: 'Invented.',
    scores: Object.fromEntries(
      DIMENSIONS.map((id, index) => [id, { score: scores[index], rationale: 'Invented.' }]),
    ),
    evidence: DIMENSIONS.map((dimension) => ({
      dimension,
      kind: 'hands_on',
      date: more.date ?? TODAY,
      source: 'Trial',
      note: 'It ran.',
    })),
    ...more,
  };
}

/** `answer` gets each request's URL and headers, and gives `{status, headers, body}`. */
export async function serve(answer) {
  const requests = [];
  const server = createServer((incoming, outgoing) => {
    const url = new URL(incoming.url, `http://${incoming.headers.host}`);
    requests.push({ url, headers: incoming.headers, at: Date.now() });
    const { status = 200, headers = {}, body = '' } = answer(url, requests.length) ?? { status: 404 };
    outgoing.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}
