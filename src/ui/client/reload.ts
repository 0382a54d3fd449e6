/**
 * Only `dev` adds this to a page, with the version of the site that the page shows. It polls, because a browser
 * opens only six connections to a host, and a stream for each tab would use them up.
 */
const POLL_MS = 300;
const shown = new URL(import.meta.url).searchParams.get('version');

async function poll(): Promise<void> {
  // While `dev` is stopped the page stays as it is.
  const latest = await fetch(new URL('version', import.meta.url))
    .then((response) => response.text())
    .catch(() => shown);
  if (latest === shown) setTimeout(poll, POLL_MS);
  else location.reload();
}

void poll();

export {};
