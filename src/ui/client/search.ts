/** The search page. The query and its filters live in the address, so that Back works and a search can be shared. */

interface Hit {
  url: string;
  /** Pagefind escapes it, and adds only <mark>. */
  excerpt: string;
  meta: { title: string };
  filters: { kind?: string[] };
}

interface Result {
  data: () => Promise<Hit>;
}

interface Pagefind {
  options: (options: { baseUrl: string }) => Promise<void>;
  search: (
    query: string | null,
    options: { filters: Record<string, string> },
  ) => Promise<{ results: Result[] }>;
}

const HITS_AT_ONCE = 20;
const root = new URL('../', import.meta.url);
const form = document.querySelector<HTMLFormElement>('.search')!;
const input = form.querySelector('input')!;
const fields = [input, ...form.querySelectorAll('select')];
const status = document.querySelector('#status')!;
const list = document.querySelector('#hits')!;
const more = document.querySelector<HTMLElement>('#more')!;
let engine: Promise<Pagefind> | undefined;
let latest = 0;

async function loadEngine(): Promise<Pagefind> {
  const pagefind = (await import(new URL('pagefind/pagefind.js', root).href)) as Pagefind;
  await pagefind.options({ baseUrl: root.pathname });
  return pagefind;
}

function itemOf({ url, excerpt, meta, filters }: Hit): HTMLElement {
  const link = Object.assign(document.createElement('a'), {
    href: url,
    textContent: meta.title,
    dir: 'auto',
  });
  const kind = Object.assign(document.createElement('span'), {
    className: 'tag',
    textContent: filters.kind?.[0] ?? '',
  });
  const item = document.createElement('li');
  item.append(link, ' ', kind, Object.assign(document.createElement('small'), { innerHTML: excerpt }));
  return item;
}

function asked(): Record<string, string> {
  return Object.fromEntries(fields.flatMap(({ name, value }) => (value.trim() ? [[name, value]] : [])));
}

function summaryOf(found: number, isFiltered: boolean): string {
  if (found > 0) return `${found} ${found === 1 ? 'page' : 'pages'} found.`;
  return `Nothing found. Try fewer words${isFiltered ? ', or no filter' : ''}.`;
}

async function search(most = HITS_AT_ONCE): Promise<void> {
  const turn = ++latest;
  const { q = null, ...filters } = asked();
  const isFiltered = Object.keys(filters).length > 0;
  const isAsked = q !== null || isFiltered;
  if (isAsked && !engine) status.textContent = 'Searching…';
  try {
    const { results } = isAsked
      ? await (await (engine ??= loadEngine())).search(q, { filters })
      : { results: [] };
    const hits = await Promise.all(results.slice(0, most).map((result) => result.data()));
    if (turn !== latest) return;
    list.replaceChildren(...hits.map(itemOf));
    more.hidden = results.length <= most;
    status.textContent = isAsked ? summaryOf(results.length, isFiltered) : '';
  } catch {
    status.textContent = 'The search index could not be loaded. Reload the page to try again.';
  }
}

function readAddress(): Promise<void> {
  const parameters = new URLSearchParams(location.search);
  for (const field of fields) field.value = parameters.get(field.name) ?? '';
  // A choice that this site does not have leaves its list blank.
  for (const select of form.querySelectorAll('select'))
    select.selectedIndex = Math.max(0, select.selectedIndex);
  return search();
}

// Back undoes a filter, but not each letter that was typed.
form.addEventListener('input', ({ target }) => {
  const address = new URL(location.pathname, root);
  address.search = String(new URLSearchParams(asked()));
  history[target === input ? 'replaceState' : 'pushState'](null, '', address);
  void search();
});
form.addEventListener('submit', async (event) => {
  event.preventDefault();
  await search();
  list.querySelector('a')?.focus();
});
more.addEventListener('click', async () => {
  const shown = list.children.length;
  await search(shown + HITS_AT_ONCE);
  list.querySelectorAll('a')[shown]?.focus();
});
addEventListener('keydown', (event) => {
  const stops: HTMLElement[] = [input, ...list.querySelectorAll('a')];
  const here = stops.indexOf(event.target as HTMLElement);
  const next = { ArrowDown: stops[here + 1], ArrowUp: stops[here - 1] }[event.key];
  if (here === -1 || !next || event.isComposing) return;
  event.preventDefault();
  next.focus();
});
addEventListener('popstate', readAddress);

input.focus();
await readAddress();
