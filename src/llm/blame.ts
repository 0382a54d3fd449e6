/** Whose fault a request without an answer is. In doubt it is ours, since a tool's failure is published. */
import { APICallError } from '@ai-sdk/provider';
import type { Mishap } from './model.ts';
import { secondsToWait } from './retry-after.ts';

export interface Blame extends Mishap {
  /** How often the request is worth repeating. */
  retries: number;
  /** How long the service asks us to wait first. */
  waitMs?: number | undefined;
}

const RATE_LIMIT_RETRIES = 6;
const OUTAGE_RETRIES = 2;

/** Gemini words a limit per minute and one per day alike, and tells them apart only in the quota's id. */
const SPENT_QUOTA = /insufficient_quota|billing_hard_limit|credit balance|API usage limits|PerDay/;
const WRONG_KEY = /API_KEY_INVALID|invalid_api_key/;
const BLOCKED = /moderation_blocked|content_policy_violation|"content_filter"|content filtering policy/;
const TOO_LONG =
  /context_length_exceeded|exceed_context_size|maximum context length|prompt is too long|input token count.*exceeds/i;

export function blame(error: unknown): Blame {
  const ours = (reason: string): Blame => ({ outcome: 'interrupted', error: reason, retries: 0 });
  const { message } = error as Error;
  if (!APICallError.isInstance(error))
    return ours(`The request could not be made, or its answer not read: ${message}`);
  const { statusCode: status, responseBody: body = '', responseHeaders: headers = {} } = error;
  // Not repeated: a request whose answer was lost may have been paid for.
  if (status === undefined) return ours(`The network failed. ${message}`);
  if (status < 400)
    return ours(
      `The answer (HTTP ${status}) is not that of this API. Check "url" and "provider", and the network.`,
    );

  const said = `HTTP ${status}: ${message}`;
  const waitMs = requestedWait(headers, body);
  if (status === 402 || (status < 500 && SPENT_QUOTA.test(body))) return ours(`The quota is spent. ${said}`);
  if (status === 401 || status === 403 || WRONG_KEY.test(body))
    return ours(`The key was not accepted. ${said}`);
  if (status === 429)
    return { ...ours(`The rate limit holds. ${said}`), retries: RATE_LIMIT_RETRIES, waitMs };
  if (status >= 500) {
    // An error page that is not the API's may come from a proxy on our side.
    const outcome = /^\s*\{/.test(body) ? 'failed' : 'interrupted';
    return { outcome, error: said, retries: OUTAGE_RETRIES, waitMs };
  }
  if (BLOCKED.test(body)) return { outcome: 'refused', error: said, retries: 0 };
  if (TOO_LONG.test(body)) return { outcome: 'failed', error: said, retries: 0 };
  return ours(`The service rejects the request, so check the settings under "api". ${said}`);
}

/** Gemini puts its delay in the body. */
function requestedWait(headers: Record<string, string>, body: string): number | undefined {
  const seconds = secondsToWait(headers['retry-after'] ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]);
  return seconds === undefined ? undefined : 1000 * seconds;
}
