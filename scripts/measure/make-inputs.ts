/** Writes the pictures, their texts and the task files of the measured jobs. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import type { z } from 'zod';
import type { taskSchema } from '../../src/methods/lab/evidence/schema/task.ts';
import { draw, type Page } from './draw.ts';
import { PRINT } from './material/print.ts';
import { RECEIPTS, type Receipt } from './material/receipts.ts';
import { SCANS } from './material/scans.ts';
import { NUMBERS, SENTENCES, type Utterance } from './material/speech.ts';

type Task = z.input<typeof taskSchema>;
type Details = Pick<Task, 'prompt' | 'inputs' | 'checks'>;

export function makeInputs(root: string): void {
  const write = <T extends { name: string }>(
    job: string,
    items: T[],
    details: (item: T, id: string) => Details,
  ): void => {
    const name = job.replace('.', '-');
    const tasks = items.map((item, index): Task => {
      const id = `${name}-${String(index + 1).padStart(2, '0')}`;
      return { id, name: item.name, jobs: [job], ...details(item, id) };
    });
    const heading = '# Written by scripts/measure. To change a task, edit scripts/measure/material.\n';
    const yaml = stringify({ tasks }, { aliasDuplicateObjects: false, lineWidth: 0 });
    writeFileSync(join(root, `lab/benchmarks/${name}.yaml`), heading + yaml);
  };
  for (const folder of ['lab/benchmarks', 'lab/assets/ocr'])
    mkdirSync(join(root, folder), { recursive: true });
  write('ocr.print', PRINT, (page, id) => pageTask(root, page, id));
  write('ocr.scans', SCANS, (page, id) => pageTask(root, page, id));
  write('ocr.receipts', RECEIPTS, (receipt, id) => receiptTask(root, receipt, id));
  write('speech.sentences', SENTENCES, sentenceTask);
  write('speech.numbers', NUMBERS, numberTask);
}

function pageTask(root: string, page: Page, id: string): Details {
  const [picture, file] = [`lab/assets/ocr/${id}.png`, `lab/assets/ocr/${id}.txt`];
  draw(page, join(root, picture));
  writeFileSync(join(root, file), `${page.text}\n`);
  return {
    prompt: 'Read the text in this picture.',
    inputs: [picture],
    checks: {
      character_accuracy: { dimension: 'characters', character_accuracy: { file } },
      word_accuracy: { dimension: 'words', word_accuracy: { file } },
    },
  };
}

function receiptTask(root: string, receipt: Receipt, id: string): Details {
  const task = pageTask(root, receipt, id);
  const total = `TOTAL\\s+${receipt.total.replace('.', '\\.')}(?!\\d)`;
  return {
    ...task,
    checks: {
      ...task.checks,
      prices_found: { dimension: 'amounts', contains: receipt.prices },
      total_right: { dimension: 'amounts', regex: { pattern: total, flags: 'i' } },
    },
  };
}

function sentenceTask({ prompt }: Utterance): Details {
  return {
    prompt,
    checks: { words_heard: { dimension: 'intelligibility', word_accuracy: prompt, through: listener() } },
  };
}

function numberTask({ prompt, spoken = prompt }: Utterance): Details {
  const through = listener('lab/assets/speech/numbers.gram');
  return {
    prompt,
    checks: {
      words_heard: { dimension: 'intelligibility', word_accuracy: spoken, through },
      number_right: { dimension: 'whole_numbers', exact: spoken, normalize: 'standard', through },
    },
  };
}

function listener(...grammar: string[]): { command: string[]; version: string[] } {
  const script = ['node', '--import', 'tsx', 'scripts/measure/listen.ts'];
  return { command: [...script, '{output}', ...grammar], version: [...script, '--version'] };
}
