/** Where each kind of evidence lies, and what it holds. */
import type { z } from 'zod';
import type { Evidence } from '../../../core/dataset/evidence.ts';
import type { DatasetParts } from '../../../core/dataset/parts.ts';
import type { Entry } from '../../../core/dataset/read/entry.ts';
import { calibrationSchema, judgmentSchema, legacySchema } from './judgment.ts';
import { observationSchema } from './observation.ts';
import { pageName, runSchema, type PageKey } from './run.ts';
import { suiteSchema } from './suite.ts';

export const QUALITY = 'data/quality';

/** A kind with a `file` has a folder for each id, since it vouches for pages or pictures beside it. */
export const KINDS = {
  suites: { schema: suiteSchema, noun: 'suite', file: null },
  runs: { schema: runSchema, noun: 'run', file: 'manifest.json' },
  observations: { schema: observationSchema, noun: 'observation', file: 'observation.json' },
  judgments: { schema: judgmentSchema, noun: 'judgment', file: null },
  calibrations: { schema: calibrationSchema, noun: 'calibration', file: null },
  legacy: { schema: legacySchema, noun: 'legacy_score', file: null },
} as const;

export type Kind = keyof typeof KINDS;
export type EvidenceContent<K extends Kind> = z.output<(typeof KINDS)[K]['schema']>;
export type WithId<K extends Kind> = EvidenceContent<K> & { id: string };

export type Entries = { [K in Kind]: Entry<WithId<K>>[] };

/** Each list is in order of date, then id. */
export type Records = { [K in Kind]: WithId<K>[] };

export function pathOf(kind: Kind, id: string): string {
  const { file } = KINDS[kind];
  return `${QUALITY}/${kind}/${id}${file ? `/${file}` : '.json'}`;
}

export function pagePath(run: string, page: PageKey): string {
  return `${QUALITY}/runs/${run}/pages/${pageName(page)}.html`;
}

export function picturePath(observation: string, file: string): string {
  return `${QUALITY}/observations/${observation}/${file}`;
}

/** A page or picture, its recorded hash, and the index of the page that records it. */
export interface HashedAsset {
  path: string;
  sha256: string;
  index: number;
}

export function pagesOf({ id, pages }: WithId<'runs'>): HashedAsset[] {
  return pages.flatMap(({ sha256, ...page }, index) =>
    sha256 ? { path: pagePath(id, page), sha256, index } : [],
  );
}

export function picturesOf({ id, pages }: WithId<'observations'>): HashedAsset[] {
  return pages.flatMap(({ screenshot, recording }, index) =>
    [screenshot, recording].flatMap((one) =>
      one ? { path: picturePath(id, one.file), sha256: one.sha256, index } : [],
    ),
  );
}

export function vouchedBy(entries: Entries): Map<Entry<unknown>, HashedAsset[]> {
  return new Map<Entry<unknown>, HashedAsset[]>([
    ...entries.runs.map((entry) => [entry, pagesOf(entry.value)] as const),
    ...entries.observations.map((entry) => [entry, picturesOf(entry.value)] as const),
  ]);
}

export type QualityEvidence = Entries & Evidence;

export function qualityEvidenceIn({ evidence }: DatasetParts): QualityEvidence {
  return evidence.get('quality') as QualityEvidence;
}
