/** The files under /data/. They are made from records, which hold no affiliate data. */
import { z } from 'zod';
import { canonicalJson } from '../../base/digest.ts';
import { redactionNotice } from '../../core/dataset/redaction/redaction.ts';
import { jsonSchemaText } from '../../core/dataset/schema/json-schemas.ts';
import { jobRecord } from '../../core/ledger/records/job.ts';
import type { RecordSchemas } from '../../core/ledger/records/record.ts';
import { recordSchemas } from '../../core/ledger/records/schemas.ts';
import { toolRecord } from '../../core/ledger/records/tool.ts';
import { publicCopy } from '../../core/store/public-copy.ts';
import { address } from './addresses.ts';
import type { SiteContext, SiteFile } from './method-views.ts';

export type Download = [address: string, make: () => string | Uint8Array];

const dated = { as_of: z.iso.date().describe('The day that this file speaks for.') };

/** By address. */
export function downloadSchemas({ job, tool }: RecordSchemas): Record<string, z.ZodType> {
  return {
    '/data/schemas/job.schema.json': z.union(job.options.map((schema) => schema.extend(dated))),
    '/data/schemas/tool.schema.json': tool.extend(dated),
    '/data/schemas/tools.schema.json': z.object({ ...dated, invented: z.boolean(), tools: z.array(tool) }),
  };
}

export function downloadsOf({ catalogue, engines, viewsOf }: SiteContext): Download[] {
  const { asOf: as_of, config, store } = catalogue;
  const tools = [...catalogue.tools.values()];
  const jobs = catalogue.boards.map((board) => jobRecord(board, catalogue, engines));
  return [
    [address.database, () => publicCopy(store)],
    [
      '/data/tools.json',
      () =>
        canonicalJson({
          as_of,
          invented: config.invented,
          tools: tools.map((tool) => toolRecord(tool, catalogue, engines)),
        }),
    ],
    ...Object.entries(downloadSchemas(recordSchemas(engines))).map(([path, schema]): Download => [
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
        () => canonicalJson({ as_of, ...toolRecord(tool, catalogue, engines) }),
      ]),
    ),
  ];
}

export function snapshotFile(path: string, sha256: string, redactions: SiteContext['redactions']): SiteFile {
  const redaction = redactions.get(path);
  return [
    address.snapshot(sha256),
    redaction ? { make: () => `${redactionNotice(redaction, sha256)}\n` } : { path },
  ];
}
