/** Small seeded changes to a set of files, which is a map from path to text. */
import { parse as parseCsv } from 'csv-parse/sync';
import { stringify as stringifyCsv } from 'csv-stringify/sync';
import { parse as parseYaml, stringify as stringifyYaml } from 'yaml';
import { mulberry32 } from '../../src/stats/random.ts';
import { IS_FULL } from '../support/extent.ts';

/** None holds a word of NONSENSE, so any that shows up is the product's own. */
const NUMBERS = [0, 0, 1, -1, 0.5, 2, 10, 100, 1e-300, 1e15, 1e308, 2 ** 53];
const TEXTS = [
  '',
  ' ',
  '__proto__',
  'constructor',
  'toString',
  '../x',
  '<b>&"',
  '=1+1',
  '$&',
  'a\nb',
  '\0',
  '\uD800',
  '木😀',
  'x'.repeat(300),
  '(',
  '%',
  '1',
  '1e999',
];
const DAYS = ['0001-01-01', '1970-01-01', '2025-01-01', '2026-01-01', '2026-02-30', '9999-12-31'];
const SHAPES = [null, true, false, [], {}, [null], [[]], { a: null }];
const SYNTAX = [...'"\':,{}[]<>&*#\t\n;|\\'];
const IDS = ['constructor', 'index', 'length', 'x.json'];

export const NONSENSE = /\bNaN\b|\bundefined\b|\bInfinity\b|\[object Object\]|Invalid Date|\n +at .*:\d+:\d+/;

const lines = (text) => text.split('\n').filter(Boolean);
const FORMS = {
  yaml: [parseYaml, (value) => stringifyYaml(value, { aliasDuplicateObjects: false })],
  json: [JSON.parse, (value) => JSON.stringify(value, null, 1)],
  jsonl: [
    (text) => lines(text).map((line) => JSON.parse(line)),
    (rows) => rows.map((row) => JSON.stringify(row)).join('\n'),
  ],
  csv: [parseCsv, (rows) => stringifyCsv(rows.map((row) => [row].flat()))],
};

/** Every value below `holder`, as its parent and key. */
function slotsOf(holder) {
  if (holder === null || typeof holder !== 'object') return [];
  return Object.keys(holder).flatMap((key) => [[holder, key], ...slotsOf(holder[key])]);
}

/** Gives the changed files, and what was done to them. */
export function mutate(files, seed) {
  const random = mulberry32(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  // By kind of file first, or the runs would get nearly all.
  const kindOf = (path) => `${path.split('/', 2)} ${path.split('/').length} ${path.split('.').at(-1)}`;
  const paths = [...files.keys()].filter(
    (path) => !path.includes('/outputs/') && typeof files.get(path) === 'string',
  );
  const kind = pick([...new Set(paths.map(kindOf))]);
  const path = pick(paths.filter((one) => kindOf(one) === kind));
  const text = files.get(path);
  const changed = (content, what) => ({ files: new Map(files).set(path, content), what: `${path}: ${what}` });
  const form = FORMS[path.split('.').at(-1)];
  const chance = random();

  if (!form || chance < 0.1) {
    const words = [...text.matchAll(/(?<=")[^"<>=]*(?=")|\w+/g)];
    const { index: at = 0, 0: word = '' } = pick(words) ?? {};
    const insert = String(pick(pick([SYNTAX, TEXTS, NUMBERS])));
    if (random() < 0.15) return changed(text.slice(0, at), `cut at ${at}`);
    return changed(
      text.slice(0, at) + insert + text.slice(at + word.length),
      `${word} at ${at} → ${JSON.stringify(insert)}`,
    );
  }

  const root = form[0](text);
  const slots = slotsOf(root);
  const [holder, key] = pick(slots);
  const old = holder[key];
  if (chance < 0.2) {
    const word =
      pick([key, old, old].filter((one) => typeof one === 'string' && /^[a-z][\w.-]*$/i.test(one))) ?? 'job';
    const [pattern, name] = [new RegExp(`(?<![\\w.-])${word}(?![\\w-])`, 'g'), pick(IDS)];
    const renamed = [...files].map((pair) => pair.map((part) => part.replace?.(pattern, name) ?? part));
    return { files: new Map(renamed), what: `${word} → ${name} everywhere` };
  }
  let what = 'removed';
  if (chance < 0.35) {
    if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else delete holder[key];
  } else if (chance < 0.45 && Array.isArray(holder)) what = `repeated as item ${holder.push(old)}`;
  else {
    // Mostly a value of the same type, which gets past the schema and into the arithmetic.
    const neighbours = slots
      .map(([other, name]) => other[name])
      .filter((value) => typeof value === typeof old);
    const alike =
      typeof old === 'number'
        ? NUMBERS
        : /^\d{4}-/.test(old)
          ? DAYS
          : typeof old === 'string'
            ? TEXTS
            : SHAPES;
    holder[key] = structuredClone(pick(pick([alike, alike, alike, neighbours, SHAPES, NUMBERS])));
    what = `${JSON.stringify(old)?.slice(0, 40)} → ${JSON.stringify(holder[key]).slice(0, 40)}`;
  }
  return changed(form[1](root), `${key} ${what}`);
}

/** The first few, or a range such as LEDGERBOARD_TEST_MUTANTS=0..500. */
export function seeds(usual) {
  const count = IS_FULL ? usual : Math.ceil(usual / 4);
  const [from, to] = process.env.LEDGERBOARD_TEST_MUTANTS?.split('..').map(Number) ?? [0, count];
  return Array.from({ length: to - from }, (_, index) => from + index);
}
