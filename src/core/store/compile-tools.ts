import type { Place } from '../../base/problem.ts';
import type { DatasetParts } from '../dataset/parts.ts';
import { SNAPSHOTS, type Citation } from '../dataset/schema/citation.ts';
import { inserter, type Store } from './store.ts';

/** The tools, with their news, prices and affiliate programmes. */
export function insertTools(store: Store, dataset: DatasetParts, present: (tool: string) => string): void {
  const cite = sourceInserter(store);

  const addTool = inserter(store, 'tools');
  const addCategory = inserter(store, 'tool_categories');
  const addEvent = inserter(store, 'tool_events');
  const addPrice = inserter(store, 'prices');
  for (const { id, value: tool, path, lineOf } of dataset.tools) {
    const { description, account, former_ids, former_names } = tool;
    const details = JSON.stringify({ description, account, former_ids, former_names });
    addTool(id, tool.name, tool.vendor, tool.url, tool.status, Number(tool.first_round), details);
    for (const category of tool.categories) addCategory(id, category);
    for (const { date, kind, note, url } of tool.events) addEvent(id, date, kind, note, url);
    for (const [index, price] of tool.prices.entries()) {
      const source = cite(id, price, { path, line: lineOf?.(['prices', index]) ?? 1 });
      addPrice(source, id, price.plan, price.usd, price.per, Number(price.promotion ?? false));
    }
  }

  const addProgram = inserter(store, 'affiliate_programs');
  for (const { value } of dataset.programs) addProgram(present(value.tool), value.url, value.terms);
}

/** Gives a function that adds the page behind a claim about a tool, and returns that row's id. */
export function sourceInserter(store: Store): (tool: string, citation: Citation, place: Place) => number {
  const add = inserter(store, 'field_sources');
  return (tool, { url, quote, date, snapshot, sha256 }, { path, line }) =>
    add(null, tool, url, quote, date, `${SNAPSHOTS}/${snapshot}`, sha256, path, line);
}
