import { setTimeout as sleep } from 'node:timers/promises';
import type { AxeResults } from 'axe-core';
import { UserError } from '../../../../base/problem.ts';
import { seenSchema, type ObservedPage, type Seen } from '../../evidence/observation.ts';
import type { PageCheck, Render } from '../../evidence/suite.ts';
import { launch, openTab, ORIGIN, type PageUnderTest } from './browser.ts';
import { passes } from './checks.ts';
import { measureLayout } from './in-page.ts';
import { interact } from './interact.ts';
import { record, type ScreenRecorder } from './recording.ts';
import { PageEnded, Session } from './session.ts';

const MOST_NOTES = 20;
const LONGEST_NOTE = 300;
const SETTLE_MS = 300;
const PHONE = { width: 360, height: 740 };
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export interface PageObservation {
  browser: string;
  seen: Seen;
  /** JPEG. */
  screenshot: Buffer | null;
  /** WebM. */
  recording: Buffer | null;
  checks: ObservedPage['checks'];
}

/** Each page has a browser to itself, so that none can spoil the next one's observation. */
export async function observePage(
  subject: PageUnderTest,
  render: Render,
  checks: readonly PageCheck[] = [],
): Promise<PageObservation> {
  const browser = await launch();
  const [errors, blocked]: [string[], string[]] = [[], []];
  const seen: Seen = { ...seenSchema.parse({ ending: 'observed' }), errors, blocked };
  const observation: PageObservation = {
    browser: `Chromium ${browser.version()}`,
    seen,
    screenshot: null,
    recording: null,
    checks: null,
  };
  let recorder: ScreenRecorder | null = null;
  try {
    const page = await openTab(browser, subject, render, (url) => note(blocked, url));
    page.on('pageerror', (error) => note(errors, `${error.name}: ${error.message}`));
    page.on('console', (message) => {
      // A request that was cut off is listed as blocked, and is not held against the page twice.
      if (message.type() === 'error' && !message.text().includes('net::ERR_')) note(errors, message.text());
    });
    page.on('dialog', (dialog) => void dialog.accept().catch(() => undefined));
    const session = await Session.of(page, render.sandbox_timeout_seconds);
    try {
      await session.step(page.goto(ORIGIN, { waitUntil: 'commit' }));
      await session.call(
        () =>
          new Promise((done) =>
            document.readyState === 'loading' ? addEventListener('DOMContentLoaded', () => done(0)) : done(0),
          ),
      );
      await sleep(SETTLE_MS);
      await look(session, observation);
      recorder = await record(session, render.recording_duration_seconds);
      await interact(session, seen);
      await recorder?.finished();
      await session.call(() => 0);
    } catch (error) {
      if (!browser.isConnected())
        throw new UserError('Chromium was ended from outside. Nothing was noted of this page.');
      // Such as a page that reloads or closes itself without end.
      seen.ending = error instanceof PageEnded ? error.ending : 'crashed';
    }
    observation.recording = (await recorder?.stop()) ?? null;
    await page.context().close();

    if (checks.length > 0 && seen.layout) {
      observation.checks = { passed: 0, of: checks.length };
      for (const check of checks)
        if (await passes(browser, subject, render, check)) observation.checks.passed++;
    }
    return observation;
  } finally {
    await browser.close();
  }
}

/** What can be seen before anything is touched. */
async function look(session: Session, observation: PageObservation): Promise<void> {
  const { page, cdp } = session;
  const { seen } = observation;
  const { data } = await session.step(cdp.send('Page.captureScreenshot', { format: 'jpeg', quality: 80 }));
  observation.screenshot = Buffer.from(data, 'base64');
  seen.layout = await session.call(measureLayout);

  seen.accessibility = await audit(session).catch((error: unknown) => {
    // A page that axe cannot read has not crashed.
    if (error instanceof PageEnded) throw error;
    return null;
  });

  const desktop = page.viewportSize()!;
  await session.step(page.setViewportSize(PHONE));
  await sleep(SETTLE_MS / 2);
  seen.phone_layout = await session.call(measureLayout);
  await session.step(page.setViewportSize(desktop));
  await sleep(SETTLE_MS / 2);
}

async function audit(session: Session): Promise<Seen['accessibility']> {
  const { source } = (await import('axe-core')).default;
  const options = JSON.stringify({
    runOnly: WCAG,
    preload: false,
    iframes: false,
    resultTypes: ['violations'],
  });
  const violations = await session.evaluate<AxeResults['violations']>(
    `${source};axe.run(${options}).then(({ violations }) => violations)`,
  );
  return violations.map(({ id, impact, nodes }) => ({
    rule: id,
    impact: impact ?? 'minor',
    nodes: nodes.length,
  }));
}

function note(notes: string[], text: string): void {
  const short = text.slice(0, LONGEST_NOTE);
  if (notes.length < MOST_NOTES && !notes.includes(short)) notes.push(short);
}
