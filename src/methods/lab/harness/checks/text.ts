/** The checks that read an output as text. */
import { shown } from '../../../../base/problem.ts';
import { counted, listed } from '../../../../base/wording.ts';
import { outlineOf } from '../../../../core/dataset/read/json-text.ts';
import {
  accuracy,
  characterErrors,
  hasUnspacedScript,
  mixedErrors,
  wordErrors,
  type ErrorCount,
} from '../../../../stats/error-rate.ts';
import { normalize, type Normalization } from '../../../../stats/normalize.ts';
import { compileJsonSchema } from '../../evidence/rules/json-schema.ts';
import type { Check, Expected } from '../../evidence/schema/check.ts';
import { LabFault, withinTimeLimit } from '../fault.ts';
import type { CheckResult } from './check-result.ts';

/** A schema is applied by recursion. */
const DEEPEST_OUTPUT = 1000;

/** `read` gives the text of a file under lab/. */
export function checkText(check: Check, text: string, read: (path: string) => string): CheckResult {
  const reference = (expected: Expected): string =>
    typeof expected === 'string' ? expected : read(expected.file);
  const { exact, contains, regex, word_accuracy: words, character_accuracy: characters } = check;
  const rule = check.normalize ?? defaultNormalization(check);

  if (exact !== undefined)
    return { value: Number(normalize(text, rule) === normalize(reference(exact), rule)) };
  if (contains) return shareFound(contains, text, rule);
  if (words) {
    const expected = reference(words);
    return fromErrors((hasUnspacedScript(expected) ? mixedErrors : wordErrors)(expected, text, rule), 'word');
  }
  if (characters) return fromErrors(characterErrors(reference(characters), text, rule), 'character');
  if (regex) {
    const pattern = new RegExp(regex.pattern, regex.flags);
    return { value: Number(withinTimeLimit(() => pattern.test(normalize(text, rule)))) };
  }
  const { json_schema: schema } = check;
  return checkJson(text, typeof schema === 'string' ? read(schema) : JSON.stringify(schema));
}

function defaultNormalization(check: Check): Normalization {
  if (check.word_accuracy) return 'standard';
  return check.character_accuracy ? 'spacing' : 'none';
}

function shareFound(phrases: string[], text: string, rule: Normalization): CheckResult {
  const whole = normalize(text, rule);
  const absent = phrases.filter((phrase) => {
    const sought = normalize(phrase, rule);
    if (sought === '') throw nothingLeft(`the phrase ${shown(phrase)}`);
    return !whole.includes(sought);
  });
  const note = absent.length > 0 ? `Not found: ${listed(absent.map(shown))}.` : undefined;
  return { value: 1 - absent.length / phrases.length, note };
}

function fromErrors(count: ErrorCount, unit: string): CheckResult {
  if (count.length === 0) throw nothingLeft('the expected text');
  return {
    value: accuracy(count),
    note: `${counted(count.errors, 'error')} in ${counted(count.length, unit)}.`,
  };
}

function nothingLeft(subject: string): LabFault {
  return new LabFault(`Normalising leaves nothing of ${subject}. Use "normalize: none".`);
}

function checkJson(text: string, schema: string | undefined): CheckResult {
  if ('message' in outlineOf(text, DEEPEST_OUTPUT))
    return { value: 0, note: 'The output is past the limits on JSON.' };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { value: 0, note: 'The output is not valid JSON.' };
  }
  if (schema === undefined) return { value: 1 };
  const misfit = compileJsonSchema(schema);
  const note = withinTimeLimit(() => misfit(value));
  return { value: Number(note === undefined), note };
}
