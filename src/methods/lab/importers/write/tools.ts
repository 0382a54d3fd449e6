import { compareText } from '../../../../base/collections.ts';
import { shown } from '../../../../base/problem.ts';
import { presentToolIds } from '../../../../core/dataset/parts.ts';
import type { Findings } from '../../../../services/files/findings.ts';
import { freeId, LONGEST_SLUG, slugOf } from '../names.ts';
import type { Target } from './target.ts';

export interface Tools {
  /** By the source's name. */
  ids: Map<string, string>;
  added: { id: string; name: string }[];
}

/** The id of the tool that each name means. */
export function knownTools({ tools }: Target): Map<string, string> {
  // Later entries win, so the most reliable come last. An imported tool's id is generated, and so is not matched
  // as a name.
  return new Map([
    ...presentToolIds(tools.filter(({ value }) => value.imported_as === undefined)),
    ...tools.flatMap(({ id, value }) =>
      [...value.former_names, value.name].map((name) => [name, id] as const),
    ),
    ...tools.flatMap(({ id, value }) => (value.imported_as ? [[value.imported_as, id] as const] : [])),
  ]);
}

/** Finds each name among the dataset's tools, or gives it a new id. Names that only look alike stay apart. */
export function matchTools(names: Iterable<string>, target: Target, findings: Findings): Tools {
  const owners = presentToolIds(target.tools);
  const known = knownTools(target);
  const found: Tools = { ids: new Map(), added: [] };
  // A name that is an id already has the first claim on it, whatever the order of rows.
  const inOrder = [...names].sort(
    (a, b) => Number(slugOf(b) === b) - Number(slugOf(a) === a) || compareText(a, b),
  );
  for (const name of inOrder) {
    const slug = slugOf(name);
    const id = known.get(name) ?? freeId(slug, name, (candidate) => owners.has(candidate));
    found.ids.set(name, id);
    if (known.has(name)) continue;
    if (owners.has(slug) && name.length <= LONGEST_SLUG)
      findings.note(
        `${shown(name)} looks like the tool ${slug}, but is kept apart as ${id}. If they are one, spell them alike.`,
      );
    owners.set(id, id);
    found.added.push({ id, name });
  }
  return found;
}
