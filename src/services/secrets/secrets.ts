/** Takes the environment's secrets out of what is about to be sealed, since a sealed file never changes. */
import { isUtf8 } from 'node:buffer';
import { UserError } from '../../base/problem.ts';
import { packedParts } from './packed-parts.ts';
import { secretValues } from './secret-values.ts';

const MARK = '[secret]';
/** So many characters of a key in a row are no accident, so a key that was cut short is found too. */
const FRAGMENT = 12;
const HASHES = 2 ** 16;
const KEY_LIKE = /[\w+/=.~-]{12,}/g;
/** Such as "sk-ant-api03-", which every key of a vendor has, and which any text may mention. */
const VENDOR_PREFIX = /^(?:[A-Za-z]{1,10}\d{0,2}[-_])*/;
/** A longer value, such as a whole file of credentials, is found by its fragments. */
const LONGEST_WHOLE = 1000;
const CHUNK_BYTES = 16 * 1024 * 1024;
const OVERLAP_BYTES = 16 * LONGEST_WHOLE;
/** What stands before a password that is used as one. */
const LABEL = String.raw`(?<=(?:key|token|secret|passw(?:or)?d|pwd)["']?(?:=|: ?)["']?|Bearer |://\w{0,40}:)`;
const ESCAPES: Record<string, string> = {
  ' ': String.raw`\+`,
  '\n': String.raw`\\{1,2}n|\r\n`,
  '\r': String.raw`\\{1,2}r`,
  '\t': String.raw`\\{1,2}t`,
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&apos;',
};

type Span = [start: number, end: number];

export class Secrets {
  /** The variables whose values have been found so far. */
  readonly found = new Set<string>();
  readonly #inEvidence: [name: string, pattern: RegExp][] = [];
  readonly #inMessages: [name: string, pattern: RegExp][] = [];
  readonly #fragments = new Map<string, string>();
  /** Marks the hashes of the fragments' ends, so that most places in a large file need no look-up. */
  readonly #fragmentEnds = new Uint8Array(HASHES);

  /** `keyName` is a variable that holds a key, whatever it is called. */
  constructor(environment = process.env, keyName?: string) {
    for (const { name, value, isWord } of secretValues(environment, keyName)) {
      if (isWord) {
        const word = `${patternOf(value)}(?![A-Za-z0-9])`;
        this.#inEvidence.push([name, new RegExp(LABEL + word, 'gi')]);
        this.#inMessages.push([name, new RegExp(`(?<![A-Za-z0-9])${word}`, 'g')]);
        continue;
      }
      if (value.length <= LONGEST_WHOLE)
        for (const spelling of [value, ...inBase64(value)])
          this.#inEvidence.push([name, new RegExp(patternOf(spelling), 'g')]);
      for (const fragment of fragmentsOf(value)) {
        this.#fragments.set(fragment, name);
        this.#fragmentEnds[Buffer.from(fragment).reduce(nextHash, 0)] = 1;
      }
    }
  }

