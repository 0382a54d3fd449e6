import Table from 'cli-table3';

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
