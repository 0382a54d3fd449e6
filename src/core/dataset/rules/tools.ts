import { shown, type Problem } from '../../../base/problem.ts';
import { evidenceFilesIn, type DatasetParts } from '../parts.ts';
import { problemAt } from '../read/entry.ts';
import { apiFaults } from '../schema/api.ts';
import { citationChecker } from './citations.ts';
import { repeats, type Known } from './known.ts';

export function* toolProblems(parts: DatasetParts, known: Known): Generator<Problem> {
  const { tools, programs, scan } = parts;
  const claims = [
    ...tools.map((entry) => ({ id: entry.id, entry })),
    ...tools.flatMap((entry) => entry.value.former_ids.map((id) => ({ id, entry }))),
  ];
  for (const [{ id, entry }, first] of repeats(claims, (claim) => claim.id)) {
    yield problemAt(
      entry,
      ['former_ids'],
      `The id ${shown(id)} belongs to ${first.entry.path} already. An id names one tool.`,
    );
  }
  const cited = citationChecker(scan, known.redacted);
  for (const entry of tools) {
    for (const [index, category] of entry.value.categories.entries()) {
      yield* known.unknown('category', category, entry, ['categories', index]);
    }
    const { api, run, prices } = entry.value;
    if (api && run) yield problemAt(entry, ['api'], 'This tool has both "run" and "api". Keep one.');
    for (const [field, message] of api ? apiFaults(api) : []) yield problemAt(entry, ['api', field], message);
    for (const [index, price] of prices.entries()) {
      yield* cited(entry, ['prices', index], price);
      if (price.buys && price.fair_use_cap)
        yield problemAt(entry, ['prices', index], 'This price has both "buys" and "fair_use_cap". Keep one.');
    }
  }

  for (const { tool, entry } of evidenceFilesIn(parts))
    if (tool !== null) yield* known.unknown('tool', tool, entry, ['tool']);
  for (const entry of programs) yield* known.unknown('tool', entry.value.tool, entry, ['tool']);
}
