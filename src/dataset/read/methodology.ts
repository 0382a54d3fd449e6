import { z } from 'zod';
import { METHODOLOGY_SCHEMAS, type AnyMethodology, type Method } from '../methods.ts';
import type { Problem } from '../problem.ts';
import { choice } from '../schema/fields.ts';
import { validate, type Parsed } from './document.ts';
import type { Entry } from './entry.ts';

const methodSchema = z.object({ method: choice(Object.keys(METHODOLOGY_SCHEMAS) as [Method]) });

/** Its `method` decides which fields it may have. */
export function readMethodology(
  parsed: Parsed | undefined,
  problems: Problem[],
): Entry<AnyMethodology> | undefined {
  const method = validate(parsed, methodSchema, problems)?.value.method;
  return method && validate<AnyMethodology>(parsed, METHODOLOGY_SCHEMAS[method], problems);
}
