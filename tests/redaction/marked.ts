/** An invented dataset of all three methods, with a marker in every kind of free text and file of evidence. */
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parse } from 'yaml';
import { approvalDigest } from '../../src/methods/radar/evidence/evaluation.ts';
import { REPOSITORY } from '../support/cli.ts';
import { Board } from '../support/dataset.ts';
import { jsonLines, sha256 } from '../support/folder.ts';

export const DAY = '2026-12-01';
export const RUN = 'data/test_runs/2026-11-20-wren';

/** A place whose name starts with "kept" is never redacted. */
const mark = (place) => `zqmark${place}`;

/** The places whose markers are in the bytes or the name of any file below a folder, gzipped or not. */
export function markedIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((one) => one.isFile());
  const found = files.flatMap(({ parentPath, name }) => {
    const bytes = readFileSync(`${parentPath}/${name}`);
    const plain = bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes;
    return [...`${name} ${plain.toString('latin1')}`.matchAll(/zqmark([a-z]+)_/gi)].map(([, place]) => place);
  });
  return [...new Set(found)].sort();
}

export class Marked extends Board {
  planted = new Set();
  /** What the correction lists, and of that what is deleted. */
  redacts = [];
  deleted = [];

  constructor() {
    super({
      tasks: [{ inputs: ['lab/assets/letter.txt'], criteria: { clarity: 'quality' } }, {}, {}],
      category: {
        weights: { accuracy: 2, quality: 1, other: 1 },
        rubrics: { other: { audit: { full: 3 } } },
      },
    });
    for (const template of ['radar', 'quality'])
      for (const folder of ['data', 'lab'])
        cpSync(`${REPOSITORY}templates/${template}/${folder}`, this.path(folder), {
          recursive: true,
          force: false,
        });
    this.#lab();
    this.#radar();
    this.#quality();
  }

  /** The "_" ends a marker, since the database puts one value right after another. */
  mark(place) {
    this.planted.add(place);
    return `${mark(place)}_`;
  }

  redact() {
    for (const path of this.deleted) this.remove(path);
    const redacts = [...this.deleted, ...this.redacts];
    this.write('data/corrections/asked.yaml', { date: DAY, reason: 'It named a patient.', redacts });
    // These files are not sealed, so their text is simply edited.
    for (const path of ['data/facts/wren.yaml', 'data/tools/wren.yaml', 'data/reported/paper.yaml'])
      this.replace(path, /zqmarkedited[a-z]+_/g, 'Put right.');
  }

  #lab() {
    const [letter, page] = [this.mark('input'), `${this.mark('factquote')} ${this.mark('pricequote')}`];
    const cited = {
      url: 'https://wren.example/',
      date: '2026-11-01',
      snapshot: 'wren.txt',
      sha256: sha256(page),
    };
    this.write('lab/assets/letter.txt', letter).write('data/monitor/snapshots/wren.txt', page);
    this.tool('wren', {
      prices: [{ plan: 'pro', usd: 5, per: 'month', ...cited, quote: this.mark('pricequote') }],
      events: [{ date: '2026-11-25', kind: 'regression', note: this.mark('editedevent') }],
    });
    const claim = {
      dimension: 'other',
      item: 'audit',
      answer: 'full',
      contradicted: this.mark('editedfinding'),
    };
    this.write('data/facts/wren.yaml', { facts: [{ ...claim, ...cited, quote: this.mark('factquote') }] });
    this.write('data/reported/paper.yaml', {
      job: 'job',
      source: { format: 'table', files: [{ name: 'paper.csv', sha256: sha256('') }] },
      figures: [{ tool: 'wren', measure: 'accuracy', value: 50, date: DAY, note: this.mark('editedfigure') }],
    });

