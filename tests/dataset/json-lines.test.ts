import { expect, it } from 'vitest';
import { readJsonLines } from '../../src/core/dataset/read/json-lines.ts';
import { scanInputs } from '../../src/core/dataset/read/scan.ts';
import { METHODS } from '../../src/methods/index.ts';
import { resultSchema } from '../../src/methods/lab/evidence/schema/run.ts';
import { Folder, sha256 } from '../support/folder.ts';

const MIB = 2 ** 20;
const lineWith = (fields) => `{"task":"t","repetition":1,"outcome":"ok",${fields}}`;
const GOOD = lineWith('"checks":{"right":1}');

function read(text) {
  const bytes = Buffer.from(text);
  const problems = [];
  const entries = readJsonLines({ path: 'r.jsonl', bytes, size: bytes.length }, resultSchema, problems);
  return { lines: entries.map(({ line }) => line), problems: problems.map((p) => `${p.line}: ${p.message}`) };
}

it.each([
  ['a key twice', lineWith('"checks":{"right":1,"right":0}'), 'The key "right" stands twice'],
  ['a key twice, once escaped', lineWith('"\\u0074ask" : "u"'), 'The key "task" stands twice'],
  ['deep nesting', '['.repeat(MIB), 'nested deeper than 32 levels'],
  ['a long line', lineWith(`"error":"${'木'.repeat(6 * MIB)}"`), 'has 19 MiB, and the limit is 16 MiB'],
  ['two objects on a line', GOOD + GOOD, 'not valid JSON'],
])('refuses %s, and reads the other lines', (_, bad, message) => {
  const { lines, problems } = read(`${GOOD}\r\n\r\n${bad}\r\n \r\n${GOOD}`);
  expect(lines).toEqual([1, 5]);
  expect(problems).toEqual([expect.stringMatching(`^3: .*${message}`)]);
});

it('takes what looks like a key inside a text for text', () => {
  expect(read(lineWith('"error":"\\"task\\": [[{ \\\\"'))).toEqual({ lines: [1], problems: [] });
});

it('stops after a thousand faulty lines', () => {
  const { problems } = read('x\n'.repeat(MIB));
  expect(problems).toHaveLength(1001);
  expect(problems.at(-1)).toMatch(/^1001: 1,000 lines before this one have problems/);
});

it('hashes and keeps a file whole, wherever it ends among the pieces that are read', () => {
  const data = new Folder();
  const contents = [0, 1, MIB - 1, MIB, MIB + 1, 2 * MIB].map((size) => Buffer.alloc(size, `${size}-é`));
  contents.forEach((bytes, at) => data.write(`lab/${at}.jsonl`, bytes));
  const found = [...scanInputs(data.root, METHODS).files.values()];
  expect(found.map((file) => [file.size, file.sha256, sha256(file.bytes)])).toEqual(
    contents.map((bytes) => [bytes.length, sha256(bytes), sha256(bytes)]),
  );
});
