/** Reads a dataset's editions, and checks each against the one before it. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../base/digest.ts';
import { DatasetError, shown, type Problem } from '../../base/problem.ts';
import { dateOfEdition, EDITION_ID, editionIds, EDITIONS } from '../dataset/edition-ids.ts';
import { compiled } from '../dataset/read/compiled.ts';
import { parseJson, validate } from '../dataset/read/document.ts';
import { isLitter } from '../dataset/read/scan.ts';
import { hashMismatch } from '../dataset/rules/hashes.ts';
import { editionSchema, editionText, holdsChecksum, type Edition } from './edition.ts';
import type { RecordSchemas } from './records/record.ts';

export interface ChainedEdition extends Edition {
  /** Of its edition.json. */
  sha256: string;
}

export interface Ledger {
  /** The format that its records are read in. */
  schemas: RecordSchemas;
  root: string;
  /** Oldest first. */
  editions: ChainedEdition[];
}

export const RESTORE = 'What was published never changes: restore it from git.';

const FORK =
  'Two branches have each published. Delete the editions of one, keep its evidence, list their ids under "editions" in a correction, and publish again.';

/** `publish` and `dev` open the ledger more than once. Every file is hashed each time, but parsed only if it differs. */
const verifiedEditions = new Map<string, ChainedEdition>();

/** Opens the ledger, or throws every problem in its chain. */
export function openLedger(root: string, schemas: RecordSchemas): Ledger {
  const problems: Problem[] = [];
  const ledger = readLedger(root, schemas, problems);
  if (problems.length > 0) throw new DatasetError(problems);
  return ledger;
}

export function readLedger(root: string, schemas: RecordSchemas, problems: Problem[]): Ledger {
  const folder = join(root, EDITIONS);
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    if (EDITION_ID.test(name) || isLitter(name) || name.startsWith('.')) continue;
    problems.push({
      path: `${EDITIONS}/${name}`,
      line: 1,
      message: 'This is no edition. Only "publish" writes here: remove it.',
    });
  }
  const editions: ChainedEdition[] = [];
  let before: { path: string; digest: string | undefined } | undefined;
  for (const id of editionIds(root)) {
    const path = `${EDITIONS}/${id}/edition.json`;
    const edition = readEdition(root, id, path, problems);
    if (edition) editions.push(edition);
    if (edition && before === undefined && edition.previous !== null) {
      problems.push({
        path,
        line: 1,
        message: `This follows an edition with the hash ${edition.previous}, which is missing. ${RESTORE}`,
      });
    } else if (edition && before?.digest !== undefined && edition.previous !== before.digest) {
      const found = `${before.path} has ${before.digest}`;
      const isFork = edition.previous === null || editions.some(({ sha256 }) => sha256 === edition.previous);
      const message = `The chain breaks: this follows the hash ${edition.previous}, but ${found}. ${isFork ? FORK : `That edition was altered, or one between them removed. ${RESTORE}`}`;
      problems.push({ path, line: 1, message });
    }
    before = { path, digest: edition?.sha256 };
  }
  return { root, schemas, editions };
}

function readEdition(
  root: string,
  id: string,
  path: string,
  problems: Problem[],
): ChainedEdition | undefined {
  const report = (message: string): undefined => void problems.push({ path, line: 1, message });
  if (!existsSync(join(root, path))) return report(`This file is missing. ${RESTORE}`);
  const bytes = readFileSync(join(root, path));
  const file = { path, bytes, size: bytes.length, sha256: sha256(bytes) };
  const known = verifiedEditions.get(path);
  if (known?.sha256 === file.sha256) return known;
  const parsed = parseJson(file, problems);
  const edition = validate(parsed, compiled(editionSchema), problems)?.value;
  if (parsed === undefined || edition === undefined) return undefined;
  // The checksum is computed from the file's own fields, which may be more or fewer than this release knows.
  const mismatch = holdsChecksum(bytes, edition.checksum)
    ? undefined
    : hashMismatch(root, file, sha256(editionText(parsed.value as Edition)));
  if (mismatch)
    return report(
      mismatch.includes('line endings') ? mismatch : `This file does not match its own checksum. ${RESTORE}`,
    );
  if (edition.id !== id || edition.date !== dateOfEdition(id))
    return report(`This is the edition ${shown(edition.id)}, in another's folder. ${RESTORE}`);
  verifiedEditions.set(path, { ...edition, sha256: file.sha256 });
  return verifiedEditions.get(path);
}
