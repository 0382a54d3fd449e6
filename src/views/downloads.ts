/** The files under /data/. They are made from records, which hold no affiliate data. */
import { z } from 'zod';
import { canonicalJson } from '../dataset/digest.ts';
import { jsonSchemaText } from '../dataset/schema/json-schemas.ts';
import type { Catalogue } from '../ledger/records/catalogue.ts';
import { jobRecord, jobRecordSchema } from '../ledger/records/job.ts';
import { toolRecord, toolRecordSchema } from '../ledger/records/tool.ts';
import { publicCopy } from '../store/public-copy.ts';
import { address } from './addresses.ts';
import { viewsOf } from './methods.ts';

export type Download = [address: string, make: () => string | Uint8Array];

const dated = { as_of: z.iso.date().describe('The day that this file speaks for.') };

export const DOWNLOAD_SCHEMAS = {
  '/data/schemas/job.schema.json': z.union(
    jobRecordSchema.options.map((schema: z.ZodObject) => schema.extend(dated)),
  ),
  '/data/schemas/tool.schema.json': toolRecordSchema.extend(dated),
  '/data/schemas/tools.schema.json': z.object({
    ...dated,
    invented: z.boolean(),
    tools: z.array(toolRecordSchema),
  }),
};

export function downloadsOf(catalogue: Catalogue): Download[] {
  const { asOf: as_of, config, store } = catalogue;
  const tools = [...catalogue.tools.values()];
  const jobs = catalogue.boards.map((board) => jobRecord(board, catalogue));
  return [
    [address.database, () => publicCopy(store)],
    [
      '/data/tools.json',
      () =>
        canonicalJson({
          as_of,
          invented: config.invented,
          tools: tools.map((tool) => toolRecord(tool, catalogue)),
        }),
    ],
    ...Object.entries(DOWNLOAD_SCHEMAS).map(([path, schema]): Download => [
      path,
      () => jsonSchemaText(schema),
    ]),
    ...jobs.flatMap((record): Download[] => [
      [address.jobData(record.job, 'json'), () => canonicalJson({ as_of, ...record })],
      [address.jobData(record.job, 'csv'), () => viewsOf(record.method).csv(record, as_of)],
    ]),
    // A program that fetches a tool by its former id keeps working.
    ...tools.flatMap((tool) =>
      [tool.id, ...tool.former_ids].map((id): Download => [
        address.toolData(id),
        () => canonicalJson({ as_of, ...toolRecord(tool, catalogue) }),
      ]),
    ),
  ];
}
