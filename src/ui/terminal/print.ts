/** Names and messages come from datasets, and a control character in one could rewrite the screen. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** Progress and errors. */
export function printError(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}
