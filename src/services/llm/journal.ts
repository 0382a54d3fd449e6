/** Every answer is saved the moment it arrives, so that no stop, however hard, makes anyone pay for it again. */
import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Day } from '../../base/day.ts';
import { exclusively } from '../../base/lock.ts';
import { UserError } from '../../base/problem.ts';
import { replaceFile } from '../../base/safe-write.ts';
import { PRIVATE, privatePlace } from '../../core/dataset/private-folder.ts';
import type { Reply } from './model.ts';

export interface Saved {
  date?: Day;
  reply: Reply;
}

/** A `Key` says what was asked, and `nameOf` gives it a file's name. */
export class Journal<Key> {
  readonly #root: string;
  readonly #folder: string;
  readonly #nameOf: (key: Key) => string;

  constructor(root: string, name: string, nameOf: (key: Key) => string) {
    this.#root = root;
    this.#folder = `${PRIVATE}/unfinished/${name}`;
    this.#nameOf = nameOf;
  }

  read(key: Key): Saved | undefined {
    const path = join(this.#root, this.#pathOf(key));
    if (!existsSync(path)) return undefined;
    const stored: Saved | Reply = JSON.parse(readFileSync(path, 'utf8'), (field, value) =>
      field === 'image' ? Buffer.from(value, 'base64') : value,
    );
    // Version 0.1 saved some replies bare, and saved an outage as the model's failure.
    const saved = 'reply' in stored ? stored : { reply: stored };
    return saved.reply.outcome === 'failed' && saved.reply.error.startsWith('HTTP 5') ? undefined : saved;
  }

  save(key: Key, { date, reply }: Saved): void {
    const image = reply.outcome === 'answered' ? reply.image?.toString('base64') : undefined;
    replaceFile(
      privatePlace(this.#root, this.#pathOf(key)),
      JSON.stringify({ date, reply: { ...reply, image } }),
    );
  }

  remove(key: Key): void {
    rmSync(join(this.#root, this.#pathOf(key)), { force: true });
  }

  /** Moves the journal in one step, since the next run would resume from a half-deleted one. */
  discardInto(staging: string): void {
    const folder = join(this.#root, this.#folder);
    if (existsSync(folder)) renameSync(folder, join(staging, 'journal'));
  }

  /** Two processes on one journal would each pay for every answer. */
  whileLocked<T>(work: () => Promise<T>): Promise<T> {
    return exclusively(privatePlace(this.#root, this.#folder), work, () => {
      throw new UserError('The same run is under way in another process. Wait for it.');
    });
  }

  #pathOf(key: Key): string {
    return `${this.#folder}/${this.#nameOf(key)}.json`;
  }
}
