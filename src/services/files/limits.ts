const MIB = 1024 * 1024;

/** What one import may not exceed. `docs/limits.md` states the same figures. */
export const IMPORT_LIMITS = {
  /** A file, or one member of a zip. */
  fileBytes: 256 * MIB,
  unpackedBytes: 1024 * MIB,
  members: 200_000,
  /** Of JSON and XML. */
  nesting: 100,
  columns: 20_000,
  rows: 2_000_000,
  tools: 2_000,
  tasks: 100_000,
  measures: 200,
  /** Aligning two transcripts takes time in proportion to the product of their lengths. */
  transcriptWords: 60_000,
} as const;
