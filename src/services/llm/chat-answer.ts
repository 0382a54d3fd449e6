/** Reads a client's result, and from the raw body what the clients do not all pass on. */
import type { LanguageModelV3GenerateResult } from '@ai-sdk/provider';
import { z } from 'zod';
import { BrokenAnswer, type Answer, type Tokens } from './model.ts';

const count = z.number().nullish().catch(undefined);
const bodySchema = z.object({
  model: z.string().nullish(),
  modelVersion: z.string().nullish(),
  choices: z
    .array(
      z.object({
        message: z.object({ refusal: z.string().nullish().catch(undefined) }),
        error: z.unknown().optional(),
      }),
    )
    .nullish(),
  usage: z
    .object({
      prompt_tokens: count,
      completion_tokens: count,
      total_tokens: count,
      reasoning_tokens: count,
      completion_tokens_details: z.object({ reasoning_tokens: count }).nullish(),
    })
    .nullish(),
});
type Body = z.output<typeof bodySchema>;

/** Reasons for an ending that the clients call "other": those of Gemini, Mistral, DeepSeek, vLLM and others. */
const BLOCKED =
  /^(?:IMAGE_(?:PROHIBITED_CONTENT|RECITATION)|MODEL_ARMOR|LANGUAGE|sensitive|content_filtered|refusal)$/i;
const CUT_OFF = /^(?:model_length|max_tokens|model_context_window_exceeded)$/i;
const BROKEN =
  /error|abort|cancel|fail|insufficient|overload|unavailable|time_?out|^(?:IMAGE_)?OTHER$|UNSPECIFIED/i;
/** The model's own doing, even where it leaves the answer empty. */
const FINISHED = /^(?:eos|eos_token|end_turn|stop_sequence|NO_IMAGE)$|_CALLS?$/i;

/** Throws if the service did not let the model finish. */
export function answerIn(result: LanguageModelV3GenerateResult): Answer {
  const { content, usage, finishReason, response } = result;
  const body = bodySchema.safeParse(response?.body).data ?? {};
  const text = content.map((part) => (part.type === 'text' ? part.text : '')).join('');
  // Drafts that a model draws while it thinks come before the picture that it means.
  const picture = content
    .filter((part) => part.type === 'file')
    .findLast((part) => !part.providerMetadata?.google?.thought);
  const tokens = body.choices
    ? billedTokens(body.usage)
    : { inputTokens: usage.inputTokens.total, outputTokens: usage.outputTokens.total };
  const ending = endingOf(finishReason, body, text === '' && !picture);
  if (!ending) {
    const message = `Its answer broke off, with the reason "${finishReason.raw ?? 'none'}".`;
    throw new BrokenAnswer(message, tokens, response?.body);
  }
  const model = body.model?.trim() || body.modelVersion?.trim() || undefined;
  return { model, text, image: picture && bytesOf(picture.data), ...tokens, ending };
}

export function bytesOf(data: string | Uint8Array): Buffer {
  return typeof data === 'string' ? Buffer.from(data, 'base64') : Buffer.from(data);
}

function endingOf(
  { unified, raw }: LanguageModelV3GenerateResult['finishReason'],
  { choices }: Body,
  isEmpty: boolean,
): Answer['ending'] | undefined {
  const reason = raw ?? '';
  if (unified === 'content-filter' || BLOCKED.test(reason) || choices?.[0]?.message.refusal) return 'blocked';
  if (choices?.[0]?.error || BROKEN.test(reason)) return undefined;
  if (unified === 'length' || CUT_OFF.test(reason)) return 'length';
  // Servers have many words for a normal ending, so an unknown one is doubted only if nothing came with it.
  return unified === 'other' && isEmpty && !FINISHED.test(reason) ? undefined : 'complete';
}

/**
 * OpenAI counts reasoning within `completion_tokens`. xAI counts it apart, and Gemini's Chat Completions
 * shows it only in the total. The clients would also turn a count that is missing into 0.
 */
function billedTokens(usage: Body['usage']): Tokens {
  // No prompt has 0 tokens, so such a server does not count at all.
  const inputTokens = usage?.prompt_tokens || undefined;
  const completion = usage?.completion_tokens ?? undefined;
  if (!usage || completion === undefined || (!inputTokens && completion === 0)) return { inputTokens };
  const reasoning = usage.completion_tokens_details?.reasoning_tokens ?? usage.reasoning_tokens ?? 0;
  const beyondPrompt = inputTokens && usage.total_tokens ? usage.total_tokens - inputTokens : 0;
  const outputTokens = Math.max(beyondPrompt, reasoning > completion ? completion + reasoning : completion);
  return { inputTokens, outputTokens };
}
