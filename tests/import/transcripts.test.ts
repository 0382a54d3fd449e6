import { expect, test } from 'vitest';
import { ImportFolder } from './import-folder.ts';

async function imported(files, ...folders) {
  const dataset = new ImportFolder();
  dataset.put(files);
  const paths = folders.map((folder) => dataset.inbox.path(folder));
  const summary = await dataset.import('transcripts', paths, { reference: dataset.inbox.path('truth') });
  return { summary, ...(await dataset.board()) };
}

/** The errors of each text, which is an engine of its own. */
async function errorsOf(truth, texts) {
  const files = Object.fromEntries(texts.map((text, index) => [`out/e${index}/a.txt`, text]));
  const { named } = await imported({ 'truth/a.txt': truth, ...files }, 'out');
  return texts.map((_text, index) => named[`e${index}`].word_errors);
}

test("time stamps and speakers' labels are no words, and a time that was said is one", async () => {
  const texts = [
    '[00:00.000 --> 00:03.200]  We left\n[00:03.200 --> 00:06.000]  at 10:30',
    '[00:00.000\u00a0-->\u00a000:06.000] \u001b[38;5;71mWe\u001b[0m left at 10:30',
    '[0.00s -> 3.20s] We left\n[3.20s -> 6.00s] at 10:30',
    '<|0.00|> We left<|3.20|><|3.20|> at 10:30<|6.00|>',
    '[00:00:00] Speaker 1: We left [00:00:03] at 10:30',
    '0:00\nWe left\n0:03\nat 10:30',
    '00:00:01 - We left\n00:00:03 - at 10:30',
    'Ann Lee  0:00\nWe left\n\nSpeaker 2  0:03\nat 10:30',
    'Speaker 1 (00:00):\nWe left\nSpeaker 2 (00:03):\nat 10:30',
    '[SPEAKER_00]: We left\nSPEAKER_01: at 10:30',
    'Ann Lee: We left\nBo: at 10:30',
    '1\n00:00:01,000 --> 00:00:02,000\nWe left\n\n2\n00:00:02,000 --> 00:00:03,000\nat 10:30\n',
    'WEBVTT\n\n00:01.000 --> 00:02.000\nWe left at 10:30',
    'We left at\n10:30',
    'We: left\nat 10:30',
  ];
  expect(await errorsOf('We left at 10:30.', texts)).toMatchObject(
    texts.map(() => ({ errors: 0, words: 4 })),
  );
});

test.each([
  ['我们明天去公园。', '我们 今天 去 公园', 1, 7],
  ['コーヒーを飲む', 'ｺｰﾋｰをのむ', 1, 7],
  ['กินข้าว', 'กิน ขาว', 1, 7],
  ['我用 Alder Writer 写', '我用Alder Rider写', 1, 5],
  ['오늘 날씨가 좋다', '오늘 날씨는 좋다', 1, 3],
])('%s is compared by characters only where it has no spaces', async (truth, heard, errors, words) => {
  expect(await errorsOf(truth, [heard])).toMatchObject([{ errors, words }]);
});

test('engines are told apart however their folders are nested, and a stray file is named', async () => {
  const files = {
    'truth/calls/a.txt': 'good day',
    'v1/out/calls/a.txt': 'good day',
    'v2/out/calls/a.txt': 'good way',
    'more/birch-1.5/calls/a.txt': 'no way',
    'more/notes.txt': 'Run on a laptop.',
  };
  const { named, summary } = await imported(files, 'v1/out', 'v2/out', 'more');
  expect(named).toMatchObject({
    'v1/out': { score: 100 },
    'v2/out': { score: 50 },
    'birch-1.5': { score: 0 },
  });
  expect(summary).toContain('notes.txt');
});
