/** Holds the newest edition to a site's database, as `recompute.ts` holds it to a dataset's files. */
import { sortedUnique } from '../../base/collections.ts';
import { digestOf } from '../../base/digest.ts';
import { shown } from '../../base/problem.ts';
import { methodologyKey } from '../dataset/schema/methodology-base.ts';
import type { Engines } from '../method.ts';
import { select, storeFrom, type Store } from '../store/store.ts';
import { evidenceOfKey, inputKey, type Inputs } from './input-keys.ts';
import { restsOn, type Recomputed } from './recompute.ts';
import { saysTheSame } from './records/agrees.ts';
import { catalogueOf, type Catalogue } from './records/catalogue.ts';
import { jobRecord } from './records/job.ts';
import { keyOf, type AnyRecord, type MethodologyRecord, type ToolRecord } from './records/record.ts';
import { toolRecord } from './records/tool.ts';
import { isMovedByRevision } from './revisions.ts';
import { scoreStore } from './scored.ts';
import { hasChanged, lazyRecord, type FrozenRecord, type State } from './state.ts';

/** A tool's fields that no score reads. */
const LABELS = ['name', 'vendor', 'url', 'description', 'account', 'former_names'] as const;
const SCORED = ['status', 'first_round', 'former_ids', 'prices', 'events'] as const;

export function recordsOf(catalogue: Catalogue, engines: Engines): Map<string, AnyRecord> {
  return new Map<string, AnyRecord>([
    ...catalogue.boards.map((board) => [keyOf.job(board.job), jobRecord(board, catalogue, engines)] as const),
    ...[...catalogue.tools.values()].map(
      (tool) => [keyOf.tool(tool.id), toolRecord(tool, catalogue, engines)] as const,
    ),
  ]);
}

/** `today` must speak for the edition's date or a later one. `path` names the database in problems. */
export function recomputeFromStore(
  today: Catalogue,
  published: State<FrozenRecord>,
  engines: Engines,
  path: string,
): Recomputed {
  const problems = [...alteredInStore(today, published, engines)].map((what) => ({
    path,
    line: 1,
    message: `An edition has published ${what}, and this database lacks it or holds another.`,
  }));
  if (problems.length > 0) return { problems, skipped: [], revised: [] };

  const { schemas } = published;
  const catalogue = asPublished(today, published, engines);
  const fresh = new Map(
    [...recordsOf(catalogue, engines)].map(([key, one]) => [key, lazyRecord(one, schemas)]),
  );
  const changed = sortedUnique([...fresh.keys(), ...published.records.keys()]).filter(
    (key) =>
      !key.startsWith('methodology/') && hasChanged(published.records.get(key), fresh.get(key), schemas),
  );
  const both = (key: string): (AnyRecord | undefined)[] =>
    [published.records, fresh].map((all) => all.get(key)?.read());

  // The database has no tool's file to hash, but the tool's own record shows what was edited in it.
  const toolsWith = (differ: (before: ToolRecord, after: ToolRecord) => boolean): string[] =>
    changed.filter((key) => {
      const [before, after] = both(key) as (ToolRecord | undefined)[];
      return key.startsWith('tools/') && (!before || !after || differ(before, after));
    });
  const inFields = (fields: readonly (keyof ToolRecord)[]) => (before: ToolRecord, after: ToolRecord) =>
    fields.some((field) => digestOf([before[field]]) !== digestOf([after[field]]));
  const isRelabelled = toolsWith(inFields(LABELS)).length > 0;
  const edited = [
    ...toolsWith(inFields([...SCORED, 'categories'])),
    ...editedInputs(catalogue, published.inputs, engines),
  ];

  const result: Recomputed = { problems, skipped: [], revised: [] };
  for (const key of changed) {
    const [frozen, recomputed] = both(key);
    const isRevised = (ignored: readonly string[]): boolean =>
      Boolean(frozen && recomputed && isMovedByRevision(published, frozen, recomputed, engines, ignored));
    const differsInLabels =
      isRelabelled &&
      frozen &&
      recomputed &&
      (saysTheSame(frozen, recomputed, schemas, new Set(LABELS)) || isRevised(LABELS));
    if (isRevised([])) result.revised.push(key);
    else if (differsInLabels || edited.some((input) => restsOn(key, input, catalogue, engines))) {
      if (frozen) result.skipped.push(key);
    } else if (frozen) {
      const message =
        "This record does not follow from the evidence in the site's database. One of them was forged.";
      problems.push({ path: published.records.get(key)!.path, line: 1, message });
    } else
      problems.push({
        path,
        line: 1,
        message: `Its published evidence gives ${shown(key)}, which no edition has.`,
      });
  }
  return result;
}

