/** A job's open round: its packs, their keys, and what raters sent back. All of it lies in `private/`. */
import { z } from 'zod';
import { canonicalJson, sha256 } from '../../../base/digest.ts';
import { UserError } from '../../../base/problem.ts';
import { replaceFile } from '../../../base/safe-write.ts';
import { looseFile, namesIn, PRIVATE, privatePlace } from '../../../core/dataset/private-folder.ts';
import { parseJson, validate } from '../../../core/dataset/read/document.ts';
import { between, id, taskId } from '../../../core/dataset/schema/fields.ts';

export const OPEN_ROUNDS = `${PRIVATE}/rounds/open`;
export const CLOSED_ROUNDS = `${PRIVATE}/rounds/closed`;

const resultNameSchema = z.object({ run: taskId, task: taskId, repetition: z.int() });

/** What a pack's random ids stand for. */
const keySchema = z.object({
  /** Its number, then its rater. Later packs sort later. */
  pack: z.string().regex(/^[\w.-]+$/),
  job: id,
  rater: id,
  items: z.array(resultNameSchema.extend({ id: z.string(), criteria: z.array(z.string()) })),
  calibration: z.array(z.object({ id: z.string(), criterion: z.string(), reference: z.number() })),
});

const scoreSchema = z.object({
  item: z.string(),
  criterion: z.string(),
  score: between(1, 10),
  rationale: z.string(),
  /** When the rater last changed it, if they used the pack's page. */
  changed: z.string().optional(),
});

/** A rater's answer to a pack, once it has passed every gate. */
const returnedSchema = z.object({
  pack: z.string(),
  declaration: z.string().nullable(),
  scores: z.array(scoreSchema),
  /** The files that these came from, each with a digest of its scores. */
  files: z.array(z.object({ path: z.string(), digest: z.string() })).optional(),
});

/** An output that no pack can show. */
const leftOutSchema = resultNameSchema.extend({ reason: z.string() });

export type ResultName = z.output<typeof resultNameSchema>;
export type RoundKey = z.output<typeof keySchema>;
export type RaterScore = z.output<typeof scoreSchema>;
export type Returned = z.output<typeof returnedSchema>;
export type LeftOut = z.output<typeof leftOutSchema>;

export interface Round {
  keys: RoundKey[];
  returned: Returned[];
  leftOut: LeftOut[];
}

export function resultKey({ run, task, repetition }: ResultName): string {
  return `${run} ${task} ${repetition}`;
}

export function readRound(root: string, job: string): Round {
  const all = <T>(folder: string, schema: z.ZodType<T>): T[] =>
    namesIn(root, `${OPEN_ROUNDS}/${job}/${folder}`).map((name) => {
      const path = `${OPEN_ROUNDS}/${job}/${folder}/${name}`;
      const file = looseFile(root, path);
      const entry = file && validate(parseJson(file, []), schema, []);
      if (entry) return entry.value;
      throw new UserError(
        `${path}:1: Ledgerboard did not write this. Move it away, or restore it from the backup.`,
      );
    });
  return {
    keys: all('keys', keySchema),
    returned: all('returned', returnedSchema),
    leftOut: all('left-out', leftOutSchema),
  };
}

export function saveKey(root: string, key: RoundKey): void {
  replaceFile(privatePlace(root, `${OPEN_ROUNDS}/${key.job}/keys/${key.pack}.json`), canonicalJson(key));
}

export function saveLeftOut(root: string, job: string, output: LeftOut): void {
  const path = `${OPEN_ROUNDS}/${job}/left-out/${sha256(resultKey(output)).slice(0, 16)}.json`;
  replaceFile(privatePlace(root, path), canonicalJson(output));
}

export function saveReturned(root: string, job: string, returned: Returned): void {
  replaceFile(
    privatePlace(root, `${OPEN_ROUNDS}/${job}/returned/${returned.pack}.json`),
    canonicalJson(returned),
  );
}
