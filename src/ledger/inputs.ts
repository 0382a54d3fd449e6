/**
 * The digest of each input on a date. Comparing two sets of them gives the cause of a change.
 * Published editions hold these, so how a digest is made can never change. None covers affiliate data.
 */
import { group } from 'd3-array';
import type { Dataset } from '../dataset/dataset.ts';
import { contentDigest, digestOf, textDigest } from '../dataset/digest.ts';
import type { EvidenceFile } from '../dataset/evidence-file.ts';
import { evidenceFilesIn } from '../dataset/methods.ts';
import { methodologyKey } from '../dataset/schema/methodology.ts';
import { readTasks, type StoredTask } from '../store/catalogue.ts';
import { readEvents, readFacts, readPrices, readReviews } from '../store/claims.ts';
import { readReported } from '../store/reported.ts';
import { readRunFiles } from '../store/runs.ts';
import type { Catalogue } from './records/catalogue.ts';

export type Inputs = Map<string, string>;

export const inputKey = {
  site: 'site',
  methodology: (key: string): string => `methodologies/${key}`,
  correction: (id: string): string => `corrections/${id}`,
  runFile: (run: string, name: string): string => `runs/${run}/${name}`,
  task: (job: string, task: string): string => `tasks/${job}/${task}`,
  assets: (job: string): string => `assets/${job}`,
  tool: (id: string): string => `tools/${id}`,
  facts: (tool: string): string => `facts/${tool}`,
  reported: (tool: string): string => `reported/${tool}`,
  reviews: (tool: string): string => `reviews/${tool}`,
};

export interface SealedEvidence {
  method: string;
  kind: string;
  tool: string | null;
  date: string;
  id: string;
  path: string;
}

/** An edition holds only keys and digests, so the key of an evidence file says all that a cause needs. */
export function evidenceKey({
  method,
  kind,
  tool,
  date,
  id,
  entry,
}: EvidenceFile & { method: string }): string {
  return ['evidence', method, kind, tool ?? '*', date, id, entry.path].join('/');
}

export function evidenceOfKey(key: string): SealedEvidence | null {
  if (!key.startsWith('evidence/')) return null;
  const [, method = '', kind = '', tool = '', date = '', id = '', ...path] = key.split('/');
  return { method, kind, tool: tool === '*' ? null : tool, date, id, path: path.join('/') };
}

/** What may never change once it is published, whatever its date. */
export function sealedInputs(dataset: Dataset): Inputs {
  const { methodologies, corrections, runs, scan } = dataset;
  const ofFile = (path: string): string => contentDigest(scan.files.get(path)!);
  return new Map([
    ...methodologies.map(
      ({ value, path }) => [inputKey.methodology(methodologyKey(value)), ofFile(path)] as const,
    ),
    ...corrections.map(({ value, path }) => [inputKey.correction(value.id), ofFile(path)] as const),
    ...evidenceFilesIn(dataset).map((file) => [evidenceKey(file), ofFile(file.entry.path)] as const),
    ...runs.flatMap(({ id, files }) =>
      [...files]
        .filter(([name]) => isOwnInput(name))
        .map(([name, file]) => [inputKey.runFile(id, name), file.sha256] as const),
    ),
  ]);
}

/** The manifest vouches for a run's other files. */
function isOwnInput(name: string): boolean {
  return name === 'manifest.json' || name.startsWith('ratings/');
}

export function inputsOf(
  dataset: Dataset,
  { store, config, versions, corrections, runs, jobs, asOf }: Catalogue,
): Inputs {
  const sealed = sealedInputs(dataset);
  const inForce = [
    ...versions.map((version) => inputKey.methodology(methodologyKey(version))),
    ...corrections.map(({ id }) => inputKey.correction(id)),
    ...evidenceFilesIn(dataset)
      .filter(({ date }) => date <= asOf)
      .map(evidenceKey),
    ...[...runs.keys()].flatMap((run) =>
      [...readRunFiles(store, run).keys()].filter(isOwnInput).map((name) => inputKey.runFile(run, name)),
    ),
  ];
  const inputs: Inputs = new Map(inForce.map((key) => [key, sealed.get(key)!]));
  const addRows = (key: string, rows: unknown[]): void =>
    void (rows.length > 0 && inputs.set(key, digestOf(rows)));

  inputs.set(inputKey.site, digestOf({ invented: config.invented }));
  for (const job of jobs.keys()) {
    const tasks = readTasks(store, job);
    for (const task of tasks) inputs.set(inputKey.task(job, task.id), taskDigest(task));
    addRows(
      inputKey.assets(job),
      tasks.flatMap(({ inputHashes }) => Object.entries(inputHashes)),
    );
  }
  for (const { id, path } of dataset.tools) {
    // Its prices and events come into force by their dates, while the file stays the same.
    const dated = readPrices(store, id).length + readEvents(store, id).length;
    addRows(inputKey.tool(id), [textDigest(dataset.scan.files.get(path)!.bytes!), dated]);
    addRows(
      inputKey.facts(id),
      readFacts(store, id).map((f) => [
        f.dimension,
        f.item,
        f.answer,
        f.enterprise_only,
        f.contradicted,
        f.url,
        f.date,
        f.sha256,
        f.quote,
      ]),
    );
    addRows(
      inputKey.reviews(id),
      readReviews(store, id).map((r) => [
        r.id,
        r.date,
        r.score,
        r.use_case,
        r.verified,
        r.moderation_status,
        r.is_affiliated,
      ]),
    );
  }
  const figures = [...jobs.keys()].flatMap((job) =>
    readReported(store, job).map((figure) => ({ ...figure, job })),
  );
  for (const [tool, ofTool] of group(figures, (figure) => figure.tool)) {
    addRows(
      inputKey.reported(tool),
      ofTool.map((f) => [f.job, f.measure, f.value, f.date, f.note, f.source]),
    );
  }
  return inputs;
}

/** Only what scoring reads, so that rewording a task's name or moving it to another file is no edit. */
function taskDigest({ promptHash, checks, criteria, expect }: StoredTask): string {
  const feeds = (fed: Record<string, { dimension: string }>): Record<string, string> =>
    Object.fromEntries(Object.entries(fed).map(([name, { dimension }]) => [name, dimension]));
  return digestOf([promptHash, feeds(checks), feeds(criteria), expect ?? null]);
}
