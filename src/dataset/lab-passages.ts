/** The free text in the lab's runs. */
import type { Run } from './dataset.ts';
import { passagesAt, type Passage } from './passage.ts';
import type { Result } from './schema/run.ts';

const keyOf = ({ task, repetition }: Pick<Result, 'task' | 'repetition'>): string => `${task} ${repetition}`;

export function* labPassages({ runs }: { runs: readonly Run[] }): Generator<Passage> {
  for (const { folder, manifest, results, ratings } of runs) {
    // The cost's basis is a formula made from the tool's prices, and boards publish it.
    for (const name of Object.keys(manifest.value.environment).filter((name) => name !== 'cost_basis'))
      yield* passagesAt(manifest, ['environment', name]);

    // A check, an error and a rater may each quote the output.
    const outputs = new Map(
      results.map(({ value }) => [keyOf(value), value.output ? [`${folder}/${value.output}`] : []]),
    );
    for (const entry of results)
      for (const field of ['error', 'notes'])
        yield* passagesAt(entry, [field], { drawnFrom: outputs.get(keyOf(entry.value)) ?? [] });
    for (const entry of ratings)
      yield* passagesAt(entry, ['rationale'], { drawnFrom: outputs.get(keyOf(entry.value)) ?? [] });
  }
}
