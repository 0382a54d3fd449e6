/** The one script that every living page loads. Each feature's own code follows when a reader uses it. */
import { follow, go, parameter } from './address.ts';
import { enhanceTables } from './tables.ts';

/** Calls `start` once: as soon as the address has this parameter, or when the function that it gives is called. */
function onUse(name: string, start: (event?: Event) => Promise<void>): (event?: Event) => void {
  let started: Promise<void> | undefined;
  const use = (event?: Event): void => void (started ??= start(event));
  follow(() => parameter(name) && use());
  return use;
}

enhanceTables();

const weights = document.querySelector<HTMLElement>('[data-weighing]');
weights?.addEventListener(
  'input',
  onUse('weights', async (event) => (await import('./weights.ts')).startWeights(weights, event?.target)),
);

const scores = document.querySelectorAll<HTMLAnchorElement>('a[data-why]');
if (scores.length > 0) onUse('why', async () => (await import('./why.ts')).startWhy([...scores]));
for (const score of scores) {
  score.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go({ why: score.dataset.why! });
  };
}

const comparison = document.querySelector<HTMLElement>('.compare');
if (comparison) void import('./compare.ts').then(({ startCompare }) => startCompare(comparison));
