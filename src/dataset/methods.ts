/** The methods, as files. The lab's evidence is the dataset's own; each other method brings its format. */
import type { EvidenceFile } from './evidence-file.ts';
import { labPassages } from './lab-passages.ts';
import type { Passage } from './passage.ts';
import type { Problem } from './problem.ts';
import { qualityFormat, type QualityEvidence } from './quality/evidence.ts';
import { qualityMethodologySchema } from './quality/methodology.ts';
import { radarFormat, type RadarEvidence } from './radar/evidence.ts';
import { radarMethodologySchema } from './radar/methodology.ts';
import type { Parts } from './read/parts.ts';
import type { Scan } from './read/scan.ts';
import { methodologySchema } from './schema/methodology.ts';
import type { z } from 'zod';

export const METHODOLOGY_SCHEMAS = {
  lab: methodologySchema,
  radar: radarMethodologySchema,
  quality: qualityMethodologySchema,
};

export const EVIDENCE_FORMATS = { radar: radarFormat, quality: qualityFormat };

export interface MethodEvidence {
  radar: RadarEvidence;
  quality: QualityEvidence;
}

export type Method = keyof typeof METHODOLOGY_SCHEMAS;
export type MethodologyOf<M extends Method> = z.output<(typeof METHODOLOGY_SCHEMAS)[M]>;
export type AnyMethodology = MethodologyOf<Method>;

export function readMethodEvidence(scan: Scan, problems: Problem[]): MethodEvidence {
  return { radar: radarFormat.read(scan, problems), quality: qualityFormat.read(scan, problems) };
}

export function* methodPassages(parts: Parts): Generator<Passage> {
  yield* labPassages(parts);
  for (const format of Object.values(EVIDENCE_FORMATS)) yield* format.passages(parts);
}

export function evidenceFilesIn(evidence: MethodEvidence): (EvidenceFile & { method: Method })[] {
  return (Object.keys(EVIDENCE_FORMATS) as (keyof MethodEvidence)[]).flatMap((method) =>
    evidence[method].files.map((file) => ({ ...file, method })),
  );
}