/** What may never change once it is published, and has. */
function* alteredInStore(
  today: Catalogue,
  published: State<FrozenRecord>,
  engines: Engines,
): Generator<string> {
  const files = select<Record<'path' | 'sha256', string>>(
    today.store,
    'SELECT path, sha256 FROM evidence_files',
  );
  const digests = new Map(files.map(({ path, sha256 }) => [path, sha256]));
  const ofMethods = methodInputs(today, engines);
  for (const [key, digest] of published.inputs) {
    const file = evidenceOfKey(key);
    if (file && digests.get(file.path) !== digest) yield `the file ${shown(file.path)}`;
    if (isSealed(key, engines) && ofMethods.get(key) !== digest) yield `the file ${shown(key)}`;
  }
  // A correction's tools go by their present ids.
  const corrections = new Set(today.corrections.map((one) => digestOf({ ...one, tools: one.tools.length })));
  for (const one of published.corrections)
    if (!corrections.has(digestOf({ ...one, tools: one.tools.length })))
      yield `the correction ${shown(one.id)}`;

  const versions = new Map(today.versions.map((version) => [keyOf.version(version), version]));
  for (const [key, record] of published.records) {
    if (!key.startsWith('methodology/')) continue;
    const { definition } = record.read() as MethodologyRecord;
    // Parsing fills in the defaults of fields that an earlier release lacked.
    const gist = (one: unknown): string =>
      digestOf([engines.get(definition.method)!.methodologySchema.safeParse(one).data]);
    if (gist(definition) !== gist(versions.get(key)))
      yield `the methodology ${shown(methodologyKey(definition))}`;
  }
}

function isSealed(key: string, engines: Engines): boolean {
  return [...engines.values()].some(({ inputs }) =>
    Object.hasOwn(inputs?.sealedKinds ?? {}, key.split('/')[0]!),
  );
}

function methodInputs(catalogue: Catalogue, engines: Engines): Inputs {
  return new Map([...engines.values()].flatMap(({ inputs }) => [...(inputs?.inForce(catalogue) ?? [])]));
}

function editedInputs(catalogue: Catalogue, published: Inputs, engines: Engines): string[] {
  const present = methodInputs(catalogue, engines).set(
    inputKey.site,
    digestOf({ invented: catalogue.config.invented }),
  );
  const shared = [inputKey.tool(''), inputKey.methodology(''), inputKey.correction(''), 'evidence/'];
  return sortedUnique([...present.keys(), ...published.keys()]).filter(
    (key) =>
      !shared.some((start) => key.startsWith(start)) &&
      !isSealed(key, engines) &&
      !(key.startsWith('optional/') && !(present.has(key) && published.has(key))) &&
      present.get(key) !== published.get(key),
  );
}

/** On the edition's date, and without the evidence, corrections and methodology versions that came since. */
function asPublished(today: Catalogue, { date, inputs }: State, engines: Engines): Catalogue {
  const store: Store = storeFrom(today.store.serialize());
  const keepOnly = (table: string, column: string, values: string[]): number =>
    store
      .prepare(`DELETE FROM ${table} WHERE ${column} NOT IN (SELECT value FROM json_each(?))`)
      .run(JSON.stringify(values)).changes;
  const totalChanges = (): unknown => store.prepare('SELECT total_changes()').pluck().get();
  store.exec('DELETE FROM boards');
  const before = totalChanges();
  keepOnly(
    'evidence_files',
    'path',
    [...inputs.keys()].flatMap((key) => evidenceOfKey(key)?.path ?? []),
  );
  keepOnly(
    'corrections',
    'id',
    today.corrections.map(({ id }) => id).filter((id) => inputs.has(inputKey.correction(id))),
  );
  keepOnly(
    'methodologies',
    'key',
    today.versions.map(methodologyKey).filter((key) => inputs.has(inputKey.methodology(key))),
  );
  for (const { inputs: rules } of engines.values()) rules?.dropUnpublished(store, inputs);
  return totalChanges() === before && date === today.asOf
    ? today
    : catalogueOf(scoreStore(store, engines, date!));
}
