import { scrollByKey } from './scroll.ts';

export const KEYS = 'Type 1 to 10 to score; 0 is 10 too. Enter goes on, B goes back, P plays, ↑ ↓ scroll.';

/** A 0 that comes later than this after a 1 begins a rationale, as in "0 facts are right". */
const TEN_WITHIN_MS = 3000;

/** Scores the criterion that has the focus, then moves to whatever must be filled in next. */
export function listenToKeys(go: (by: number) => void, say: (notice: string) => void): void {
  let one: { set: HTMLFieldSetElement; at: number } | undefined;
  document.addEventListener('pointerdown', () => (one = undefined));
  document.addEventListener('keydown', (event) => {
    // On a French keyboard, each digit needs Shift.
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.key === 'Shift') return;
    const target = event.target as HTMLElement;
    const isTyping = target instanceof HTMLTextAreaElement;
    const sets = [...document.querySelectorAll('fieldset')];
    const after = (set: HTMLFieldSetElement): HTMLElement | undefined => sets[sets.indexOf(set) + 1];
    const unscoredAfter = (set: HTMLFieldSetElement): HTMLElement | undefined =>
      sets.slice(sets.indexOf(set) + 1).find((other) => !other.querySelector(':checked'));
    const current = target.closest('fieldset') ?? sets.find((set) => !set.querySelector(':checked'));
    const score = (set: HTMLFieldSetElement, value: string): void => {
      // A rater who is filling gaps skips what is scored. One who is revising goes through all.
      const next = set.querySelector(':checked') ? after(set) : unscoredAfter(set);
      set.querySelector<HTMLElement>(`input[value="${value}"]`)?.click();
      (set.querySelector<HTMLElement>('textarea:required') ?? next ?? set).focus();
    };
    const key = event.key.toLowerCase();
    const ten = key === '0' && one && Date.now() - one.at < TEN_WITHIN_MS ? one.set : undefined;
    one = undefined;

    if (ten) score(ten, '10');
    else if (key === 'enter' && !event.shiftKey && !target.closest('a, button, summary')) {
      const next = isTyping && current && after(current);
      if (next) next.focus();
      else go(1);
    } else if (scrollByKey(event)) return event.preventDefault();
    else if (isTyping) return;
    else if (/^\d$/.test(key) && sets.length > 0) {
      // A key that is held down would score the next criterion too.
      if (event.repeat) return;
      if (!current) return say('This is scored already. To change a score, click it, or reach it with Tab.');
      score(current, key === '0' ? '10' : key);
      if (key === '1') one = { set: current, at: Date.now() };
    } else if (key === 'b') go(-1);
    else if (key === 'p') {
      const media = document.querySelector<HTMLMediaElement>('#output audio, #output video');
      if (media?.paused) void media.play();
      else media?.pause();
    } else return;
    event.preventDefault();
  });
}
