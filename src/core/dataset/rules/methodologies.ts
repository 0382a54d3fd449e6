import { suggestion } from '../../../base/nearest.ts';
import { shown, type Problem } from '../../../base/problem.ts';
import type { DatasetParts } from '../parts.ts';
import { problemAt } from '../read/entry.ts';
import { stem } from '../read/files-of-kind.ts';
import { filesUnder } from '../read/scan.ts';
import { METHODOLOGIES, methodologyKey } from '../schema/methodology-base.ts';
import { repeats, type Known } from './known.ts';

export function* methodologyProblems(
  { methodologies, scan }: DatasetParts,
  known: Known,
): Generator<Problem> {
  if (!filesUnder(scan, METHODOLOGIES).some((file) => /\/[^./][^/]*\.ya?ml$/i.test(file.path))) {
    const message =
      'There is no methodology. Add <id>-<version>.yaml here; "ledgerboard init" writes an example.';
    yield { path: METHODOLOGIES, line: 1, message };
  }
  for (const entry of methodologies) {
    const key = methodologyKey(entry.value);
    if (stem(entry) !== key) {
      const message = `The id and version make ${shown(key)}, but the file is named ${shown(stem(entry))}. Make them agree.`;
      yield problemAt(entry, ['version'], message);
    }
    for (const job of Object.keys(entry.value.jobs)) {
      const owner = known.jobs.get(job)?.[0]?.id;
      if (owner !== entry.value.id) {
        yield problemAt(
          entry,
          ['jobs', job],
          `The job ${shown(job)} belongs to ${shown(owner)} already. Give it another id.`,
        );
      }
    }
    const { method } = methodologies.find(({ value }) => value.id === entry.value.id)!.value;
    if (entry.value.method !== method) {
      const message = `Another version of ${shown(entry.value.id)} has the method ${method}. Give this one an id of its own.`;
      yield problemAt(entry, ['method'], message);
    }
    for (const [job, { category }] of Object.entries(entry.value.jobs)) {
      if (Object.hasOwn(entry.value.categories, category)) continue;
      const hint = suggestion(category, Object.keys(entry.value.categories));
      yield problemAt(entry, ['jobs', job, 'category'], `Unknown category ${shown(category)}. ${hint}`);
    }
  }

  for (const [again, first] of repeats(methodologies, ({ value }) => methodologyKey(value))) {
    yield problemAt(
      again,
      ['version'],
      `${first.path} is ${methodologyKey(first.value)} too. Give one a new version.`,
    );
  }
  for (const [again, first] of repeats(methodologies, ({ value }) => `${value.id} ${value.effective}`)) {
    const message = `${first.path} also takes effect on ${first.value.effective}. Give the newer version a later date.`;
    if (again.value.version !== first.value.version) yield problemAt(again, ['effective'], message);
  }
}
