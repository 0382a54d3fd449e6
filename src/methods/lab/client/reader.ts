/** What the lab adds to the script of living pages. */
import { go, onUse } from '../../../ui/client/reader/address.ts';

const scores = document.querySelectorAll<HTMLAnchorElement>('a[data-why]');
if (scores.length > 0) onUse('why', async () => (await import('./reader/why.ts')).startWhy([...scores]));
for (const score of scores) {
  score.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go({ why: score.dataset.why! });
  };
}

const comparison = document.querySelector<HTMLElement>('.compare');
if (comparison) void import('./reader/compare.ts').then(({ startCompare }) => startCompare(comparison));
