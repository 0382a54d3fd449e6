import { z } from 'zod';

const known = new WeakMap<z.ZodType, z.ZodType>();

/** A schema compiled to plain code by Zod, which is worth it when it validates thousands of values. */
export function compiled<T>(schema: z.ZodType<T>): z.ZodType<T> {
  if (!known.has(schema)) known.set(schema, z.compile(schema));
  return known.get(schema) as z.ZodType<T>;
}
