/** A table's controls: words to find, a choice for each facet, and the order. */
import { element } from '../dom/element.ts';
import { follow, go, parameter } from './address.ts';
import { compareValues } from './order.ts';
import { capitalised, facetOf, type Table } from './table.ts';

type Control = HTMLInputElement | HTMLSelectElement;

const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

export function panelOf(table: Table): HTMLElement {
  const { prefix, rows, facets } = table;
  const choices = facets.map((facet) => [facet, choicesOf(table, facet)] as const);
  const fields: [name: string, label: string, control: Control][] = [
    ['find', 'Find', element('input', { type: 'search', dir: 'auto' })],
    ['sort', 'Sort by', selectOf('Published order', ordersOf(table))],
    ...choices
      .filter(([, options]) => options.length > 1)
      .map(([facet, options]): [string, string, Control] => [
        facet,
        capitalised(facet),
        selectOf('Any', options),
      ]),
  ];
  for (const [name, , control] of fields)
    control.oninput = () =>
      go({ [prefix + name]: control.value }, name === 'find' ? prefix + name : undefined);
  const onclick = (): void =>
    go(Object.fromEntries(['find', 'sort', ...facets].map((name) => [prefix + name, ''])));
  const count = element('span', { role: 'status' });

  const texts = rows.map((row) =>
    folded(
      [...[...row.cells].map((cell) => cell.textContent), ...facets.map((facet) => facetOf(row, facet))].join(
        ' ',
      ),
    ),
  );
  follow(() => {
    for (const [name, , control] of fields) {
      if (control.value !== parameter(prefix + name)) control.value = parameter(prefix + name);
    }
    const words = folded(parameter(`${prefix}find`)).split(/\s+/);
    const chosen = facets
      .map((facet) => [facet, parameter(prefix + facet)] as const)
      .filter(([, value]) => value);
    for (const [at, row] of rows.entries()) {
      row.hidden =
        words.some((word) => !texts[at]!.includes(word)) ||
        chosen.some(([facet, value]) => facetOf(row, facet) !== value);
    }
    const left = rows.filter(({ hidden }) => !hidden).length;
    count.textContent = left === rows.length ? `All ${left} rows` : `${left} of ${rows.length} rows`;
    table.element.classList.toggle('filtered', left < rows.length);
  });

  return element(
    'div',
    { className: 'panel' },
    ...fields.map(([, label, control]) => element('label', {}, element('span', {}, label), control)),
    element('p', {}, count, element('button', { type: 'button', className: 'link', onclick }, 'Reset')),
  );
}

function selectOf(none: string, options: HTMLOptionElement[]): HTMLSelectElement {
  return element('select', {}, new Option(none, ''), ...options);
}

function ordersOf({ keys }: Table): HTMLOptionElement[] {
  return keys.flatMap(({ id, name }) => [
    new Option(`${name}, ascending`, id),
    new Option(`${name}, descending`, `-${id}`),
  ]);
}

/** In the order of the facet's column, so that "medium" comes between "low" and "high". */
function choicesOf({ rows, keys }: Table, facet: string): HTMLOptionElement[] {
  const { of } = keys.find(({ id }) => id === facet)!;
  const values = rows
    .toSorted((a, b) => compareValues(of(a), of(b)))
    .flatMap((row) => facetOf(row, facet) ?? []);
  return [...new Set(values)].map((value) => new Option(value, value));
}
