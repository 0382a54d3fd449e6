/** Everything that a program may rely on, a line each, as a given copy of Ledgerboard shows it. */
import { cpSync } from 'node:fs';
import { execa } from 'execa';
import { REPOSITORY } from '../support/cli.ts';
import { Folder } from '../support/folder.ts';

/** Fields whose keys are the dataset's own ids. */
const MAPS = /^(inputs|records|pages)$/;
/** Files that are named for their content, and pages that an edition froze. */
const UNPINNED = /^(_assets|pagefind|evidence)\/|^editions\/[^/]+\/|^\./;

export async function interfaceOf(bin) {
  const data = new Folder();
  cpSync(`${REPOSITORY}tests/fixtures/format-1`, data.root, { recursive: true });
  const print = async (...args) => (await execa(process.execPath, [bin, ...args], { cwd: data.root })).stdout;
  const printed = async (...args) => fieldsOf(args.join(' '), JSON.parse(await print(...args)));

  const lines = [
    ...(await commandsOf(print)),
    ...(await printed('score', '--json')),
    ...(await printed('diff', '2026-12-01', '2026-12-10', '--format', 'json')),
    ...(await printed('due', '--json', '--as-of', '2027-04-30')),
  ];
  await print('build');
  const files = Object.keys(data.hashes('dist')).filter((path) => !UNPINNED.test(path));
  for (const path of files) {
    lines.push(`address /${path.replace(/index\.html$/, '')}`);
    const kind = path.replace(/[^/]+(?=\.\w+$)/, '*');
    if (/^data\/(jobs|tools)\/.*json$/.test(path)) lines.push(...fieldsOf(kind, data.json(`dist/${path}`)));
    if (/^data\/jobs\/.*csv$/.test(path))
      lines.push(
        ...data
          .read(`dist/${path}`)
          .split('\n')[0]
          .split(',')
          .map((name) => `column ${kind} ${name}`),
      );
  }
  const columns = `SELECT t.name || ' ' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c`;
  const { stdout } = await execa('sqlite3', [data.path('dist/data/ledgerboard.db'), columns]);
  lines.push(...stdout.split('\n').map((column) => `column ledgerboard.db ${column}`));

  await print('publish', '--as-of', '2027-04-30');
  lines.push(...fieldsOf('edition.json', data.json('data/editions/2027-04-30/edition.json')));
  return [...new Set(lines)].sort();
}

async function commandsOf(print, path = []) {
  const help = await print(...path, '--help');
  const section = (title) => help.split(`\n${title}:\n`)[1]?.split('\n\n')[0] ?? '';
  const name = ['command', ...path].join(' ');
  const inner = [...section('Commands').matchAll(/^ {2}([a-z][\w-]*)/gm)]
    .map(([, word]) => word)
    .filter((word) => word !== 'help');
  const lines = [
    name,
    ...[...section('Options').matchAll(/^ {2}(?:-\w, )?(--[\w-]+)( <)?/gm)].map(
      ([, flag, value]) => `${name} ${flag}${value ? ' VALUE' : ''}`,
    ),
    ...(/^Examples?:/m.test(help) ? [`${name} has an example`] : []),
  ];
  for (const word of inner) lines.push(...(await commandsOf(print, [...path, word])));
  return lines;
}

/** The path and type of each value that is not null. */
function fieldsOf(source, value, path = '') {
  if (value === null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(source, item, `${path}[]`));
  if (typeof value !== 'object') return [`field ${source} ${path} ${typeof value}`];
  const isMap =
    MAPS.test(path.slice(1)) ||
    (/\.(tools|evidence|dimensions|weights|agreement)$/.test(path) && !('runs' in value));
  return Object.entries(value).flatMap(([key, inner]) =>
    fieldsOf(source, inner, `${path}.${isMap ? '*' : key}`),
  );
}
