/** A plain hash of an e-mail address can be guessed. So all that git holds of a reviewer is keyed with a secret. */
import { createHmac, randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from '../../../../base/safe-write.ts';
import { privatePlace } from '../../../../core/dataset/private-folder.ts';

export const KEY_PATH = 'private/reviews/key';

export class ReviewKey {
  /** Starts each id that it makes, so that reviews imported with another key can be told. */
  readonly prefix: string;
  readonly #root: string;
  readonly #path: string;
  readonly #secret: string;

  constructor(root: string) {
    this.#root = root;
    this.#path = join(root, KEY_PATH);
    this.#secret = existsSync(this.#path)
      ? readFileSync(this.#path, 'utf8').trim()
      : randomBytes(32).toString('hex');
    this.prefix = `${this.digest('prefix').slice(0, 6)}-`;
  }

  digest(...parts: (string | number)[]): string {
    return createHmac('sha256', this.#secret).update(JSON.stringify(parts)).digest('hex').slice(0, 16);
  }

  save(): void {
    if (existsSync(this.#path)) return;
    replaceFile(privatePlace(this.#root, KEY_PATH), `${this.#secret}\n`);
  }
}
