/** The free text in the quality method's evidence. */
import type { Entry } from '../../../core/dataset/read/entry.ts';
import { passagesAt, type Passage } from '../../../core/dataset/redaction/passage.ts';
import { pagePath, type Entries } from './files.ts';
import type { PageKey } from './run.ts';

export function* qualityPassages(quality: Entries): Generator<Passage> {
  for (const entry of quality.suites)
    for (const index of entry.value.tasks.keys()) yield* passagesAt(entry, ['tasks', index, 'released']);
  for (const entry of quality.runs) {
    yield* passagesAt(entry, ['cost_basis']);
    yield* aboutPages(entry, entry.value.id, ['error']);
  }
  for (const entry of quality.observations) yield* aboutPages(entry, entry.value.run, ['errors', 'blocked']);
  for (const entry of quality.judgments) yield* aboutPages(entry, entry.value.run, ['rationale']);
}

/** What a browser or a judge says of a page may quote it. */
function aboutPages(entry: Entry<{ pages: PageKey[] }>, run: string, fields: readonly string[]): Passage[] {
  return entry.value.pages.flatMap((page, index) =>
    fields.flatMap((field) =>
      passagesAt(entry, ['pages', index, field], { drawnFrom: [pagePath(run, page)] }),
    ),
  );
}
