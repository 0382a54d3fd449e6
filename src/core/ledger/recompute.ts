/** Scores the evidence that the newest edition saw, on its date, and compares the records. */
import { digestOf } from '../../base/digest.ts';
import type { Problem } from '../../base/problem.ts';
import type { Dataset } from '../dataset/dataset.ts';
import { EDITIONS } from '../dataset/edition-ids.ts';
import type { Evidence } from '../dataset/evidence.ts';
import { evidenceFilesIn } from '../dataset/parts.ts';
import type { Engine, Engines } from '../method.ts';
import { draftOf } from './draft.ts';
import { evidenceKey, inputKey } from './input-keys.ts';
import type { Catalogue } from './records/catalogue.ts';
import { methodologyRecord } from './records/methodology.ts';
import { keyOf, type MethodologyRecord } from './records/record.ts';
import type { FrozenRecord, State } from './state.ts';

export interface Recomputed {
  problems: Problem[];
  /** Records that cannot be recomputed, because an input that may be edited has been since. */
  skipped: string[];
}

const FORGED =
  'It was forged, or this version of Ledgerboard computes it differently from the one named in edition.json.';

export function recompute(dataset: Dataset, published: State<FrozenRecord>, newest: string): Recomputed {
  const { changes, comparison, catalogue } = draftOf(
    asPublished(dataset, published),
    published,
    published.date ?? undefined,
  );
  const { engines } = dataset;
  const edited = comparison.differingInputs;
  // A correction that awaits its edition has already said that this engine computes otherwise.
  const isAnnounced = dataset.corrections.some(
    ({ value }) => value.engine && !published.inputs.has(inputKey.correction(value.id)),
  );
  // The digests decide what may differ. The causes would not do, as they are read from the very records in doubt.
  const isExcused = (key: string): boolean =>
    isAnnounced ||
    (edited.some((input) => restsOn(key, input, catalogue, engines)) &&
      !changes.some(({ record, causes }) => record === key && causes.includes('engine')));

  const forgedVersions = catalogue.versions.flatMap((version) => {
    const frozen = published.records.get(keyOf.version(version));
    const withMoves = frozen?.edition === newest && edited.length === 0 && !isAnnounced;
    const gist = ({ definition, previous, moves }: MethodologyRecord): string =>
      digestOf([
        ...[definition, previous].map(
          (one) => engines.get(version.method)!.methodologySchema.safeParse(one).data,
        ),
        withMoves && moves.map((move) => ({ ...move, unrounded: undefined })),
      ]);
    const fresh = methodologyRecord(version, catalogue, engines, withMoves);
    return frozen && gist(frozen.read() as MethodologyRecord) !== gist(fresh) ? [keyOf.version(version)] : [];
  });
  const problems = [...comparison.changed.filter((key) => !isExcused(key)), ...forgedVersions].map((key) => {
    const found = changes.find(({ record }) => record === key)?.text;
    const message = `This record does not follow from its evidence${found ? ` (${found})` : ''}. ${FORGED}`;
    return {
      path: published.records.get(key)?.path ?? `${EDITIONS}/${newest}/edition.json`,
      line: 1,
      message,
    };
  });
  return { problems, skipped: comparison.changed.filter((key) => published.records.has(key)) };
}

/** An input that no method claims, such as a tool's file or a setting, can change who is on any board. */
function restsOn(record: string, input: string, catalogue: Catalogue, engines: Engines): boolean {
  return [...engines.values()].every(({ inputs }) => inputs?.restsOn(record, input, catalogue) ?? true);
}

/** Without the evidence and corrections that have been added since. */
function asPublished(dataset: Dataset, { inputs }: State): Dataset {
  const later = evidenceFilesIn(dataset).filter((file) => !inputs.has(evidenceKey(file)));
  const paths = new Set(later.map(({ entry }) => entry.path));
  const scan = {
    ...dataset.scan,
    files: new Map([...dataset.scan.files].filter(([path]) => !paths.has(path))),
  };
  const evidenceOf = (id: string, engine: Engine): Evidence => {
    const own = later.some(({ method }) => method === id)
      ? engine.evidence.read(scan, [])
      : dataset.evidence.get(id)!;
    return engine.inputs?.asPublished(own, inputs) ?? own;
  };
  return {
    ...dataset,
    evidence: new Map([...dataset.engines].map(([id, engine]) => [id, evidenceOf(id, engine)])),
    corrections: dataset.corrections.filter(({ value }) => inputs.has(inputKey.correction(value.id))),
  };
}
