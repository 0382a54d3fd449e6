import { z } from 'zod';
import type { Engines } from '../../method.ts';
import { methodologyRecordSchema, toolBaseSchema, type RecordSchemas } from './record.ts';

const made = new WeakMap<Engines, RecordSchemas>();

export function recordSchemas(engines: Engines): RecordSchemas {
  if (made.has(engines)) return made.get(engines)!;
  const formats = [...engines.values()].map(({ records }) => records);
  made.set(engines, {
    job: z.discriminatedUnion('method', formats.map(({ jobSchema }) => jobSchema) as [z.ZodObject]),
    tool: toolBaseSchema.extend({
      standings: z
        .array(z.union(formats.map(({ standingSchema }) => standingSchema)))
        .describe("Ranks and ties are in the jobs' records."),
      ...Object.assign({}, ...formats.map(({ toolShape }) => toolShape)),
    }),
    methodology: methodologyRecordSchema,
  });
  return made.get(engines)!;
}
