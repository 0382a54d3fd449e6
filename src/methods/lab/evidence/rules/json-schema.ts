import { createRequire } from 'node:module';
import type { Ajv, Options } from 'ajv';
import { shown } from '../../../../base/problem.ts';

/** Says why a value does not fit, or nothing if it does. */
export type Validator = (value: unknown) => string | undefined;

const DRAFTS = [
  { name: '2020-12', module: 'ajv/dist/2020.js' },
  { name: '2019-09', module: 'ajv/dist/2019.js' },
  { name: 'draft-07', module: 'ajv' },
];

/** An unknown keyword is refused: a misspelt "required" would otherwise let every output pass. */
const OPTIONS: Options = { strict: false, strictSchema: true, validateFormats: false, logger: false };

const compiled = new Map<string, Validator>();

/** Compiles the JSON Schema of a check from its text, or throws the reason why it is none. */
export function compileJsonSchema(source: string): Validator {
  const validator = compiled.get(source) ?? compile(JSON.parse(source));
  compiled.set(source, validator);
  return validator;
}

function compile(schema: unknown): Validator {
  if (schema === null || typeof schema !== 'object' || Array.isArray(schema))
    throw new Error(`it is ${shown(schema)}, not an object`);
  const { $schema = '2020-12', ...keywords } = schema as Record<string, unknown>;
  const draft = DRAFTS.find(({ name }) => String($schema).includes(name));
  if (!draft) throw new Error(`$schema is ${shown($schema)}, not draft 2020-12, 2019-09 or 07`);
  // Ajv would answer with a promise, which reads as a pass.
  if ('$async' in keywords) throw new Error('$async is no part of JSON Schema');
  // Ajv is slow to load, and most datasets have no schema.
  const Draft = createRequire(import.meta.url)(draft.module) as typeof Ajv;
  const ajv = new Draft(OPTIONS);
  const fits = ajv.compile(keywords);
  return (value) => (fits(value) ? undefined : ajv.errorsText(fits.errors, { dataVar: 'output' }));
}
