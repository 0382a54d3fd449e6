import { z } from 'zod';
import { address, between, choice, text, wholeNumber } from './fields.ts';

/** The address is published in every manifest, so it may have no query, fragment or credentials. */
const baseAddress = address.refine((value) => !/[?#]|\/\/[^/]*@/.test(value), {
  error: 'an address with no user name, password or query. Keys come from "key_env"',
});

/** How a model is reached over HTTP. */
export const apiSchema = z
  .strictObject({
    provider: choice(['openai', 'openai-compatible', 'anthropic', 'gemini']),
    url: baseAddress.describe(
      'The base address, such as https://api.openai.com/v1. The key goes nowhere else.',
    ),
    model: text.describe('The model to ask for. A run records the one that answers.'),
    key_env: z
      .string()
      .optional()
      .describe('The environment variable that holds the key. Only openai-compatible can do without.'),
    output: choice(['text', 'image']).default('text'),
    max_tokens: wholeNumber(1, 10_000_000).default(8192).describe('The longest answer, reasoning included.'),
    temperature: between(0, 2).optional(),
    size: z
      .string()
      .regex(/^\d+[x:]\d+$/, { error: 'a size such as 1024x1024, or for Gemini a ratio such as "16:9"' })
      .optional(),
    // eslint-disable-next-line architecture/no-method-name -- A picture's, as the providers call it.
    quality: text.optional().describe('Of images: for OpenAI such as high, for Gemini such as 2K.'),
    timeout: between(0.01, 86_400, ' (seconds)').default(300).describe('Seconds that one request may take.'),
    concurrency: wholeNumber(1, 64).default(2).describe('Requests under way at one time.'),
  })
  .describe('A model behind an API.');

export type Api = z.output<typeof apiSchema>;

/** What the schema cannot say: each field at fault, and why. */
export function* apiFaults(api: Api): Generator<[field: keyof Api, message: string]> {
  const { provider, key_env, output, size } = api;
  // The value is not shown, since it may be a key that was pasted here.
  if (key_env !== undefined && !/^[A-Z_][A-Z0-9_]*$/.test(key_env))
    yield [
      'key_env',
      'key_env must name a variable, in capitals, such as OPENAI_API_KEY. Never put the key here.',
    ];
  if (key_env === undefined && provider !== 'openai-compatible')
    yield [
      'provider',
      `${provider} needs a key. Add "key_env", with the name of the variable that holds it.`,
    ];
  if (output === 'image' && provider !== 'openai' && provider !== 'gemini')
    yield ['output', `${provider} has no image adapter. Use openai or gemini.`];
  if (size !== undefined && size.includes(':') !== (provider === 'gemini'))
    yield ['size', `The size is "${size}". OpenAI takes one like 1024x1024, and Gemini one like "16:9".`];
}
