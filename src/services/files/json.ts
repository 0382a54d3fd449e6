import { tooMany } from '../../base/limits.ts';
import type { KeyPath } from '../../core/dataset/read/entry.ts';
import { jsonLocator } from '../../core/dataset/read/json-places.ts';
import { parseJsonText } from '../../core/dataset/read/json-text.ts';
import { lineAt } from '../../core/dataset/read/text.ts';
import { fatal } from './findings.ts';
import { IMPORT_LIMITS } from './limits.ts';
import { openFile, textOf, type OpenFile } from './open.ts';
import type { Origin, Where } from './origin.ts';

export interface JsonFile {
  origin: Origin;
  value: unknown;
}

const SUSPECT = /(?:^|[:,[])\s*(?:NaN|-?Infinity|-?\d{16})/;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|NaN|-?Infinity|-?\d[\d.eE+-]*/g;

export function readJson(file: OpenFile, encoding: string | undefined): JsonFile {
  const { path } = file.origin;
  // Read again when needed, so that a hundred logs are not held in memory for the sake of a message.
  const locate = jsonLocator(() => standardized(textOf(openFile(path), encoding)));
  const origin = { ...file.origin, lineOf: (keys: KeyPath) => locate(keys).line };
  return { origin, value: parseImportedJson(textOf(file, encoding), origin) };
}

/** Each line that is not blank. */
export function* readImportedLines(
  file: OpenFile,
  encoding: string | undefined,
): Generator<Where & JsonFile> {
  const { origin } = file;
  const text = textOf(file, encoding);
  if (lineAt(text, text.length - 1) > IMPORT_LIMITS.rows)
    throw fatal({ origin, at: 1 }, tooMany(IMPORT_LIMITS.rows, 'line'));
  for (const [index, line] of text.split('\n').entries())
    if (line.trim() !== '')
      yield { origin, at: index + 1, value: parseImportedJson(line, origin, index + 1) };
}

export function parseImportedJson(text: string, origin: Origin, firstLine = 1): unknown {
  const found = parseJsonText(standardized(text), IMPORT_LIMITS.nesting);
  if ('value' in found) return found.value;
  throw fatal({ origin, at: firstLine - 1 + found.line }, found.message);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Python's NaN and Infinity become null. An integer too long to be exact becomes text, since it may be an id. */
function standardized(text: string): string {
  return SUSPECT.test(text) ? text.replace(TOKEN, standardToken) : text;
}

function standardToken(token: string): string {
  if (/^(NaN|-?Infinity)$/.test(token)) return 'null';
  return /^-?\d{16,}$/.test(token) ? `"${token}"` : token;
}
