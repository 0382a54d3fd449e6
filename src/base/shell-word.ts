/**
 * A path or an address as one word of a command that we print for pasting. Double quotes work in every
 * shell, Windows' too, but a POSIX one still expands some signs inside them.
 */
export function shellWord(text: string): string {
  if (/^[\p{L}\p{N}_./:=-]+$/u.test(text)) return text;
  return /["$`!]|\\(\\|$)/.test(text) ? `'${text.replaceAll("'", String.raw`'\''`)}'` : `"${text}"`;
}
