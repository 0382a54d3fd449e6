/** Classifies a failed request. In doubt the fault is the tester's, since a tool's failure is published. */
import { APICallError, InvalidResponseDataError } from '@ai-sdk/provider';
import { z } from 'zod';
import { BrokenAnswer, type RequestFailure } from './model.ts';
import { secondsToWait } from '../http/retry-after.ts';

export interface ErrorClass extends RequestFailure {
  /** How often the request is worth repeating. */
  retries: number;
  /** How long the service asks us to wait first. */
  waitMs?: number | undefined;
  isOutage?: boolean;
}

const RATE_LIMIT_RETRIES = 6;
/** Two minutes of waiting in all, where the service names no wait. */
const OUTAGE_RETRIES = 7;
/** Besides 5xx: a request that timed out in the service's queue, and Groq's lack of capacity. */
const BUSY = [408, 498];

/** Gemini words a limit per minute and one per day alike, and tells them apart only in the quota's id. */
const SPENT_QUOTA = /insufficient_quota|billing_hard_limit|credit balance|API usage limits|PerDay/;
const WRONG_KEY = /API_KEY_INVALID|invalid_api_key/;
const BLOCKED = [
  // OpenAI and Azure.
  /"(?:invalid_prompt|(?:cyber|bio)_policy|content_filter)"|moderation_blocked|_policy_violation/,
  // Anthropic, OpenRouter, xAI, Alibaba and DeepSeek.
  /content filtering policy|"flagged_input"|violates usage guidelines|data_inspection_failed|Content Exists Risk/,
];
const TOO_LONG =
  /context_length_exceeded|exceed_context_size|maximum (?:context|prompt) length|prompt is too long|input token count.*exceeds/i;

/** A gateway that has sent its 200 before the model fails puts the error, and its status, in the body. */
const errorSchema = z.object({ message: z.string(), code: z.unknown().optional() });
const lateErrorSchema = z.union([
  z.object({ error: errorSchema }).transform(({ error }) => error),
  z
    .object({ choices: z.tuple([z.object({ error: errorSchema })]) })
    .transform(({ choices }) => choices[0].error),
]);

export function classifyError(error: unknown): ErrorClass {
  const { message } = error as Error;
  if (error instanceof BrokenAnswer) return lateError(error.body) ?? outage(message);
  if (InvalidResponseDataError.isInstance(error)) return lateError(error.data) ?? outage(message);
  if (!APICallError.isInstance(error))
    return ours(`The request could not be made, or its answer not read: ${message}`);
  const { statusCode: status, responseBody: body = '', responseHeaders: headers = {} } = error;
  // Not repeated: a request whose answer was lost may have been paid for.
  if (status === undefined) return ours(`The network failed. ${message}`);
  const verdict = status < 400 ? lateError(jsonIn(body)) : byStatus(status, message, body);
  return verdict
    ? { ...verdict, waitMs: requestedWait(headers, body) }
    : ours(
        `The answer (HTTP ${status}) is not that of this API. Check "url" and "provider", and the network.`,
      );
}

function byStatus(status: number, message: string, body: string): ErrorClass {
  const said = `HTTP ${status}: ${message}`;
  if (status === 402 || (status < 500 && SPENT_QUOTA.test(body))) return ours(`The quota is spent. ${said}`);
  // Before the status is read, since some services refuse with 403, and gateways pass either on as 500.
  if (BLOCKED.some((pattern) => pattern.test(body))) return { outcome: 'refused', error: said, retries: 0 };
  if (TOO_LONG.test(body)) {
    return promptFits(body)
      ? ours(
          `The prompt fits the model, but not with so many tokens for the answer. Lower max_tokens. ${said}`,
        )
      : { outcome: 'failed', error: `The prompt is too long. ${said}`, retries: 0 };
  }
  if (status === 401 || status === 403 || WRONG_KEY.test(body))
    return ours(`The key was not accepted. ${said}`);
  if (status === 429) return { ...ours(`The rate limit holds. ${said}`), retries: RATE_LIMIT_RETRIES };
  if (status >= 500 || BUSY.includes(status)) return outage(said);
  return ours(`The service rejects the request, so check the settings under "api". ${said}`);
}

function ours(error: string): ErrorClass {
  return { outcome: 'interrupted', error, retries: 0 };
}

function outage(said: string): ErrorClass {
  return { ...ours(`The service is failing. ${said}`), retries: OUTAGE_RETRIES, isOutage: true };
}

function lateError(body: unknown): ErrorClass | undefined {
  const error = lateErrorSchema.safeParse(body).data;
  if (!error) return undefined;
  const status = Number(error.code);
  return byStatus(status >= 400 && status < 600 ? status : 500, error.message, JSON.stringify(body));
}

function jsonIn(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

/** OpenAI, vLLM and OpenRouter count max_tokens towards the context, and say how much the prompt took. */
function promptFits(body: string): boolean {
  const context = /maximum context length is (\d+)/.exec(body)?.[1];
  const prompt = /(\d+) (?:in the messages|in your prompt|of text input|input tokens)/.exec(body)?.[1];
  return Number(prompt) < Number(context);
}

/** Gemini puts its delay in the body. */
function requestedWait(headers: Record<string, string>, body: string): number | undefined {
  const seconds = secondsToWait(headers['retry-after'] ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]);
  return seconds === undefined ? undefined : 1000 * seconds;
}
