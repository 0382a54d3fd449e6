import { isUtf8 } from 'node:buffer';
import { mkdtempSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import type { Region } from '../../../core/dataset/schema/blind.ts';
import { maskerOf, type Masker } from '../../../services/masking/mask.ts';
import type { Names } from '../../../services/masking/names.ts';
import { mediaKindOf, reencode, Unreadable, type MediaKind } from './media.ts';
import { nearMatcherOf, type NearMatch } from './near-matches.ts';

/** A file as raters get it. */
export type Blinded = { kind: 'text'; text: string } | { kind: MediaKind; path: string };

export const UNSHOWABLE = 'A pack can show text, pictures, sound, video and PDF.';

export function textIn(bytes: Buffer): string | undefined {
  return isUtf8(bytes) && !bytes.includes(0) ? bytes.toString().replace(/\r\n?/g, '\n') : undefined;
}

/** Treats every file of a round alike, once, and keeps account of what it masked. */
export class Blinder {
  readonly masked: string[] = [];
  /** By the word as it stands in the packs. */
  readonly near = new Map<string, { like: string; labels: Set<string> }>();
  /** Texts in which raters see � for each byte that is not UTF-8. */
  readonly garbled: string[] = [];
  readonly #done = new Map<string, Blinded[]>();
  readonly #masker: Masker;
  readonly #nearMatches: (masked: string) => NearMatch[];
  readonly #staging: string;

  constructor(names: Names, staging: string) {
    this.#masker = maskerOf(names);
    this.#nearMatches = nearMatcherOf(names);
    this.#staging = staging;
  }

  text(text: string, label: string): string {
    const { text: masked, found } = this.#masker(text);
    if (found.length > 0)
      this.masked.push(`${label}: ${[...new Set(found)].map((name) => `"${name}"`).join(', ')}`);
    for (const { word, like } of this.#nearMatches(masked))
      this.near.set(word, { like, labels: (this.near.get(word)?.labels ?? new Set<string>()).add(label) });
    return masked;
  }

  /** Throws `Unreadable` for a file that no pack can show. */
  async file(location: string, label: string, covered: readonly Region[]): Promise<Blinded[]> {
    const key = `${covered.length} ${location}`;
    const blinded = this.#done.get(key) ?? (await this.#blind(location, label, covered));
    this.#done.set(key, blinded);
    return blinded;
  }

  async #blind(location: string, label: string, covered: readonly Region[]): Promise<Blinded[]> {
    const kind = mediaKindOf(location);
    if (kind) return reencode(location, kind, covered, mkdtempSync(join(this.#staging, 'media-')));
    const bytes = readFileSync(location);
    const decoder = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    const text = decoder.decode(bytes).replace(/\r\n?/g, '\n');
    if (text.includes('\0'))
      throw new Unreadable(`It is a ${extname(location)} file that holds binary data. ${UNSHOWABLE}`);
    if (decoder.encoding === 'utf-8' && !isUtf8(bytes)) this.garbled.push(label);
    return [{ kind: 'text', text: this.text(text, label) }];
  }
}
