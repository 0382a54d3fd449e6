import Table from 'cli-table3';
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

const NO_RULES = Object.fromEntries(
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid'
    .split(' ')
    .map((rule) => [rule, '']),
);

/** Plain columns. Those named in `numeric` are aligned right. */
export function textTable(head: string[], rows: string[][], numeric: readonly string[] = []): string {
  const table = new Table({
    head,
    chars: { ...NO_RULES, middle: '  ' },
    colAligns: head.map((name) => (numeric.includes(name) ? 'right' : 'left')),
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0, compact: true },
  });
  for (const row of rows) table.push(row.map((cell) => cell.replace(/\s+/g, ' ')));
  return table.toString().replace(/ +$/gm, '');
}
