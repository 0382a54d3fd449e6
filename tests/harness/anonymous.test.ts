import { expect, test } from 'vitest';
import { withoutPaths } from '../../src/methods/lab/harness/anonymous.ts';

test.each([
  ['at f (file:///srv/my lab/tool.js:3:1)', 'at f (…/tool.js:3:1)'],
  ["open '/home/ann/.cache/model.bin'", "open '…/model.bin'"],
  ['--data=/opt/ann/eng', '--data=…/eng'],
  ['C:\\Users\\ann\\x.dll and \\\\server\\share\\y', '…/x.dll and …/y'],
  ['.ledgerboard-a1B2c3/work/lab/assets/p.png is bad', 'lab/assets/p.png is bad'],
  ['and/or 1/2 \\d+ https://example.org/a/b', 'and/or 1/2 \\d+ https://example.org/a/b'],
])('%s is published as %s', (text, published) => {
  expect(withoutPaths(text, '/srv/my lab')).toBe(published);
});
