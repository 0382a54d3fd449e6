/** What corrections have withdrawn. Scoring never sees it, and living pages say that it was there. */
import type { Correction } from '../../../core/dataset/schema/correction.ts';
import type { Catalogue } from '../../../core/ledger/records/catalogue.ts';
import type { WithId, Records } from '../evidence/files.ts';
import { readQuality } from '../evidence/tables.ts';

export interface Withdrawn {
  records: Records;
  correctionOf: (id: string) => Correction;
  /** Of a run, or those that scored one of its tasks. */
  judgments: (run: string, task?: string) => WithId<'judgments'>[];
}

const found = new WeakMap<Catalogue, Withdrawn>();

export function withdrawnIn(catalogue: Catalogue): Withdrawn {
  if (found.has(catalogue)) return found.get(catalogue)!;
  const records = readQuality(catalogue.store, { withdrawn: true });
  found.set(catalogue, {
    records,
    correctionOf: (id) => catalogue.corrections.find(({ withdraws }) => withdraws.includes(id))!,
    judgments: (run, task) =>
      records.judgments.filter(
        (file) => file.run === run && (task === undefined || file.pages.some((page) => page.task === task)),
      ),
  });
  return found.get(catalogue)!;
}

/** Why a run, or one of its tasks, has no judge's score. A frozen page has no `withdrawn`. */
export function whyUnjudged(withdrawn: Withdrawn | undefined, run: string, task?: string): string {
  return withdrawn?.judgments(run, task).length ? 'judgment withdrawn' : 'not judged';
}
