/** A record between memory, where it has today's fields and words, and its file, which holds codes and numbers. */
import { z } from 'zod';
import { own } from '../../../base/collections.ts';
import { compareVersions } from '../../../base/version.ts';
import { CODES_SINCE, markOf, type Fields } from '../../board/field-marks.ts';
import { isObject, optionFor } from './agrees.ts';
import type { AnyRecord, RecordSchemas } from './record.ts';

type Schema = z.core.$ZodType;

/** What `record.json` holds. */
export function storedForm(record: AnyRecord, schemas: RecordSchemas): unknown {
  return mapMarked(schemas[record.kind], record, (fields, shape) =>
    Object.fromEntries(Object.entries(fields).filter(([key]) => !(shape[key] && markOf(shape[key]).word))),
  );
}

/** Reads a record that the given version of the package wrote. It throws a ZodError if that is no such record. */
export function parseRecord(stored: unknown, schemas: RecordSchemas, version: string): AnyRecord {
  const { kind } = z.object({ kind: z.enum(['job', 'tool', 'methodology']) }).parse(stored);
  // The result of parsing is not used: it would drop unknown fields, which a comparison must see.
  z.parse(writtenBy(version, schemas[kind]), stored);
  const isInEnglish = compareVersions(version, CODES_SINCE) < 0;
  return mapMarked(schemas[kind], stored, (older, shape) => {
    const fields = { ...older };
    const marks = Object.entries(shape).map(([key, field]) => ({ key, ...markOf(field) }));
    for (const { key, since, migrate } of marks) {
      if (migrate && compareVersions(version, since!) < 0) fields[key] = migrate(older);
    }
    for (const { key, word } of marks) if (word && !isInEnglish) fields[key] = word(fields);
    return fields;
  }) as AnyRecord;
}

const formats = new WeakMap<Schema, Map<string, Schema>>();

/** A schema as a version of the package stored it. */
function writtenBy(version: string, schema: Schema): Schema {
  if (!holdsMarks(schema)) return schema;
  if (!formats.has(schema)) formats.set(schema, new Map());
  const known = formats.get(schema)!;
  if (!known.has(version)) known.set(version, rebuilt(version, schema));
  return known.get(version)!;
}

function rebuilt(version: string, schema: Schema): Schema {
  const inner = (part: Schema): Schema => writtenBy(version, part);
  if (schema instanceof z.ZodNullable) return z.nullable(inner(schema.unwrap()));
  if (schema instanceof z.ZodOptional) return z.optional(inner(schema.unwrap()));
  if (schema instanceof z.ZodArray) return z.array(inner(schema.element));
  if (schema instanceof z.ZodRecord) return z.record(z.string(), inner(schema.valueType));
  if (schema instanceof z.ZodUnion) {
    // Only the option that a value is meant to be can say what is wrong with it.
    return z.unknown().superRefine((value, context) => {
      const result = z.safeParse(inner(optionFor(schema, value) ?? schema.options[0]!), value);
      for (const { path, message } of result.error?.issues ?? [])
        context.addIssue({ code: 'custom', path, message });
    });
  }
  const fieldOf = (field: Schema): Schema => {
    const { since, word } = markOf(field);
    if (word && compareVersions(version, CODES_SINCE) >= 0) return z.never().optional();
    return since && compareVersions(version, since) < 0 ? z.optional(inner(field)) : inner(field);
  };
  const { shape } = schema as z.ZodObject;
  return z.object(Object.fromEntries(Object.entries(shape).map(([key, field]) => [key, fieldOf(field)])));
}

/** Copies a value with `change` made to each object that has marked fields, the innermost first. */
function mapMarked(
  schema: Schema | undefined,
  value: unknown,
  change: (fields: Fields, shape: z.ZodRawShape) => Fields,
): unknown {
  if (schema === undefined || !isObject(value) || !holdsMarks(schema)) return value;
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional)
    return mapMarked(schema.unwrap(), value, change);
  if (schema instanceof z.ZodUnion) return mapMarked(optionFor(schema, value), value, change);
  if (schema instanceof z.ZodArray)
    return Object.values(value).map((item) => mapMarked(schema.element, item, change));
  const mapped = (schemaOf: (key: string) => Schema | undefined): Fields =>
    Object.fromEntries(
      Object.entries(value).map(([key, one]) => [key, mapMarked(schemaOf(key), one, change)]),
    );
  if (schema instanceof z.ZodRecord) return mapped(() => schema.valueType);
  const { shape } = schema as z.ZodObject;
  return change(
    mapped((key) => own(shape, key)),
    shape,
  );
}

const holders = new WeakMap<Schema, boolean>();

/** Whether any field inside is marked. Most of a record has none, and is never visited. */
function holdsMarks(schema: Schema): boolean {
  if (!holders.has(schema))
    holders.set(
      schema,
      partsOf(schema).some((part) => Object.keys(markOf(part)).length > 0 || holdsMarks(part)),
    );
  return holders.get(schema)!;
}

function partsOf(schema: Schema): readonly Schema[] {
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional) return [schema.unwrap()];
  if (schema instanceof z.ZodArray) return [schema.element];
  if (schema instanceof z.ZodRecord) return [schema.valueType];
  if (schema instanceof z.ZodUnion) return schema.options;
  return schema instanceof z.ZodObject ? Object.values(schema.shape) : [];
}
