import { z } from 'zod';
import { reportedSchema } from '../../scoring/reported.ts';
import { jobRecordSchema, type AnyJobRecord } from './job.ts';
import { methodologyRecordSchema, type AnyMethodologyRecord } from './methodology.ts';
import { toolRecordSchema, type ToolRecord } from './tool.ts';

export type AnyRecord = AnyJobRecord | ToolRecord | AnyMethodologyRecord;

/** A record's key is the address of its living page without the outer slashes, and its path in the ledger. */
export const keyOf = {
  job: (id: string): string => `jobs/${id}`,
  tool: (id: string): string => `tools/${id}`,
  version: ({ id, version }: { id: string; version: string }): string => `methodology/${id}/${version}`,
};

export function nameOf(record: AnyRecord): string {
  return record.kind === 'methodology'
    ? `${record.definition.name} ${record.definition.version}`
    : record.name;
}

const SCHEMAS = { job: jobRecordSchema, tool: toolRecordSchema, methodology: methodologyRecordSchema };

/** Whether two records say the same, apart from fields that the format has gained since the older was made. */
export function saysTheSame(older: AnyRecord, newer: AnyRecord): boolean {
  return agrees(SCHEMAS[newer.kind], older, newer);
}

/** It takes the schema to tell a new field of the format from a new key in a map, such as a new dimension. */
export function agrees(schema: z.core.$ZodType, older: unknown, newer: unknown): boolean {
  if (!isObject(older) || !isObject(newer)) return older === newer;
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional)
    return agrees(schema.unwrap(), older, newer);
  if (schema instanceof z.ZodUnion) {
    return agrees(
      schema.options.find((option) => z.safeParse(option, newer).success) ?? z.unknown(),
      older,
      newer,
    );
  }
  const keys = Object.keys(older);
  // A reported figure from before it had `out_of_100` holds that number as its `value`.
  if (schema === reportedSchema && !keys.includes('out_of_100'))
    return agrees(schema, { ...older, value: newer.value, out_of_100: older.value }, newer);
  if (schema instanceof z.ZodObject)
    // The ledger follows published figures. A move too small to change one is no change.
    return keys.every(
      (key) => key === 'unrounded' || agrees(schema.shape[key] ?? z.unknown(), older[key], newer[key]),
    );
  const inner =
    schema instanceof z.ZodArray ? schema.element : schema instanceof z.ZodRecord ? schema.valueType : schema;
  return (
    keys.length === Object.keys(newer).length && keys.every((key) => agrees(inner, older[key], newer[key]))
  );
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
