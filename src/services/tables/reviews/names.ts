/** Tools and jobs as a reviewer or a form names them. */
import { rollup } from 'd3-array';
import { suggestion } from '../../../base/nearest.ts';
import { sortedUnique } from '../../../base/collections.ts';
import { shown } from '../../../base/problem.ts';
import { listed } from '../../../base/wording.ts';
import { presentToolIds, type DatasetParts } from '../../../core/dataset/parts.ts';

export interface ReviewNames {
  tool: (typed: string, refuse: (message: string) => undefined) => string | undefined;
  job: (typed: string) => string | undefined;
}

const keyOf = (name: string): string => name.normalize().toLowerCase().replace(/\s+/g, ' ');

export function reviewNames({ tools, methodologies }: DatasetParts): ReviewNames {
  const ids = presentToolIds(tools);
  const toolsNamed = byName(
    tools.map(({ id, value }) => [id, value.name, ...value.former_ids, ...value.former_names]),
  );
  const jobsNamed = byName(
    methodologies.flatMap(({ value }) => Object.entries(value.jobs).map(([id, { name }]) => [id, name])),
  );
  return {
    tool: (typed, refuse) => {
      const found = ids.has(typed) ? [ids.get(typed)!] : (toolsNamed.get(keyOf(typed)) ?? []);
      if (found.length === 1) return found[0];
      if (found.length > 1)
        return refuse(`${shown(typed)} is the name of ${listed(found)}. Write the id of one.`);
      if (typed === '') return refuse('This row names no tool. Fill in the cell, or remove the row.');
      return refuse(
        `Unknown tool ${shown(typed)}. Correct it, or add it in data/tools/. ${suggestion(typed, ids.keys())}`,
      );
    },
    job: (typed) => {
      const [only, other] = jobsNamed.get(keyOf(typed)) ?? [];
      return other === undefined ? only : undefined;
    },
  };
}

/** Each list is an id, and then its other names. */
function byName(lists: string[][]): Map<string, string[]> {
  return rollup(
    lists.flatMap((names) => names.map((name) => ({ id: names[0]!, name }))),
    (same) => sortedUnique(same.map(({ id }) => id)),
    ({ name }) => keyOf(name),
  );
}