    const ok = { outcome: 'ok', repetition: 1, checks: { right: 1 } };
    const rating = { task: 't1', criterion: 'clarity', rater: 'r1', score: 7 };
    const later = jsonLines([
      {
        ...rating,
        repetition: 2,
        rater: 'r2',
        evaluator_type: 'human',
        rationale: this.mark('laterrationale'),
      },
    ]);
    const laterPath = `${RUN}/ratings/2026-11-21-${sha256(later).slice(0, 12)}.jsonl`;
    this.run(
      'wren',
      [
        { ...ok, task: 't1', output: 'outputs/1.txt', notes: { right: this.mark('notesonoutput') } },
        {
          ...ok,
          task: 't1',
          repetition: 2,
          output: 'outputs/2.txt',
          notes: { right: this.mark('keptnotes') },
        },
        { ...ok, task: 't2', notes: { right: this.mark('notes') } },
        { task: 't3', repetition: 1, outcome: 'failed', error: this.mark('error') },
        { task: 't3', repetition: 2, outcome: 'failed', error: this.mark('kepterror') },
      ],
      {
        date: '2026-11-20',
        inputs: { 'lab/assets/letter.txt': sha256(letter) },
        environment: { system: this.mark('setting'), request: { stop: [this.mark('deepsetting')] } },
        ratings: [
          { ...rating, rationale: this.mark('rationaleonoutput') },
          { ...rating, repetition: 2, rationale: this.mark('rationale') },
          { ...rating, repetition: 2, rater: 'r3', rationale: this.mark('keptrationale') },
        ],
        files: {
          'outputs/1.txt': this.mark('output'),
          'outputs/2.txt': this.mark('keptoutput'),
          'recordings/1.mp4': this.mark('recording'),
          'attachments/1-t1-1.pdf': this.mark('attachment'),
        },
      },
    ).write(laterPath, later);
    // No correction names this run, which has the same output.
    this.run(
      'wren',
      [{ ...ok, task: 't1', output: 'outputs/a.txt', notes: { right: this.mark('notesoncopy') } }],
      {
        date: '2026-11-10',
        files: { 'outputs/a.txt': this.mark('output') },
      },
    );
    this.deleted.push(
      ...['outputs/1.txt', 'recordings/1.mp4', 'attachments/1-t1-1.pdf'].map((name) => `${RUN}/${name}`),
      'lab/assets/letter.txt',
      'data/monitor/snapshots/wren.txt',
    );
    this.redacts.push(
      ...['results.jsonl:3', 'results.jsonl:4', 'ratings/first.jsonl:2', 'manifest.json'].map(
        (name) => `${RUN}/${name}`,
      ),
      laterPath,
    );
  }

  #radar() {
    const approve = (id, edit) => {
      const path = `data/radar/evaluations/${id}.yaml`;
      this.editYaml(path, (value) => {
        edit(value);
        value.approval.sha256 = approvalDigest(value);
      });
      return path;
    };
    const quote = this.mark('radarquote');
    const snapshot = `data/monitor/snapshots/birch-asked.txt`;
    this.write(snapshot, quote).deleted.push(snapshot);
    approve('birch-aces-1', ({ evidence, conditions, scores }) => {
      Object.assign(evidence[0], { quote, snapshot: 'birch-asked.txt', sha256: sha256(quote) });
      conditions[0].note = `Its documentation says: “${quote}”`;
      scores.context.rationale = this.mark('keptradarrationale');
    });

    // Only the first revision is named, and the second repeats it.
    const [first] = ['damson-aces-1', 'damson-aces-2'].map((id) =>
      approve(id, (value) => {
        value.summary = this.mark('summary');
        value.scores.context.rationale = this.mark('radarrationale');
        Object.assign(value.evidence[0], { source: this.mark('source'), note: this.mark('radarnote') });
        value.conditions[0].note = this.mark('capnote');
      }),
    );
    const byLine = approve(
      'cedar-aces-1',
      ({ scores }) => (scores.context.rationale = this.mark('radarline')),
    );
    const signals = 'data/radar/signals/birch/issues/2026-12-01.jsonl';
    this.replace(signals, '"id":"1"', `"id":"${this.mark('signal')}"`);
    this.replace(signals, 'issues/1"', `issues/${this.mark('signalurl')}"`);
    this.redacts.push(first, `${signals}:1`, this.#lineOf(byLine, 'radarline'));
  }

  #quality() {
    const edit = (name, change) => {
      const path = `data/quality/${name}`;
      const value = parse(this.read(path));
      change(value);
      this.write(path, JSON.stringify(value, null, 2));
      return path;
    };
    const replaced = (name, place) => {
      this.write(`data/quality/${name}`, this.mark(place));
      return sha256(this.mark(place));
    };
    const of = ({ pages }, task) => pages.find((page) => page.task === task);
    const [run, seen] = ['runs/2026-11-25-cedar-pages', 'observations/2026-11-25-cedar-pages-observed'];
    const manifest = edit(`${run}/manifest.json`, (value) => {
      value.cost_basis = this.mark('costbasis');
      value.pages.find(({ error }) => error).error = this.mark('pageerror');
      of(value, 'counter').sha256 = replaced(`${run}/pages/counter.1.html`, 'page');
    });
    const observation = edit(`${seen}/observation.json`, (value) => {
      const [counter, list] = [of(value, 'counter'), of(value, 'list')];
      counter.errors = [this.mark('consoleofpage')];
      counter.screenshot.sha256 = replaced(`${seen}/counter.1.webp`, 'pictureofpage');
      list.errors = [this.mark('console'), this.mark('keptconsole')];
      list.blocked = [`https://cut.example/${this.mark('blocked')}`];
      list.screenshot.sha256 = replaced(`${seen}/list.1.webp`, 'picture');
    });
    const judgment = edit('judgments/2026-11-25-cedar-pages-judged.json', (value) => {
      of(value, 'counter').rationale = this.mark('judgeofpage');
      of(value, 'list').rationale = this.mark('judge');
    });
    const suite = edit('suites/summer.json', ({ tasks: [counter] }) => {
      counter.released.prompt = this.mark('prompt');
      counter.prompt_sha256 = sha256(this.mark('prompt'));
    });
    this.deleted.push(`data/quality/${run}/pages/counter.1.html`, `data/quality/${seen}/list.1.webp`);
    this.redacts.push(
      manifest,
      suite,
      this.#lineOf(judgment, 'judge'),
      ...['console', 'blocked'].map((place) => this.#lineOf(observation, place)),
    );
  }

  #lineOf(path, place) {
    const lines = this.read(path).split('\n');
    return `${path}:${lines.findIndex((line) => line.includes(this.mark(place))) + 1}`;
  }
}
