const LINE = 40;
const PAGE_SHARE = 0.8;

/**
 * Moves the output, and says whether the key was one for that. The browser would not: the focus is on a
 * criterion, outside the output's pane, and on a score the up and down arrows would change that score.
 */
export function scrollByKey({ key, shiftKey, target }: KeyboardEvent): boolean {
  const work = document.querySelector('.work');
  const isIn = (selector: string): boolean => (target as HTMLElement).closest(selector) !== null;
  if (!work || isIn('.prompt, audio, video')) return false;
  if (isIn('textarea') && !key.startsWith('Page')) return false;
  if (key === ' ' && isIn('button, summary, input:not(:checked)')) return false;

  const page = document.documentElement;
  const screenful = PAGE_SHARE * (innerHeight - document.querySelector('footer')!.offsetHeight);
  const all = work.scrollHeight + page.scrollHeight;
  const distances: Record<string, number> = {
    ArrowDown: LINE,
    ArrowUp: -LINE,
    PageDown: screenful,
    PageUp: -screenful,
    ' ': shiftKey ? -screenful : screenful,
    End: all,
    Home: -all,
  };
  const distance = distances[key];
  if (distance === undefined) return false;
  // Scroll the page by whatever the pane could not. On a narrow screen, that is the whole distance.
  const before = work.scrollTop;
  work.scrollTop += distance;
  page.scrollTop += distance - (work.scrollTop - before);
  return true;
}
