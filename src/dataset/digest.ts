import { hash } from 'node:crypto';
import { compareText } from './order.ts';

/** SHA-256 in hex. Text is hashed as UTF-8. */
export function sha256(content: string | Uint8Array): string {
  return hash('sha256', content);
}

/** The SHA-256 of a text file as a checkout with LF line endings has it. */
export function textDigest(bytes: Uint8Array): string {
  return sha256(new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n'));
}

/** Line endings are no part of a file that is parsed. */
export function contentDigest(file: { bytes?: Uint8Array; sha256: string }): string {
  return file.bytes ? textDigest(file.bytes) : file.sha256;
}

/** The one spelling of a value that is hashed and diffed: sorted keys, one value a line, a final newline. */
export function canonicalJson(value: unknown): string {
  return `${JSON.stringify(value, sortKeys, 2)}\n`;
}

export function digestOf(value: unknown): string {
  return sha256(canonicalJson(value));
}

function sortKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b)));
}
