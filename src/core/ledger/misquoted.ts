import { isDeepStrictEqual } from 'node:util';
import { shown, type Problem } from '../../base/problem.ts';
import type { Dataset } from '../dataset/dataset.ts';
import { EDITIONS } from '../dataset/edition-ids.ts';
import type { Correction } from '../dataset/schema/correction.ts';
import type { Ledger } from './chain.ts';
import { inputKey } from './input-keys.ts';

/** An edition copies each correction that it seals, and pages print the copy. */
export function* misquotedCorrections({ editions }: Ledger, dataset: Dataset): Generator<Problem> {
  // The copy names tools by the ids that they had then.
  const gist = (one: Correction | undefined): unknown => one && { ...one, tools: one.tools.length };
  for (const { id, inputs, corrections } of editions) {
    const sealed = dataset.corrections
      .map(({ value }) => value)
      .filter((one) => inputKey.correction(one.id) in inputs);
    for (const name of new Set([...sealed, ...corrections].map((one) => one.id))) {
      const [file, copy] = [sealed, corrections].map((all) => all.find((one) => one.id === name));
      if (isDeepStrictEqual(gist(file), gist(copy))) continue;
      const message = `What it says of the correction ${shown(name)} is not what data/corrections/ has.`;
      yield { path: `${EDITIONS}/${id}/edition.json`, line: 1, message };
    }
  }
}
