import {
  CHANGED,
  COLUMNS,
  DECLARATION,
  isRationale,
  needsRationale,
  type Pack,
  type PackItem,
} from '../../rating/pack-format.ts';
import type { PackStorage } from './storage.ts';

export interface Answer {
  score?: number;
  rationale: string;
  /** When, in UTC. */
  changed?: string;
}

/** What the rater has entered, in this tab or any other. */
export class Answers {
  readonly #pack: Pack;
  readonly #storage: PackStorage;

  constructor(pack: Pack, storage: PackStorage) {
    this.#pack = pack;
    this.#storage = storage;
  }

  get ties(): string {
    return this.#storage.get('ties') ?? '';
  }

  set ties(text: string) {
    this.#storage.set('ties', text);
  }

  of(item: PackItem, criterion: string): Answer {
    return this.#storage.get(`${item.id} ${criterion}`) ?? { rationale: '' };
  }

  change(item: PackItem, criterion: string, change: Partial<Answer>): void {
    const before = this.of(item, criterion);
    // A clock that is set back must not make a later answer look older.
    const time = Math.max(Date.now(), before.changed ? Date.parse(before.changed) + 1 : 0);
    this.#storage.set(`${item.id} ${criterion}`, {
      ...before,
      ...change,
      changed: new Date(time).toISOString(),
    });
  }

  lacks(item: PackItem, criterion: string): 'score' | 'rationale' | null {
    const { score, rationale } = this.of(item, criterion);
    if (score === undefined) return 'score';
    return !item.isCalibration && needsRationale(score) && !isRationale(rationale) ? 'rationale' : null;
  }

  isDone(item: PackItem): boolean {
    return item.criteria.every((criterion) => !this.lacks(item, criterion));
  }

  /** The file to send back. It has only whole answers, so that a part of the pack can be sent. */
  csv(): string {
    const { rater, declaration, items } = this.#pack;
    const rows = [
      [...COLUMNS, CHANGED],
      ...(declaration ? [[DECLARATION.item, DECLARATION.criterion, rater, '', this.ties, '']] : []),
      ...items.flatMap((item) =>
        item.criteria.map((criterion) => {
          const {
            score,
            rationale,
            changed = '',
          } = this.lacks(item, criterion)
            ? { score: '', rationale: '', changed: '' }
            : this.of(item, criterion);
          return [item.id, criterion, rater, String(score), rationale.trim(), changed];
        }),
      ),
    ];
    const cell = (text: string): string => `"${text.replace(/^(?=[=+@-])/, "'").replaceAll('"', '""')}"`;
    return `\uFEFF${rows.map((row) => row.map(cell).join(',')).join('\n')}\n`;
  }
}
