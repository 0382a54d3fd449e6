import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test('the architecture page gives a reason for every runtime dependency, and for no other', () => {
  const [, table] = /^\| Package \| For \|\n.*\n((?:\|.*\n)+)/m.exec(read('docs/architecture.md'));
  const named = [...table.matchAll(/^\| (.+?) \| \S/gm)].flatMap(([, names]) => names.split(', '));
  expect(named.sort()).toEqual(Object.keys(JSON.parse(read('package.json')).dependencies).sort());
});
