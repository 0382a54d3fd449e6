import { shown } from '../../base/problem.ts';
import { CheckFailure, MONITOR_LIMITS } from '../monitor/capture.ts';
import type { HttpResponse } from './host.ts';

const REDIRECTS = [301, 302, 303, 307, 308];

/** `get` is given each address in turn, and throws at one that it must not ask. */
export async function followRedirects(
  start: URL,
  get: (url: URL) => Promise<HttpResponse>,
): Promise<HttpResponse> {
  let url = start;
  for (let hops = 0; hops <= MONITOR_LIMITS.redirects; hops++) {
    const answer = await get(url);
    const location = answer.headers.get('location');
    if (!REDIRECTS.includes(answer.status) || location === null) return answer;
    const next = URL.canParse(location, url.href) ? new URL(location, url) : undefined;
    if (!next || !/^https?:$/.test(next.protocol))
      throw new CheckFailure(`It leads to ${shown(location)}, which is no web address.`);
    url = next;
  }
  throw new CheckFailure(`It is redirected more than ${MONITOR_LIMITS.redirects} times.`);
}
