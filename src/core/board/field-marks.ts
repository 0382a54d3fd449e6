/** What the ledger must know of a published field beyond its type. A mark goes on last, after `describe`. */
import type { z } from 'zod';

export type Fields = Record<string, unknown>;

/** The first version of the package whose records hold codes in place of English. */
export const CODES_SINCE = '0.2.0';

export interface FieldMark {
  /** Records that an earlier version of the package wrote may lack the field. */
  since?: string;
  /** Makes the field from the others of an object that such a version wrote. */
  migrate?: (older: Fields) => unknown;
  /** Makes its English from the others of its object. */
  word?: (holder: Fields) => unknown;
}

const marks = new WeakMap<z.core.$ZodType, FieldMark>();

export function markOf(field: z.core.$ZodType): FieldMark {
  return marks.get(field) ?? {};
}

function marked<Schema extends z.ZodType>(schema: Schema, mark: FieldMark): Schema {
  // Other fields may share the schema that was given.
  const field = schema.clone();
  marks.set(field, mark);
  return field;
}

/** A field that records have gained. Without this mark, a published record that lacks the field is damaged. */
export function addedIn<Schema extends z.ZodType, Older = Fields>(
  since: string,
  schema: Schema,
  migrate?: (older: Older) => unknown,
): Schema {
  return marked(schema, { since, ...(migrate && { migrate: migrate as (older: Fields) => unknown }) });
}

/**
 * A field of English that is made from the codes beside it. Boards and downloads have it. Editions neither hold nor
 * compare it, so that a new wording makes no edition.
 */
export function worded<Schema extends z.ZodType, Holder>(
  schema: Schema,
  word: (holder: Holder) => z.output<Schema>,
): Schema {
  return marked(schema, { word: word as (holder: Fields) => unknown });
}
