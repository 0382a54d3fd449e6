/** Every answer is saved the moment it arrives, so that no stop, however hard, makes the lab pay for it again. */
import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Day } from '../../dataset/day.ts';
import { digestOf } from '../../dataset/digest.ts';
import { PRIVATE, privatePlace } from '../../dataset/private/folder.ts';
import { UserError } from '../../dataset/problem.ts';
import { replaceFile } from '../../dataset/replace-file.ts';
import type { Api } from '../../dataset/schema/api.ts';
import type { Reply } from '../../llm/model.ts';
import { exclusively } from '../../store/lock.ts';
import type { RunPlan, Turn } from '../plan.ts';

export interface Saved {
  date: Day;
  reply: Reply;
}

export class Journal {
  /** From the root. Other settings make another journal, since they would give other answers. */
  readonly folder: string;
  readonly #plan: RunPlan;

  constructor(plan: RunPlan, api: Api) {
    const settings = {
      ...api,
      key_env: undefined,
      concurrency: undefined,
      timeout: undefined,
      plan: plan.plan,
    };
    this.folder = `${PRIVATE}/unfinished/${plan.tool.id}-${plan.job}-${digestOf(settings).slice(0, 8)}`;
    this.#plan = plan;
  }

  read(turn: Turn): Saved | undefined {
    const path = this.#pathOf(turn);
    if (!existsSync(path)) return undefined;
    return JSON.parse(readFileSync(path, 'utf8'), (key, value) =>
      key === 'image' ? Buffer.from(value, 'base64') : value,
    );
  }

  save(turn: Turn, { date, reply }: Saved): void {
    const image = reply.outcome === 'answered' ? reply.image?.toString('base64') : undefined;
    replaceFile(this.#pathOf(turn), JSON.stringify({ date, reply: { ...reply, image } }));
  }

  /** In one step, since the next run would take half a journal for its own. */
  discardInto(staging: string): void {
    const folder = join(this.#plan.scan.root, this.folder);
    if (existsSync(folder)) renameSync(folder, join(staging, 'journal'));
  }

  /** Two processes on one journal would each pay for every answer. */
  whileLocked<T>(work: () => Promise<T>): Promise<T> {
    return exclusively(privatePlace(this.#plan.scan.root, this.folder), work, () => {
      throw new UserError('The same run is under way in another process. Wait for it.');
    });
  }

  #pathOf({ task, repetition }: Turn): string {
    const { root, files } = this.#plan.scan;
    const asked = digestOf([task.prompt, task.inputs.map((path) => files.get(path)?.sha256)]);
    return join(root, this.folder, `${repetition}-${task.id}-${asked.slice(0, 12)}.json`);
  }
}
