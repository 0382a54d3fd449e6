/** The free text in the radar's evidence. */
import type { Entry, KeyPath } from '../../../core/dataset/read/entry.ts';
import { passagesAt, type Passage } from '../../../core/dataset/redaction/passage.ts';
import { SNAPSHOTS } from '../../../core/dataset/schema/citation.ts';
import type { Evaluation } from './evaluation.ts';
import type { RadarEvidence } from './files.ts';

/** A revision repeats most of the one before it, and an item is collected again and again. Hence the scopes. */
export function* radarPassages(
  radar: Pick<RadarEvidence, 'signals' | 'evaluations'>,
  ids: ReadonlyMap<string, string>,
): Generator<Passage> {
  for (const entry of radar.evaluations)
    yield* evaluationPassages(entry, `evaluations of ${ids.get(entry.value.tool)}`);
  for (const { tool, source, signals } of radar.signals) {
    const scope = `signals of ${ids.get(tool)} from ${source}`;
    for (const entry of signals)
      for (const field of ['id', 'url']) yield* passagesAt(entry, [field], { scope });
  }
}

function evaluationPassages(entry: Entry<Evaluation>, scope: string): Passage[] {
  const { scores, evidence, conditions } = entry.value;
  const fields: KeyPath[] = [
    ['summary'],
    ...Object.keys(scores).map((id) => ['scores', id, 'rationale']),
    ...evidence.flatMap((_, index) => ['source', 'quote', 'note'].map((field) => ['evidence', index, field])),
    ...conditions.map((_, index) => ['conditions', index, 'note']),
  ];
  // A quote stands in other fields too: a researcher's note on a cap is made of one.
  const snapshotsQuotedIn = (text: string): string[] =>
    evidence.flatMap(({ quote, snapshot }) =>
      quote && snapshot && text.includes(quote) ? `${SNAPSHOTS}/${snapshot}` : [],
    );
  return fields
    .flatMap((keys) => passagesAt(entry, keys))
    .map((passage) => ({ ...passage, scope, drawnFrom: snapshotsQuotedIn(passage.text) }));
}
