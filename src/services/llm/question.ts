import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { sum } from 'd3-array';
import { lookup } from 'mrmime';
import type { Api } from '../../core/dataset/schema/api.ts';
import type { Attachment, Question } from './model.ts';

/** Services count a picture or a recording by rules of their own, so this is a guess. */
const TOKENS_PER_ATTACHMENT = 2000;

const BYTES_PER_TOKEN = 4;

const FRAMING_TOKENS = 20;

/** Text as text, and anything else as a file. */
export function partOf(path: string, bytes: Buffer): string | Attachment {
  const name = posix.basename(path);
  const mediaType = lookup(name) ?? 'application/octet-stream';
  const isText = isUtf8(bytes) && !bytes.includes(0) && mediaType !== 'application/pdf';
  return isText ? `File ${name}:\n\n${new TextDecoder().decode(bytes)}` : { name, mediaType, bytes };
}

/** What a request would use with an empty answer, and with the longest that is allowed. */
export function usageRange(
  { messages }: Question,
  api: Api,
): Record<'least' | 'most', Record<string, number>> {
  const parts = messages.flatMap((message) => message.parts);
  const bytes = sum(parts, (part) => (typeof part === 'string' ? Buffer.byteLength(part) : 0));
  const attached = TOKENS_PER_ATTACHMENT * parts.filter((part) => typeof part !== 'string').length;
  const fixed = { requests: 1, ...(api.output === 'image' && { images: 1 }) };
  return {
    least: { ...fixed, input_tokens: Math.ceil(bytes / BYTES_PER_TOKEN) + attached, output_tokens: 0 },
    // No token is shorter than a byte.
    most: { ...fixed, input_tokens: bytes + attached + FRAMING_TOKENS, output_tokens: api.max_tokens },
  };
}
