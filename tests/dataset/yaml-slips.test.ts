import { expect, test } from 'vitest';
import { z } from 'zod';
import { remarksOn } from '../../src/core/dataset/remarks.ts';
import { readYaml } from '../../src/methods/quality/commands/read-yaml.ts';
import { Folder } from '../support/folder.ts';

const read = (text) => readYaml(new Folder().write('a.yaml', text).path('a.yaml'), z.unknown()).value;

test.each([
  ['id: a\nprompt: Make the button #336699 and round.', /:2: From "#336699" on/],
  ['expect: ul #total', /:1: From "#total" on/],
  ['expect: #total\nid: a', /:1: From "#total" on/],
  ['steps:\n  - Open it.\n  - Choose\n    option #2.', /:4: From "#2." on/],
  ['list: {input_tokens: 12.000}', /input_tokens is 12.000, which is read as 12. Write 12000/],
  ['```yaml\nid: a\nname: b\n```\n', /:1: This line is a Markdown fence/],
])('a file that would be sealed is refused for %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('comments, quoted text and decimals are no slips', () => {
  const text =
    '#top\na: b # note\nc: "d #e" #note\nf: |\n  g #h\n#note\ni: C#j\nseconds: 12.000 #note\nk:\n  #note\n  l: m\n';
  expect(read(text)).toEqual({ a: 'b', c: 'd #e', f: 'g #h\n', i: 'C#j', seconds: 12, k: { l: 'm' } });
});

test('in a dataset, which must go on loading, a slip is a note', async () => {
  const data = new Folder('starter').replace('lab/benchmarks/slugs.yaml', '"Top 10 hills"', 'The #1 hill');
  expect([...remarksOn(await data.load())]).toMatchObject([
    { path: 'lab/benchmarks/slugs.yaml', message: expect.stringContaining('From "#1" on') },
  ]);
});
