import { hash } from 'node:crypto';

/** SHA-256 in hex. Text is hashed as UTF-8. */
export function sha256(content: string | Uint8Array): string {
  return hash('sha256', content);
}

/** The SHA-256 of a text file as a checkout with LF line endings has it. */
export function textDigest(bytes: Uint8Array): string {
  return sha256(new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n'));
}

/** The digest that identifies a file. Line endings are ignored if it is a text that gets parsed. */
export function contentDigest(file: { bytes?: Uint8Array; sha256: string }): string {
  return file.bytes ? textDigest(file.bytes) : file.sha256;
}

/** The one spelling of a value that is hashed and diffed: sorted keys, one value a line, a final newline. */
export function canonicalJson(value: unknown): string {
  return `${JSON.stringify(withSortedKeys(value), null, 2)}\n`;
}

export function digestOf(value: unknown): string {
  return sha256(canonicalJson(value));
}

/** A copy made beforehand takes half the time of a replacer, which `JSON.stringify` would call for every value. */
function withSortedKeys(value: unknown): unknown {
  if (value === null || typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  const fields = value as Record<string, unknown>;
  if (typeof fields.toJSON === 'function') return withSortedKeys(fields.toJSON());
  const sorted: Record<string, unknown> = {};
  for (const key of Object.keys(fields).sort()) {
    // Assigning to this one key would set the copy's prototype.
    if (key === '__proto__') Object.defineProperty(sorted, key, { enumerable: true, writable: true });
    sorted[key] = withSortedKeys(fields[key]);
  }
  return sorted;
}
