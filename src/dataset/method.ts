import type { z } from 'zod';
import type { EvidenceFile } from './evidence-file.ts';
import type { Passage } from './passage.ts';
import type { Problem } from './problem.ts';
import type { Parts } from './read/parts.ts';
import type { Scan } from './read/scan.ts';
import type { Known } from './rules/known.ts';

/** A kind of file, and for YAML the files that a text editor should apply its schema to. */
export interface FileKind {
  schema: z.ZodType;
  yaml?: string;
}

/** How a method with evidence of its own, under `data/<method>/`, has it read and checked. */
export interface EvidenceFormat<Evidence extends { files: EvidenceFile[] }> {
  /** It must bear with a scan that lacks some files: `verify` hides those that came after an edition. */
  read: (scan: Scan, problems: Problem[]) => Evidence;
  /** Its methodologies' rules too. */
  problems: (parts: Parts, known: Known) => Iterable<Problem>;
  /** All of its free text, which a correction may redact. Records hold none of it. */
  passages: (parts: Parts) => Iterable<Passage>;
  fileKinds: Record<string, FileKind>;
}
