import { z } from 'zod';

const known = new WeakMap<z.ZodType, z.ZodType>();

/** The same schema, which Zod has turned into plain code. That pays for a schema that judges thousands of values. */
export function compiled<T>(schema: z.ZodType<T>): z.ZodType<T> {
  if (!known.has(schema)) known.set(schema, z.compile(schema));
  return known.get(schema) as z.ZodType<T>;
}
