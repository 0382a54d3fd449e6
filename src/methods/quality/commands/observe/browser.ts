/** A Chromium in which one page can be opened, and from which nothing else can be reached. */
import { existsSync } from 'node:fs';
import { delimiter, join, posix } from 'node:path';
import { lookup } from 'mrmime';
import type { Browser, Page } from 'playwright-core';
import { UserError } from '../../../../base/problem.ts';
import type { Render } from '../../evidence/suite.ts';

/** No name under .invalid exists. With https, a page has storage and the other things that an app expects. */
export const ORIGIN = 'https://page.invalid';

/** Interception sees only HTTP. These stop the rest: sockets, preconnections and WebRTC. */
const CUT_OFF = [
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
];

export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders
    .flatMap((folder) => names.flatMap((name) => [join(folder, name), join(folder, `${name}.exe`)]))
    .find(existsSync);
}

export function findChromium(): string {
  const path = process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');
  if (path && existsSync(path)) return path;
  throw new UserError('Chromium was not found. Install it, or set CHROMIUM to the path of its program.');
}

export async function launch(): Promise<Browser> {
  const executablePath = findChromium();
  const { chromium } = await import('playwright-core');
  // Chromium refuses to start its own sandbox for root.
  const chromiumSandbox = process.getuid?.() !== 0 && !process.env.LEDGERBOARD_NO_SANDBOX;
  const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  return chromium
    .launch({ executablePath, chromiumSandbox, args: CUT_OFF, ...signals })
    .catch((error: Error) => {
      const hint = /sandbox/i.test(error.message) && chromiumSandbox;
      throw new UserError(
        `Chromium did not start: ${error.message.split('\n')[0]}` +
          (hint
            ? ' If this machine allows it no sandbox, work in a container and set LEDGERBOARD_NO_SANDBOX=1.'
            : ''),
      );
    });
}

/** A page, and the files that its task gave it. */
export interface PageUnderTest {
  html: Buffer;
  assets: ReadonlyMap<string, Buffer>;
}

/** A tab with empty storage, in which `ORIGIN` serves the subject from memory. */
export async function openTab(
  browser: Browser,
  { html, assets }: PageUnderTest,
  render: Render,
  onBlocked: (url: string) => void = () => undefined,
): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: render.screenshot_width, height: render.screenshot_height },
    acceptDownloads: false,
    serviceWorkers: 'block',
    locale: 'en-US',
    timezoneId: 'UTC',
  });
  context.setDefaultTimeout(0);
  await context.route('**/*', async (route) => {
    const request = route.request();
    const { origin, pathname, href } = new URL(request.url());
    const name = pathname.slice(1);
    const asset = [...assets].find(([path]) => [path, posix.basename(path)].map(encodeURI).includes(name));
    const body = origin !== ORIGIN ? undefined : name === '' ? html : asset?.[1];
    if (!body && name !== 'favicon.ico') onBlocked(href);
    const contentType = name === '' ? 'text/html; charset=utf-8' : lookup(name);
    // An empty answer leaves the page where it is, while a failed one would put an error page in its place.
    const answer = body
      ? route.fulfill({ body, contentType })
      : request.isNavigationRequest()
        ? route.fulfill({ status: 204 })
        : route.abort('internetdisconnected');
    await answer.catch(() => undefined);
  });
  const page = await context.newPage();
  context.on('page', (popup) => void popup.close().catch(() => undefined));
  page.on('websocket', (socket) => onBlocked(socket.url()));
  // With a listener, no dialog of the system opens, and no file is chosen.
  page.on('filechooser', () => undefined);
  return page;
}
