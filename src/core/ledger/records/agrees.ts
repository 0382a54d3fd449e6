import { z } from 'zod';
import { own } from '../../../base/collections.ts';
import { markOf, type Fields } from '../../board/field-marks.ts';
import type { AnyRecord, RecordSchemas } from './record.ts';

/** For a schema whose fields have changed their meaning: an older value as it would be written today. */
export const olderForms = new Map<z.core.$ZodType, (older: Fields, newer: Fields) => Fields>();

/** Whether two records say the same, apart from their wording and the fields that the older was too early for. */
export function saysTheSame(
  older: AnyRecord,
  newer: AnyRecord,
  schemas: RecordSchemas,
  ignored?: ReadonlySet<string>,
): boolean {
  return agrees(schemas[newer.kind], older, newer, ignored);
}

/** The schema is needed to tell a new field of the format from a new key in a map, such as a new dimension. */
export function agrees(
  schema: z.core.$ZodType,
  older: unknown,
  newer: unknown,
  ignored?: ReadonlySet<string>,
): boolean {
  if (!isObject(older) || !isObject(newer)) return older === newer;
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional)
    return agrees(schema.unwrap(), older, newer, ignored);
  if (schema instanceof z.ZodUnion) {
    return agrees(optionFor(schema, newer) ?? z.unknown(), older, newer, ignored);
  }
  if (schema instanceof z.ZodObject) {
    const fields = olderForms.get(schema)?.(older, newer) ?? older;
    return Object.keys({ ...fields, ...newer }).every((key) => {
      // The ledger follows published figures. A move too small to change one is no change.
      if (key === 'unrounded' || ignored?.has(key)) return true;
      const field: z.core.$ZodType = own(schema.shape, key) ?? z.unknown();
      const { since, word } = markOf(field);
      if (word || (since && fields[key] === undefined)) return true;
      return agrees(field, fields[key], newer[key], ignored);
    });
  }
  const keys = Object.keys(older);
  const inner =
    schema instanceof z.ZodArray ? schema.element : schema instanceof z.ZodRecord ? schema.valueType : schema;
  return (
    keys.length === Object.keys(newer).length &&
    keys.every((key) => agrees(inner, older[key], newer[key], ignored))
  );
}

/** The option of a union that a value is meant to be, by the fields that tell options apart. It may be damaged. */
export function optionFor(union: z.ZodUnion, value: unknown): z.core.$ZodType | undefined {
  const tag = union instanceof z.ZodDiscriminatedUnion ? union.def.discriminator : undefined;
  return union.options.find((option) => {
    if (option instanceof z.ZodUnion) return optionFor(option, value) !== undefined;
    if (!(option instanceof z.ZodObject) || !isObject(value)) return z.safeParse(option, value).success;
    return Object.entries<z.ZodType>(option.shape).every(
      ([key, field]) =>
        !(key === tag || field instanceof z.ZodLiteral) ||
        (value[key] === undefined ? markOf(field).since !== undefined : field.safeParse(value[key]).success),
    );
  });
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
