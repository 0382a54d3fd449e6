import type { Browser } from 'playwright-core';
import { UserError } from '../../../../base/problem.ts';
import type { PageCheck, Render } from '../../evidence/suite.ts';
import { openTab, ORIGIN, type PageUnderTest } from './browser.ts';
import { Session } from './session.ts';

/** How long a step waits for its element, as a share of the time limit. */
const STEP_TIMEOUT_SHARE = 1 / 6;

/** Each check starts from a fresh page. One that hangs or crashes the page has failed. */
export async function passes(
  browser: Browser,
  subject: PageUnderTest,
  render: Render,
  check: PageCheck,
): Promise<boolean> {
  const page = await openTab(browser, subject, render);
  const session = await Session.of(page, render.sandbox_timeout_seconds);
  const patience = { timeout: render.sandbox_timeout_seconds * 1000 * STEP_TIMEOUT_SHARE };
  const find = (selector: string): ReturnType<typeof page.locator> =>
    page.locator(selector).filter({ visible: true }).first();
  try {
    await session.step(page.goto(ORIGIN));
    for (const step of check.steps) {
      if ('click' in step) await session.step(find(step.click).click(patience));
      else if ('fill' in step) await session.step(find(step.fill).fill(step.with, patience));
      else await session.step(page.keyboard.press(step.press));
    }
    await session.step(find(check.expect).waitFor(patience));
    return true;
  } catch (error) {
    const [reason] = (error as Error).message.split('\n');
    if (/while parsing|Unknown (key|engine)|not a valid selector/.test(reason!))
      throw new UserError(
        `A check of the suite is miswritten: ${reason} Correct it, and seal the suite under a new id.`,
      );
    return false;
  } finally {
    await page.context().close();
  }
}
