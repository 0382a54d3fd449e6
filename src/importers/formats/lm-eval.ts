/** lm-evaluation-harness. Samples are only scored when they are all that the results count. */
import { basename, dirname, join } from 'node:path';
import { group, rollups, sum } from 'd3-array';
import { z } from 'zod';
import { canonicalJson } from '../../dataset/digest.ts';
import { counted } from '../../dataset/wording.ts';
import { mean } from '../../stats/average.ts';
import { entriesOf, findFiles } from '../files/find.ts';
import { readJsonLines } from '../files/json.ts';
import { openFile } from '../files/open.ts';
import type { Reading } from '../reading.ts';
import type { Origin, Row, Where } from '../rows.ts';
import { readResults, type Figure, type Results } from './lm-eval-results.ts';

const SAMPLES = /^samples_(.+)_(\d{4}-\d\d-\d\dT[\d.-]+)\.jsonl$/;

const sampleSchema = z.looseObject({
  doc_id: z.union([z.number(), z.string()]),
  filter: z.string().optional(),
});

/** One document's value for one of the results' figures. */
interface Sample extends Where, Pick<Row, 'task'> {
  figure: Figure;
  value: number;
}

export async function read(paths: string[], reading: Reading): Promise<void> {
  const named = findFiles(paths, /results[^/\\]*\.json$/i);
  const stampOf = (path: string): string | undefined => /_(\d{4}-\d\d-\d\dT[\d.-]+)\.jsonl?$/.exec(path)?.[1];
  const summaries = named.filter((path) => !SAMPLES.test(basename(path)));
  const stamps = new Set(summaries.map(stampOf));
  const implied = named
    .filter((path) => !stamps.has(stampOf(path)))
    .map((path) => join(dirname(path), `results_${stampOf(path)}.json`));
  await reading.each([...summaries, ...new Set(implied)], (path) => {
    const results = readResults(path, reading);
    if (!results) return;
    const files = findFiles([...named, ...entriesOf(dirname(path)).filter(isSamples)], SAMPLES).filter(
      (file) => isSamples(file) && stampOf(file) === stampOf(path),
    );
    addResults(
      results,
      files.flatMap((file) => [...readSamples(file, results, reading)]),
      reading,
    );
  });
}

function isSamples(path: string): boolean {
  return SAMPLES.test(basename(path));
}

function* readSamples(path: string, { figures }: Results, reading: Reading): Generator<Sample> {
  const [, name] = SAMPLES.exec(basename(path))!;
  const ofTask = figures.filter((figure) => figure.task === name && figure.isMean);
  reading.opened(path);
  const seen = new Map<string, number>();
  for (const { value: line, ...where } of readJsonLines(openFile(path), reading.options.encoding)) {
    const sample = reading.shaped(sampleSchema, line, where);
    if (!sample) continue;
    // Before samples named their filter, each document came once for every filter, in their order.
    const key = `${name}/${sample.doc_id}`;
    const filter = sample.filter ?? [...new Set(ofTask.map((figure) => figure.filter))][seen.get(key) ?? 0];
    seen.set(key, (seen.get(key) ?? 0) + 1);
    const task = { key, prompt: sample.doc ? canonicalJson(sample.doc) : undefined };
    for (const figure of ofTask.filter((figure) => figure.filter === filter)) {
      const value = sample[figure.metric];
      if (typeof value === 'number' || typeof value === 'boolean')
        yield { ...where, task, figure, value: Number(value) };
    }
  }
}

function addResults({ origin, tool, date, figures }: Results, samples: Sample[], reading: Reading): void {
  const byFigure = group(samples, ({ figure }) => figure);
  const held = (figure: Figure): number => new Set(byFigure.get(figure)?.map(({ task }) => task.key)).size;
  const means = figures.filter(({ isMean, isGroup }) => isMean && !isGroup);
  const isWhole = means.length > 0 && means.every((figure) => held(figure) === figure.count);
  if (!isWhole) {
    const expected = sum(
      rollups(
        means,
        ([first]) => first!.count,
        ({ task }) => task,
      ),
      ([, count]) => count,
    );
    const found = new Set(samples.map(({ task }) => task.key)).size;
    const share =
      expected > 0
        ? `the samples are only part of what the results count (${found} of ${counted(expected, 'document')}${found === expected ? ', and not for every metric' : ''})`
        : 'the results do not say how many samples they count';
    reading.findings.note(
      `For ${origin.path}, ${found === 0 ? 'there are no samples' : share}, so its totals are reported figures.`,
    );
  }
  for (const figure of figures.filter(({ isMean }) => !isWhole || !isMean)) {
    const { at, label, value, count, isMean } = figure;
    const part =
      count && held(figure) > 0
        ? `The samples hold ${held(figure)} of its ${counted(count, 'document')}.`
        : undefined;
    reading.addTotal({
      origin,
      at,
      tool,
      date,
      measure: label,
      value,
      note: isMean ? part : 'It is not a mean of samples.',
    });
  }
  if (!isWhole) return;
  const origins: Origin[] = [origin, ...new Set(samples.map((sample) => sample.origin))];
  const pooled = rollups(
    means,
    (ofMeasure) =>
      sum(ofMeasure, ({ value, count }) => value * count!) / sum(ofMeasure, ({ count }) => count),
    ({ measure }) => measure,
  );
  const batch = { files: origins, total: mean(pooled.map(([, total]) => total)) };
  for (const { figure, value: given, ...sample } of samples) {
    const value = reading.share(given, sample);
    if (value !== undefined) reading.add({ ...sample, tool, date, batch, measure: figure.measure, value });
  }
}
