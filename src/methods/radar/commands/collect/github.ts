/** GitHub's REST API. An issue's value is the days that it stayed open. */
import { z } from 'zod';
import { daysBetween, type Day } from '../../../../base/day.ts';
import { UserError } from '../../../../base/problem.ts';
import { roundHalfUp } from '../../../../base/round.ts';
import { address } from '../../../../core/dataset/schema/fields.ts';
import type { HttpResponse, RequestOptions } from '../../../../services/http/host.ts';
import { secondsToWait } from '../../../../services/http/retry-after.ts';
import { GITHUB_API, type CollectionSettings, type ToolSources } from '../../evidence/gathering.ts';
import type { Signal } from '../../evidence/signal.ts';
import { Client, dayOf, MOST_PAGES, tooManyPages, type DateRange } from './client.ts';

const MS_PER_DAY = 86_400_000;
/** Issues closed for these reasons say nothing about how soon faults are fixed. */
const NO_FAULT = ['duplicate', 'not_planned'];
const STALE_LABEL = /\b(stale|inactive)\b|no.(\w+.)?activity/i;

const moment = z.iso.datetime({ offset: true });
const issuesSchema = z.array(
  z.object({
    id: z.number(),
    html_url: address,
    state: z.string(),
    state_reason: z.string().nullish(),
    created_at: moment,
    closed_at: moment.nullable(),
    closed_by: z.object({ type: z.string().nullish() }).nullish(),
    labels: z.array(z.union([z.string(), z.object({ name: z.string().nullish() })])).default([]),
    pull_request: z.unknown().optional(),
  }),
);

type Issue = z.output<typeof issuesSchema>[number];

export function githubClient(
  { url, token_env }: CollectionSettings['github'],
  requestOptions: RequestOptions,
  environment = process.env,
): Client {
  // The usual variable is for GitHub itself. Another server gets a token only if the file names one for it.
  const name = token_env ?? (new URL(url).origin === GITHUB_API ? 'GITHUB_TOKEN' : undefined);
  const token = name && environment[name]?.trim();
  if (token_env && !token) throw new UserError(`The variable ${token_env} is not set. Put the token in it.`);
  if (token && /[^!-~]/.test(token))
    throw new UserError(`${name} holds a space or a character that no token has. Copy the token again.`);
  const headers = {
    accept: 'application/vnd.github+json',
    'x-github-api-version': '2022-11-28',
    ...(token && { authorization: `Bearer ${token}` }),
  };
  return new Client(url, { ...requestOptions, headers }, pauseOf);
}

/** In the order that GitHub gives: Retry-After, then the reset of a spent limit, then a minute. */
function pauseOf({ status, headers, bytes }: HttpResponse): number | undefined {
  const asked = secondsToWait(headers.get('retry-after'));
  if (asked !== undefined) return asked;
  if (headers.get('x-ratelimit-remaining') === '0') {
    const now = Date.parse(headers.get('date') ?? '') || Date.now();
    return Math.max(0, Number(headers.get('x-ratelimit-reset')) - now / 1000) || 0;
  }
  return status === 429 || (status === 403 && /rate limit/i.test(bytes.toString())) ? 60 : undefined;
}

/** `worst` is the number of days from which an issue scores 0. */
export async function githubSignals(
  client: Client,
  { repository, label }: NonNullable<ToolSources['github']>,
  { first, today }: DateRange,
  worst: number,
): Promise<Signal[]> {
  const query = {
    state: 'all',
    sort: 'created',
    direction: 'desc',
    per_page: '100',
    ...(label && { labels: label }),
  };
  let url = client.address(`/repos/${repository}/issues`, query);
  const signals: Signal[] = [];
  for (let page = 0; page < MOST_PAGES; page++) {
    const { value: issues, headers } = await client.get(url, issuesSchema);
    for (const issue of issues) {
      const days = issue.pull_request ? null : daysOpen(issue, today, worst);
      if (days === null) continue;
      const value = roundHalfUp(Math.max(0, days), 2);
      signals.push({ id: String(issue.id), date: dayOf(issue.created_at), value, url: issue.html_url });
    }
    // Large repositories refuse page numbers, so the next page is taken from the Link header.
    const next = /<([^>]+)>;\s*rel="next"/.exec(headers.get('link') ?? '')?.[1];
    if (next === undefined || issues.some(({ created_at }) => dayOf(created_at) < first)) return signals;
    url = new URL(next, url);
  }
  throw tooManyPages();
}

/** Null for an issue that is left out. */
function daysOpen(issue: Issue, today: Day, worst: number): number | null {
  const { state, state_reason, created_at, closed_at } = issue;
  const age = daysBetween(dayOf(created_at), today);
  if (state !== 'closed' || !closed_at || isClosedAsStale(issue)) return age;
  if (!NO_FAULT.includes(state_reason ?? ''))
    return (Date.parse(closed_at) - Date.parse(created_at)) / MS_PER_DAY;
  // An earlier collection may have found it open and scored it 0, and every later one must agree.
  return daysBetween(dayOf(created_at), dayOf(closed_at)) >= worst ? age : null;
}

/** Stale bots close as "not planned" or, in older releases, as "completed". Bots also close what a merge has mended. */
function isClosedAsStale({ state_reason, closed_by, labels }: Issue): boolean {
  const isByBot = closed_by?.type === 'Bot';
  const isLabelled = labels.some((label) =>
    STALE_LABEL.test(typeof label === 'string' ? label : (label.name ?? '')),
  );
  return state_reason === 'not_planned' ? isByBot || isLabelled : isByBot && isLabelled;
}
