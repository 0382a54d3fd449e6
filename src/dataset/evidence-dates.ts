import type { Dataset } from './dataset.ts';
import type { Day } from './day.ts';
import { evidenceFilesIn } from './methods.ts';
import type { Entry, KeyPath } from './read/entry.ts';

export interface EvidenceDate {
  date: Day;
  entry: Entry<unknown>;
  keys: KeyPath;
}

/** Every date that a piece of evidence carries. */
export function* evidenceDates(dataset: Omit<Dataset, 'config'>): Generator<EvidenceDate> {
  const lists: Entry<{ date?: Day | null | undefined }>[][] = [
    ...dataset.runs.flatMap((run) => [[run.manifest], run.ratings]),
    dataset.corrections,
    ...dataset.facts.map((file) => file.entries),
    ...dataset.reviews.map((file) => file.entries),
  ];
  for (const entries of lists) {
    for (const entry of entries)
      if (entry.value.date) yield { date: entry.value.date, entry, keys: ['date'] };
  }
  for (const { date, entry, dateKeys } of evidenceFilesIn(dataset)) yield { date, entry, keys: dateKeys };
  for (const entry of dataset.reports) {
    for (const [index, { date }] of entry.value.figures.entries())
      yield { date, entry, keys: ['figures', index, 'date'] };
  }
  for (const entry of dataset.tools) {
    for (const list of ['prices', 'events'] as const) {
      for (const [index, { date }] of entry.value[list].entries())
        yield { date, entry, keys: [list, index, 'date'] };
    }
  }
}
