/** An invented lab. Its raters are scripts, and so are their ratings. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { today } from '../../src/base/day.ts';
import { chooseStrategy } from '../../src/methods/lab/harness/dispatch.ts';
import { planRun } from '../../src/methods/lab/harness/plan.ts';
import { closeRound } from '../../src/methods/lab/rating/close.ts';
import { exportBlind } from '../../src/methods/lab/rating/export.ts';
import { importRatings } from '../../src/methods/lab/rating/import.ts';
import { roundReport } from '../../src/methods/lab/rating/report.ts';
import { readRound } from '../../src/methods/lab/rating/round.ts';
import { tallyRound } from '../../src/methods/lab/rating/tally.ts';
import { Board } from '../support/dataset.ts';
import { sha256 } from '../support/folder.ts';
import { KEY } from '../support/providers.ts';

process.env.LAB_TEST_KEY = KEY;

export const ROUND = 'private/rounds/open/job';
export const REFERENCES = [3, 4, 6, 7, 8];
export const CLARITY = {
  dimension: 'quality',
  description: 'How clear is it?',
  scale: { 1: 'Unreadable.', 7: 'Usable as it is.', 10: 'Nothing to add.' },
};
export const TOKEN_PRICES = [
  { usd: 2, buys: { count: 1e6, unit: 'input_tokens' } },
  { usd: 10, buys: { count: 1e6, unit: 'output_tokens' } },
];

export const ffmpeg = (...args) =>
  execaSync('ffmpeg', ['-v', 'error', '-y', ...args], { encoding: 'buffer' }).stdout;

/** Every file below a folder, as text in which each byte is one character. */
export function bytesUnder(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return new Map(paths.map((path) => [path, readFileSync(join(folder, path), 'latin1')]));
}

/** The files whose name or bytes hold one of the words, in any case, as UTF-8 or UTF-16. */
export function filesHolding(folder, words) {
  const spellings = words.flatMap((word) =>
    ['utf8', 'utf16le'].map((encoding) => Buffer.from(word.toLowerCase(), encoding).toString('latin1')),
  );
  const holds = (text) => spellings.some((word) => text.toLowerCase().includes(word.toLowerCase()));
  return [...bytesUnder(folder)].filter(([path, bytes]) => holds(path) || holds(bytes)).map(([path]) => path);
}

export class Lab extends Board {
  /** `server` is always one that the test started. */
  apiTool(id, server, api = {}, { prices = TOKEN_PRICES, ...more } = {}) {
    const settings = {
      provider: 'openai',
      model: id,
      key_env: 'LAB_TEST_KEY',
      max_tokens: 1000,
      ...api,
      url: server.url,
    };
    return this.tool(id, { api: settings, prices: this.prices(prices), ...more });
  }

  prices(list) {
    this.write('data/monitor/snapshots/prices.txt', 'Invented prices.');
    const source = {
      url: 'https://tool.example/',
      date: '2026-01-01',
      snapshot: 'prices.txt',
      sha256: sha256('Invented prices.'),
    };
    return list.map((price) => ({ plan: 'pro', per: 'month', quote: 'Invented', ...source, ...price }));
  }

  async measure(tool, options = {}) {
    const plan = planRun(await this.load(), { tool, job: 'job', repetitions: 1, ...options });
    return chooseStrategy(plan, options).measure({
      date: today(),
      signal: new AbortController().signal,
      onResult() {},
    });
  }

  /** Adds a pending run without the harness. `outputs` has a file's name and content for each task. */
  pending(tool, outputs, more = {}) {
    const id = `2026-01-01-${tool}`;
    const results = outputs.map(([name], index) => ({
      task: `t${index + 1}`,
      repetition: 1,
      outcome: 'ok',
      output: `outputs/${name}`,
    }));
    this.run(tool, results, {
      files: Object.fromEntries(outputs.map(([name, content]) => [`outputs/${name}`, content])),
      ...more,
    });
    for (const name of Object.keys(this.hashes(`data/test_runs/${id}`)))
      this.write(`private/pending/${id}/${name}`, readFileSync(this.path(`data/test_runs/${id}/${name}`)));
    this.remove(`data/test_runs/${id}`);
    return this.write(
      `data/pending/${id}.json`,
      JSON.stringify({ id, manifest_sha256: sha256(this.read(`private/pending/${id}/manifest.json`)) }),
    );
  }

  panel() {
    for (const score of REFERENCES)
      this.write(`private/calibration/${score}.txt`, `Example ${'*'.repeat(score)}`);
    const examples = REFERENCES.map((score) => ({
      task: 't1',
      criterion: 'clarity',
      output: `${score}.txt`,
      score,
    }));
    return this.write('private/calibration/things.yaml', { examples }).write('private/raters.yaml', {
      raters: [
        { id: 'r1', name: 'Scripted Firstrater', expert_in: ['things'] },
        { id: 'r2', name: 'Scripted Secondrater' },
        { id: 'r3', name: 'Scripted Thirdrater' },
        { id: 'j1', name: 'invented-judge-1', llm_judge: true },
      ],
    });
  }

  export = async (request = {}) => exportBlind(await this.load(), { job: 'job', ...request }, today());
  import = async (...paths) => importRatings(await this.load(), paths.map(this.path), today());
  report = async () => roundReport(tallyRound(await this.load(), 'job', today()));
  key = (rater) => readRound(this.root, 'job').keys.findLast((key) => key.rater === rater);

  async close(force = false) {
    const dataset = await this.load();
    return closeRound(dataset, tallyRound(dataset, 'job', today()), today(), force);
  }

  /** Writes the file that a rater sends back for their newest pack. `rate` gives a score, or a score and a rationale. */
  answer(rater, rate, { ties = 'none', offBy = [] } = {}) {
    const { items, calibration } = this.key(rater);
    const rows = [
      ['item', 'criterion', 'rater', 'score', 'rationale'],
      ['declaration', 'ties', rater, '', ties],
      ...calibration.map(({ id, criterion, reference }, index) => [
        id,
        criterion,
        rater,
        reference + (offBy[index] ?? 0),
        '',
      ]),
      ...items.flatMap((item) =>
        item.criteria.map((name) => [item.id, name, rater, ...[rate(item, name), ''].flat().slice(0, 2)]),
      ),
    ];
    this.write(`private/${rater}.csv`, rows.map((row) => row.join(',')).join('\n'));
    return `private/${rater}.csv`;
  }
}
