import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { sha256 } from '../../base/digest.ts';
import { inMebibytes } from '../../base/limits.ts';
import { lineAt } from '../../core/dataset/read/text.ts';
import { fatal } from './findings.ts';
import { IMPORT_LIMITS } from './limits.ts';
import type { Origin } from './origin.ts';

export interface OpenFile {
  origin: Origin;
  bytes: Buffer;
}

export function openFile(path: string): OpenFile {
  const refusal = (message: string): Error => fatal({ path, line: 1 }, message);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw refusal('There is no such file. Check its path.');
  if (!stats.isFile()) throw refusal('This is not a file. Name the files themselves.');
  if (stats.size > IMPORT_LIMITS.fileBytes) {
    const limit = inMebibytes(IMPORT_LIMITS.fileBytes);
    throw refusal(`This file has ${inMebibytes(stats.size)}, and the limit is ${limit}. Split it.`);
  }
  const bytes = readFileSync(path);
  return { origin: { path, name: basename(path), sha256: sha256(bytes) }, bytes };
}

/** The text with LF line endings, by the Encoding Standard: a byte-order mark decides, else `encoding`. */
export function textOf({ origin, bytes }: OpenFile, encoding = 'utf-8'): string {
  const name = getBOMEncoding(bytes) ?? encoding;
  const decoded = (isStrict: boolean): string =>
    new TextDecoder(name, { fatal: isStrict }).decode(bytes).replace(/\r\n?/g, '\n');
  const refusal = (text: string, fault: RegExp): Error =>
    fatal(
      { origin, at: lineAt(text, text.search(fault)) },
      `This is not ${name} text. Save it as UTF-8, or name its encoding, as in --encoding windows-1252.`,
    );
  let text: string;
  try {
    text = decoded(true);
  } catch {
    // The decoder does not say where it failed.
    throw refusal(decoded(false), /[\0\uFFFD]/);
  }
  if (text.includes('\0')) throw refusal(text, /\0/);
  return text;
}
