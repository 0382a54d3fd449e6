/** Turns what Zod found into messages that give the field, the value and what to do. */
import type { z } from 'zod';
import { suggestion } from '../../../base/nearest.ts';
import { shown } from '../../../base/problem.ts';
import type { KeyPath } from './entry.ts';

export interface SchemaIssue {
  keys: KeyPath;
  message: string;
}

/** How a number or boolean was typed, where the parser knows: `0.10`, not `0.1`. */
export type Spelling = (keys: KeyPath) => string | undefined;

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list, such as [a, b]',
  object: 'a set of fields, each "name: value"',
  record: 'a set of fields, each "name: value"',
};

export function describeFailure(schema: z.ZodType, input: unknown, spelling: Spelling): SchemaIssue[] {
  const { error } = schema.safeParse(input, { reportInput: true, error: requirement });
  return (error?.issues ?? []).flatMap((issue) => describe(issue, [], spelling));
}

/** Completes "must be …" where a schema has no wording of its own. For unknown fields it lists the known ones. */
function requirement(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return TYPE_NAMES[issue.expected] ?? issue.expected;
    case 'invalid_value':
      return `one of: ${issue.values.join(', ')}`;
    case 'too_small':
      return issue.origin === 'array' ? `a list of at least ${issue.minimum}` : `at least ${issue.minimum}`;
    case 'too_big':
      return issue.origin === 'array' ? `a list of at most ${issue.maximum}` : `at most ${issue.maximum}`;
    case 'unrecognized_keys':
      return Object.keys((issue.inst as z.ZodObject).shape).join(' ');
    default:
      return undefined;
  }
}

function describe(issue: z.core.$ZodIssue, parent: KeyPath, spelling: Spelling): SchemaIssue[] {
  const keys = [...parent, ...issue.path];
  const field = fieldName(keys);
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({
      keys: [...keys, key],
      message: `Unknown field ${shown(key)}. ${suggestion(key, issue.message.split(' '))}`,
    }));
  }
  if (issue.code === 'invalid_key') {
    return [{ keys, message: `The name ${shown(keys.at(-1))} must be ${issue.issues[0]?.message}.` }];
  }
  if (issue.code === 'invalid_union' && issue.errors.length > 0) {
    return closestBranch(issue.errors).flatMap((inner) => describe(inner, keys, spelling));
  }
  if (issue.input === undefined) return [{ keys, message: `${field} is missing. Add it: ${issue.message}.` }];
  if (keys.length === 0 && issue.input === null)
    return [{ keys, message: 'This is empty. Fill it in, or remove it.' }];
  const typed = spelling(keys) ?? shown(issue.input);
  if (issue.code === 'invalid_type' && issue.message === 'text' && typeof issue.input !== 'object') {
    return [{ keys, message: `${field} is ${typed}, but must be text. Quote it: "${typed}".` }];
  }
  const isQuotedNumber =
    issue.code === 'invalid_type' && /^(number|int)$/.test(issue.expected) && /^"-?\d+(\.\d+)?"$/.test(typed);
  return [
    {
      keys,
      message: `${field} is ${typed}, but must be ${issue.message}.${isQuotedNumber ? ' Remove the quotes.' : ''}`,
    },
  ];
}

/** For a union of a short and a long form, the issues of the form whose type the user chose. */
function closestBranch(branches: z.core.$ZodIssue[][]): z.core.$ZodIssue[] {
  const isWrongType = (issue: z.core.$ZodIssue): boolean =>
    issue.code === 'invalid_type' && issue.path.length === 0;
  const candidates = branches.filter((issues) => !issues.some(isWrongType));
  return candidates.toSorted((a, b) => a.length - b.length)[0] ?? branches[0] ?? [];
}

function fieldName(keys: KeyPath): string {
  const name = keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  return name === '' ? 'The content' : name.replace(/^\./, '');
}
