/** Uses a page as a visitor would, and records whether anything on it responds. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Responses, Seen } from '../../evidence/observation.ts';
import { pointAt, survey, type Survey } from './in-page.ts';
import type { Session } from './session.ts';

const MOST_FIELDS = 5;
const MOST_CLICKS = 12;
const KEYS = ['ArrowRight', 'ArrowUp', 'Space'];
/** Long enough for a clock to tick. */
const IDLE_MS = 1100;
const ANSWER_MS = 150;

/** Writes into `seen` as it goes, so that a hang keeps what came before it. */
export async function interact(session: Session, seen: Seen): Promise<void> {
  const { page } = session;
  const first = await session.call(survey);
  await sleep(IDLE_MS);
  const { state, controls } = await session.call(survey);
  // Elements that change without any input do not count as responses.
  const selfChanging = new Set(changes(first.state, state));
  const hasMovingCanvas = [...selfChanging].some((key) => state[key]?.isCanvas);
  seen.animates = selfChanging.size > 0;
  seen.controls = { found: controls.length, focusable: controls.filter((one) => one.focusable).length };

  let dialogs = 0;
  let loads = 0;
  page.on('dialog', () => dialogs++);
  page.on('domcontentloaded', () => loads++);
  async function attempt(tally: Responses, act: () => Promise<unknown>, typedInto?: string): Promise<void> {
    const before = { ...(await session.call(survey)), dialogs, loads };
    tally.tried++;
    await session.step(act());
    await sleep(ANSWER_MS);
    const changed = changes(before.state, (await session.call(survey)).state, typedInto);
    // A form without a script only reloads the page, which empties its fields.
    if (loads > before.loads) return;
    if (dialogs > before.dialogs || changed.some((key) => !selfChanging.has(key))) tally.responded++;
    else if (hasMovingCanvas) tally.unclear++;
  }

  const keys = (seen.keys = { tried: 0, responded: 0, unclear: 0 });
  const clicks = (seen.clicks = { tried: 0, responded: 0, unclear: 0 });
  const fields = controls.filter(({ typed }) => typed !== null).slice(0, MOST_FIELDS);
  const fill = async (): Promise<void> => {
    for (const { selector, typed } of fields) {
      const point = await session.call(pointAt, selector);
      if (!point) continue;
      await session.step(page.mouse.click(...point));
      await attempt(keys, () => page.keyboard.type(typed!), selector);
    }
  };

  await fill();
  for (const { selector } of controls.filter(({ typed }) => typed === null).slice(0, MOST_CLICKS)) {
    const point = await session.call(pointAt, selector);
    if (point) await attempt(clicks, () => page.mouse.click(...point));
  }
  await fill();
  if (fields.length > 0) await attempt(keys, () => page.keyboard.press('Enter'), fields.at(-1)!.selector);
  await session.call(() => (document.activeElement as HTMLElement | null)?.blur());
  for (const key of KEYS) await attempt(keys, () => page.keyboard.press(key, { delay: 50 }));
}

/** The elements that differ. The value of the field that was typed into is ignored, since the browser changes it. */
function changes(before: Survey['state'], after: Survey['state'], typedInto?: string): string[] {
  return Object.keys({ ...before, ...after }).filter(
    (key) =>
      before[key]?.look !== after[key]?.look ||
      (key !== typedInto && before[key]?.value !== after[key]?.value),
  );
}
