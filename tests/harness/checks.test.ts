import { expect, test } from 'vitest';
import { scanDataset } from '../../src/core/dataset/read/scan.ts';
import { METHODS } from '../../src/methods/index.ts';
import { checkSchema } from '../../src/methods/lab/evidence/schema/check.ts';
import { fingerprint } from '../../src/methods/lab/harness/checks/fingerprint.ts';
import { checkMetric } from '../../src/methods/lab/harness/checks/metric.ts';
import { readPrintedNumber } from '../../src/methods/lab/harness/checks/check-result.ts';
import { checkText } from '../../src/methods/lab/harness/checks/text.ts';
import { makeLab, quality } from './lab.ts';

const parsed = (definition) => checkSchema.parse(quality(definition));
const valueOf = (definition, text) => checkText(parsed(definition), text, () => 'from a file').value;
const PERSON = { type: 'object', required: ['age'], properties: { age: { type: 'integer' } } };

test.each([
  [{ exact: 'a\nb' }, 'a\r\nb\n', 1],
  [{ exact: 'Yes' }, 'yes', 0],
  [{ exact: 'Yes', normalize: 'standard' }, 'yes!', 1],
  [{ exact: '' }, '\n', 1],
  [{ exact: { file: 'lab/x.txt' } }, 'from a file', 1],
  [{ contains: 'a.c' }, 'abc', 0],
  [{ contains: ['red', 'green', 'blue', 'Pink'] }, 'pink, blue and red', 0.5],
  [{ regex: '^\\d+$' }, '42\n', 1],
  [{ regex: 'total' }, 'TOTAL', 0],
  [{ regex: { pattern: 'total', flags: 'i' } }, 'TOTAL', 1],
  [{ word_accuracy: 'The cat sat down.' }, 'the cat down', 0.75],
  [{ word_accuracy: 'yes' }, 'no no no', 0],
  [{ word_accuracy: '今日は晴れ。' }, '今日は 腫れ', 0.8],
  [{ word_accuracy: 'Python を使う' }, 'python を買う', 0.75],
  [{ word_accuracy: 'the cat sat down' }, 'the 子猫達 sat down', 0.75],
  [{ character_accuracy: 'kitten' }, 'sitting', 0.5],
  [{ json: true }, 'null', 1],
  [{ json: true }, '{"a": 1,}', 0],
  [{ json_schema: PERSON }, '{"age": 3}', 1],
  [{ json_schema: PERSON }, '{"age": "3"}', 0],
  [{ json_schema: {} }, 'not JSON', 0],
  [{ json_schema: { prefixItems: [{ type: 'string' }] } }, '[1]', 0],
  [
    { json_schema: { $schema: 'http://json-schema.org/draft-07/schema#', items: [{ type: 'string' }] } },
    '[1]',
    0,
  ],
])('%j gives %j the value %d', (definition, text, value) => {
  expect(valueOf(definition, text)).toBe(value);
});

test('a pattern that backtracks without end is broken off, and gives no value', () => {
  expect(() => valueOf({ regex: '^(a+)+$' }, `${'a'.repeat(60)}!`)).toThrow('took more than 2 s');
});

test('a metric is mapped on a straight line, in either direction', () => {
  const at = (latency_ms, best, worst) =>
    checkMetric({ of: 'latency_ms', best, worst }, { latency_ms }).value;
  expect([50, 100, 200, 500, 900].map((ms) => at(ms, 100, 500))).toEqual([1, 1, 0.75, 0, 0]);
  expect(at(200, 500, 100)).toBe(0.25);
  expect(() => checkMetric({ of: 'latency', best: 0, worst: 1 }, { latency_ms: 1 })).toThrow(
    'Known: latency_ms',
  );
});

test.each(['', 'NaN', '85', '-0.1', '0x1', '0,5', 'score 1'])(
  'a program that prints %j gives no value',
  (text) => {
    expect(() => readPrintedNumber(text)).toThrow('a number from 0 to 1');
  },
);

test('a fingerprint follows all that can change a value, and nothing else', () => {
  const paths = ['lab/assets/expected.txt', 'lab/assets/words.txt', 'listen.js'];
  const files = Object.fromEntries(paths.map((path) => [path, 'before']));
  const through = { command: ['node', 'listen.js'], files: ['lab/assets/words.txt'] };
  const print = ({ root }, change = {}, version = '1') => {
    const check = parsed({ word_accuracy: { file: paths[0] }, through, ...change });
    return fingerprint(scanDataset(root, METHODS), 'word_accuracy', check, version);
  };
  const lab = makeLab({ files });
  const original = print(lab);
  expect(print(makeLab({ files }), { dimension: 'other', through: { ...through, timeout: 5 } })).toBe(
    original,
  );
  const changed = [print(lab, { normalize: 'plain' }), print(lab, {}, '2')];
  for (const path of paths) changed.push(print(makeLab({ files: { ...files, [path]: 'after' } })));
  expect(new Set([original, ...changed]).size).toBe(6);
});

test('word_accuracy has another algorithm only for a script without spaces', () => {
  const scan = scanDataset(makeLab({ files: { 'lab/assets/ja.txt': '今日は晴れ' } }).root, METHODS);
  const algorithms = ['the cat', '今日は晴れ', { file: 'lab/assets/ja.txt' }].map(
    (expected) => fingerprint(scan, 'word_accuracy', parsed({ word_accuracy: expected }), null).split('-')[1],
  );
  expect(algorithms).toEqual(['1', '2', '2']);
});
