import { expect, test } from 'vitest';
import { maskerOf } from '../../src/services/masking/mask.ts';
import { namesOfTools } from '../../src/services/masking/names.ts';
import { CLARITY, Lab } from './lab.ts';

function masked(text, { id = 'x', model, ...tool }) {
  const value = { name: 'X1', former_names: [], former_ids: [], ...tool };
  return maskerOf(namesOfTools([{ id, value }], model ? [model] : []))(text).text;
}

const QUILLON = { name: 'Quillon Writer', vendor: 'The Brasswick Software Company' };
const CLAUDE = { model: 'claude-sonnet-4-5' };

test.each([
  [{ name: 'Google Gemini' }, 'I am Gemini, by GOOGLE.', 'I am [name], by [name].'],
  [{ model: 'models/gemini-2.5-flash' }, 'As Gemini 2.5 Flash, in a flash.', 'As [name], in a flash.'],
  [{ model: 'gemini-2.5-flash' }, 'I am Flash. Flash floods.', 'I am [name]. Flash floods.'],
  [CLAUDE, "I am Claude. claude's view", "I am [name]. [name]'s view"],
  [CLAUDE, 'Claude Sonnet 4.5 or Claude 3.7 Sonnet, 4 times', '[name] or [name], 4 times'],
  [CLAUDE, 'A sonnet by Sonnet. i am sonnet', 'A sonnet by [name]. i am [name]'],
  [{ api: { provider: 'anthropic', model: 'm-1' } }, 'Made by Anthropic.', 'Made by [name].'],
  [QUILLON, 'QUILLON, quillon.io, quillon_bot, AIQuillon', '[name], [name], [name]_bot, AI[name]'],
  [QUILLON, 'Quillon Writers like brasswick.', '[name] Writers like [name].'],
  [QUILLON, 'Give Quillon the book.\nQuillon\nSoftware', 'Give [name] the book.\n[name]\nSoftware'],
  [{ name: 'Zed Writer' }, 'Zed, ZED and zed amazed a Writer.', '[name], [name] and [name] amazed a Writer.'],
  [
    { name: 'ChatGPT', vendor: 'OpenAI' },
    'Chat GPT-4o by Open AI: a gpt. Chat!',
    '[name] by [name]: a [name]. Chat!',
  ],
  [{ model: 'Qwen2.5-72B-Instruct' }, 'Qwen here. Instruct 72 people.', '[name] here. Instruct 72 people.'],
  [{ model: 'o3-mini' }, 'o3 drove a mini.', '[name] drove a mini.'],
  [{ model: 'meta-llama/Llama-3' }, '<meta> by Meta, on llama', '<meta> by [name], on [name]'],
  [{ name: 'Read AX', id: 'read' }, 'READ: read at read.ai', '[name]: read at [name]'],
  [{ name: 'Zoë Studio' }, 'Zoe and ZOË, in a studio', '[name] and [name], in a studio'],
  [{ name: '豆包 Pro' }, '我是豆包。', '我是[name]。'],
])('%j is masked in %j', (tool, text, expected) => expect(masked(text, tool)).toBe(expected));

test.each([QUILLON, { name: 'AI Email Writer Pro', id: 'writer' }, { name: 'Marrowby Notes for Teams' }])(
  'the ordinary words of %j stay',
  (tool) => {
    const text = 'The Writer, a pro, wrote for Teams. Notes: AI software. Email the Company, dear writer.';
    expect(masked(text, tool)).toBe(text);
  },
);

test('the lead is shown near matches, each once, and no ordinary look-alike', async () => {
  const lab = new Lab({ tasks: 2, task: { checks: {}, criteria: { clarity: CLARITY } } }).panel();
  lab.tool('quillon', QUILLON).tool('zed', { name: 'Zed Writer' });
  lab.pending('zed', [['a.txt', 'Z.E.D was amazed by a million writers. Quilon.']]);
  lab.pending('quillon', [['a.txt', 'Quilon, the Writer, is at getquillon.example as Ｑｕｉｌｌｏｎ.']]);
  const { stdout } = await lab.cli('export-blind', '--job', 'job');
  expect([...stdout.matchAll(/^Near match, not masked: "(.*?)"/gm)].map(([, word]) => word).sort()).toEqual([
    'Quilon',
    'Writer',
    'Z.E.D',
    'getquillon',
    'Ｑｕｉｌｌｏｎ',
  ]);
  expect(stdout).toMatch(
    /"Quilon" is like "quillon", in .*quillon\/outputs\/a.txt and .*zed\/outputs\/a.txt/i,
  );
});
