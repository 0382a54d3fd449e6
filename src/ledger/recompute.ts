/** Scores the evidence that the newest edition saw, on its date, and compares the records. */
import type { Dataset } from '../dataset/dataset.ts';
import { digestOf } from '../dataset/digest.ts';
import { EDITIONS } from '../dataset/edition-ids.ts';
import { evidenceFilesIn, METHODOLOGY_SCHEMAS, readMethodEvidence } from '../dataset/methods.ts';
import type { Problem } from '../dataset/problem.ts';
import type { Comparison } from './changes/comparison.ts';
import { draftOf } from './draft.ts';
import { evidenceKey, inputKey } from './inputs.ts';
import type { Catalogue } from './records/catalogue.ts';
import { methodologyRecord, type AnyMethodologyRecord } from './records/methodology.ts';
import { keyOf } from './records/record.ts';
import type { Frozen, State } from './state.ts';

export interface Recomputed {
  problems: Problem[];
  /** Records that cannot be recomputed, because an input that may be edited has been since. */
  skipped: string[];
}

const FORGED =
  'It was forged, or this version of Ledgerboard computes it differently from the one named in edition.json.';

export function recompute(dataset: Dataset, published: State<Frozen>, newest: string): Recomputed {
  const { changes, comparison, catalogue } = draftOf(
    asPublished(dataset, published),
    published,
    published.date ?? undefined,
  );
  const edited = editedInputs(comparison);
  // A correction that awaits its edition has already said that this engine computes otherwise.
  const isAnnounced = dataset.corrections.some(
    ({ value }) => value.engine && !published.inputs.has(inputKey.correction(value.id)),
  );
  // The digests decide what may differ. The causes would not do, as they are read from the very records in doubt.
  const isExcused = (key: string): boolean =>
    isAnnounced ||
    (mayDiffer(key, edited, catalogue) &&
      !changes.some(({ record, causes }) => record === key && causes.includes('engine')));

  const forgedVersions = catalogue.versions.flatMap((version) => {
    const frozen = published.records.get(keyOf.version(version));
    const withMoves = frozen?.edition === newest && edited.length === 0 && !isAnnounced;
    const gist = ({ definition, previous, moves }: AnyMethodologyRecord): string =>
      digestOf([
        ...[definition, previous].map((one) => METHODOLOGY_SCHEMAS[version.method].safeParse(one).data),
        withMoves && moves.map((move) => ({ ...move, unrounded: undefined })),
      ]);
    const fresh = methodologyRecord(version, catalogue, withMoves);
    return frozen && gist(frozen.read() as AnyMethodologyRecord) !== gist(fresh)
      ? [keyOf.version(version)]
      : [];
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

/** The keys of the inputs that differ, each split into its kind and its subject. */
function editedInputs({ differingInputs }: Comparison): string[][] {
  return differingInputs.map((key) => key.split('/'));
}

/** Whether any of the edited inputs is one that a record rests on. */
function mayDiffer(key: string, edited: string[][], { boardsOf }: Catalogue): boolean {
  const [kind, id = ''] = key.split('/');
  const jobs = kind === 'jobs' ? [id] : boardsOf(id).map(({ job }) => job);
  return edited.some(([input, subject = '']) => {
    if (input === 'tasks' || input === 'assets') return kind === 'tools' || jobs.includes(subject);
    if (input === 'facts' || input === 'reviews')
      return kind === 'tools' ? subject === id : boardsOf(subject).some(({ job }) => job === id);
    // A tool's file, its reported figures, a methodology or a setting can change who is on any board.
    return true;
  });
}

/** Without the evidence and corrections that have been added since. */
function asPublished(dataset: Dataset, { inputs }: State): Dataset {
  const runs = dataset.runs
    .filter(({ id }) => inputs.has(inputKey.runFile(id, 'manifest.json')))
    .map((run) => {
      const wasThere = (name: string): boolean =>
        !name.startsWith('ratings/') || inputs.has(inputKey.runFile(run.id, name));
      return {
        ...run,
        files: new Map([...run.files].filter(([name]) => wasThere(name))),
        ratings: run.ratings.filter(({ path }) => wasThere(path.slice(run.folder.length + 1))),
      };
    });
  const later = new Set(
    evidenceFilesIn(dataset).flatMap((file) => (inputs.has(evidenceKey(file)) ? [] : [file.entry.path])),
  );
  const files = new Map([...dataset.scan.files].filter(([path]) => !later.has(path)));
  return {
    ...dataset,
    ...(later.size > 0 && readMethodEvidence({ ...dataset.scan, files }, [])),
    runs,
    corrections: dataset.corrections.filter(({ value }) => inputs.has(inputKey.correction(value.id))),
  };
}