  /** A password that is an ordinary word, such as "postgres", stays wherever it is not used as a password. */
  mask(text: string): string {
    return marked(text, this.#spans(text, this.#inEvidence));
  }

  /** Nothing is scored from an error's message, so there such a word goes too. */
  maskError(text: string): string {
    return marked(text, this.#spans(text, [...this.#inEvidence, ...this.#inMessages]));
  }

  /** Every string in a value that JSON can hold. */
  maskStrings<T>(value: T): T {
    return JSON.parse(JSON.stringify(value), (_, part) =>
      typeof part === 'string' ? this.mask(part) : part,
    );
  }

  /** A file that is not text keeps its length, which its format may depend on. `label` names it in an error. */
  maskFile(bytes: Buffer, label: string): Buffer {
    if (this.#inEvidence.length + this.#fragments.size === 0) return bytes;
    for (const part of packedParts(bytes)) {
      if (this.#overwritten(part) === part) continue;
      throw new UserError(
        `${label} holds the value of ${[...this.found].at(-1)} in compressed data, where it cannot be masked. Nothing was sealed. Keep that value out of the file.`,
      );
    }
    if (bytes.includes(0) || !isUtf8(bytes)) return this.#overwritten(bytes);
    const text = bytes.toString();
    const spans = this.#spans(text, this.#inEvidence);
    return spans.length === 0 ? bytes : Buffer.from(marked(text, spans));
  }

  /** The very same buffer, if it holds no secret. */
  #overwritten(bytes: Buffer): Buffer {
    let copy: Buffer | undefined;
    for (let offset = 0; offset < bytes.length; offset += CHUNK_BYTES) {
      const chunk = bytes.toString('latin1', offset, offset + CHUNK_BYTES + OVERLAP_BYTES);
      for (const [start, end] of this.#spans(chunk, this.#inEvidence)) {
        copy ??= Buffer.from(bytes);
        copy.write(chunk.slice(start, end).replace(/[^\0]/g, '*'), offset + start, 'latin1');
      }
    }
    return copy ?? bytes;
  }

  #spans(text: string, patterns: readonly [string, RegExp][]): Span[] {
    const spans: Span[] = [];
    const add = (name: string, start: number, length: number): void => {
      this.found.add(name);
      spans.push([start, start + length]);
    };
    for (const [name, pattern] of patterns)
      for (const match of text.matchAll(pattern)) add(name, match.index, match[0].length);
    if (this.#fragments.size === 0) return spans;
    for (let end = 1, hash = 0; end <= text.length; end++) {
      hash = nextHash(hash, text.charCodeAt(end - 1));
      const name = this.#fragmentEnds[hash] && this.#fragments.get(text.slice(end - FRAGMENT, end));
      if (name) add(name, end - FRAGMENT, FRAGMENT);
    }
    return spans;
  }
}

/** A rolling hash, which depends on the last four characters alone. */
function nextHash(hash: number, code: number): number {
  return ((hash << 4) ^ code) & (HASHES - 1);
}

/** Spans that overlap get one mark. */
function marked(text: string, spans: Span[]): string {
  let result = '';
  let done = 0;
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= done) result += text.slice(done, start) + MARK;
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}

/** Programs differ in which characters they escape, so each may be spelt in any way. The NUL is for UTF-16. */
function patternOf(value: string): string {
  return [...value].map(spellingsOf).join(String.raw`\0?`);
}

/** As it is, as bytes of UTF-8, and escaped for an address, JSON, a shell or HTML. */
function spellingsOf(character: string): string {
  if (/[A-Za-z0-9]/.test(character)) return character;
  const hex = (code: number, digits: number): string => code.toString(16).padStart(digits, '0');
  const inAnyCase = (digits: string): string =>
    digits.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
  const units = character.split('').map((unit) => hex(unit.charCodeAt(0), 4));
  const bytes = [...Buffer.from(character)].map((byte) => hex(byte, 2));
  const code = character.codePointAt(0)!;
  const spellings = [
    bytes.map((byte) => `%(?:25)?${inAnyCase(byte)}`).join(''),
    units.map((unit) => String.raw`\\{1,2}u${inAnyCase(unit)}`).join(''),
    `&#(?:0*${code}|x0*${inAnyCase(hex(code, 1))});`,
    ESCAPES[character],
    String.raw`\\{0,3}` + units.map((unit) => `\\u${unit}`).join(''),
    bytes.length > 1 && bytes.map((byte) => `\\x${byte}`).join(''),
  ];
  return `(?:${spellings.filter(Boolean).join('|')})`;
}

/** As in a header for Basic authentication. The bytes before a value can shift it in three ways. */
function inBase64(value: string): string[] {
  return [0, 1, 2].map((shift) => {
    const bytes = Buffer.from(' '.repeat(shift) + value);
    return bytes.toString('base64').slice(Math.ceil((4 * shift) / 3), Math.floor((4 * bytes.length) / 3));
  });
}

/** Of a value with several parts, such as JSON, only of the random ones: ordinary text could hold the others. */
function* fragmentsOf(value: string): Generator<string> {
  for (const [part] of value.matchAll(KEY_LIKE)) {
    const prefix = VENDOR_PREFIX.exec(part)![0].length;
    const isRandom = /\d[A-Za-z]+\d|[A-Za-z]\d+[A-Za-z]|(?:[a-z][A-Z].{0,9}){4}/.test(part.slice(prefix));
    if (!isRandom && part !== value) continue;
    for (let at = isRandom ? Math.max(0, prefix - FRAGMENT / 2) : 0; at + FRAGMENT <= part.length; at++)
      yield part.slice(at, at + FRAGMENT);
  }
}
