/** Writes one rater's pack. */
import { randomInt } from 'node:crypto';
import { copyFileSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { group, range, shuffler } from 'd3-array';
import type { Blinded } from './blinder.ts';
import type { Material } from './material.ts';
import type { RatedOutput } from './outputs.ts';
import type { Pack, PackItem, PackTask, Shown } from './pack-format.ts';
import { packPage } from './pack-page.ts';
import { packSheet } from './pack-sheet.ts';
import type { RoundKey } from './round.ts';

/** Zip cannot hold a date before 1980. */
const ONE_DATE = new Date('2000-01-01T12:00:00Z');

const shuffle = shuffler(() => randomInt(2 ** 32) / 2 ** 32);

export interface Assignment {
  output: RatedOutput;
  criteria: string[];
}

/** Alternating letters and digits spell no word, and no spreadsheet reads them as a number or a date. */
function randomId(): string {
  return range(5)
    .map(() => `${'bcdfghjkmnpqrstvwxz'[randomInt(19)]}${randomInt(2, 10)}`)
    .join('');
}

export function writePack(
  folder: string,
  heading: Pick<Pack, 'title' | 'rater' | 'declaration'>,
  assignments: readonly Assignment[],
  material: Material,
): Pick<RoundKey, 'items' | 'calibration'> {
  mkdirSync(join(folder, 'files'), { recursive: true });
  const show = (stem: string, parts: readonly Blinded[]): Shown[] =>
    parts.map((part, index) => {
      const file = `files/${stem}${parts.length > 1 ? `-${index + 1}` : ''}${part.kind === 'text' ? '.txt' : extname(part.path)}`;
      if (part.kind === 'text') writeFileSync(join(folder, file), part.text);
      else copyFileSync(part.path, join(folder, file));
      return part.kind === 'text' ? { ...part, file } : { kind: part.kind, file };
    });
  const tasks = new Map<string, PackTask>();
  const items: PackItem[] = [];
  const add = (
    task: string,
    criteria: string[],
    parts: readonly Blinded[],
    isCalibration: boolean,
  ): string => {
    const words = material.tasks.get(task)!;
    if (!tasks.has(task)) tasks.set(task, { ...words, inputs: show(`input-${randomId()}`, words.inputs) });
    const id = randomId();
    items.push({
      id,
      isCalibration,
      task: [...tasks.keys()].indexOf(task),
      criteria,
      output: show(id, parts),
    });
    return id;
  };

  const calibration = shuffle([...material.examples]).map(({ task, criterion, shown, score }) => ({
    id: add(task, [criterion], shown, true),
    criterion,
    reference: score,
  }));
  // A task's outputs stay together, so that its prompt is read once. Files are written in the shuffled
  // order, since a file system also remembers when each was created.
  const ordered = shuffle([...group(assignments, ({ output }) => output.task).values()]).flatMap((same) =>
    shuffle(same),
  );
  const keyed = ordered.map(({ output, criteria }) => {
    const { run, task, repetition } = output;
    return { id: add(task, criteria, material.outputs.get(output)!, false), run, task, repetition, criteria };
  });

  const pack: Pack = { id: randomId(), ...heading, tasks: [...tasks.values()], items };
  writeFileSync(join(folder, 'index.html'), packPage(pack));
  writeFileSync(join(folder, 'sheet.csv'), packSheet(pack));
  for (const path of [...readdirSync(folder, { recursive: true, encoding: 'utf8' }), '.'])
    utimesSync(join(folder, path), ONE_DATE, ONE_DATE);
  return { items: keyed, calibration };
}
