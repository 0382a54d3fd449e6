/** Whether each fact answers a rubric's item, and whether each claim is in the page that it cites. */
import { LIMITS } from '../limits.ts';
import { suggestion } from '../nearest.ts';
import { ofMethod } from '../of-method.ts';
import { own } from '../own.ts';
import { shown, type Problem } from '../problem.ts';
import { problemAt, type Entry, type KeyPath } from '../read/entry.ts';
import type { Parts } from '../read/parts.ts';
import type { Scan } from '../read/scan.ts';
import { readText } from '../read/text.ts';
import { NOT_STATED, SNAPSHOTS, type Citation, type Fact } from '../schema/fact.ts';
import type { Methodology, Rubric } from '../schema/methodology.ts';
import { hashMismatch } from './hashes.ts';
import type { Known } from './known.ts';

export function* factProblems(
  { facts, tools, methodologies, scan }: Parts,
  known: Known,
): Generator<Problem> {
  const rubrics = rubricsByDimension(
    ofMethod(
      methodologies.map(({ value }) => value),
      'lab',
    ),
  );
  const cited = citationChecker(scan, known.redacted);
  for (const entry of facts.flatMap((file) => file.entries)) {
    const { answer, quote } = entry.value;
    if (!known.mayBeUnread('job', answer === NOT_STATED ? entry.value.item : answer))
      yield* answerProblems(entry, rubrics);
    const isRedacted = known.redacted.has(`${SNAPSHOTS}/${entry.value.snapshot}`);
    if (quote === undefined && answer !== NOT_STATED && !isRedacted) {
      yield problemAt(
        entry,
        ['answer'],
        `The answer ${shown(answer)} has no quote. Add one, or answer ${NOT_STATED}.`,
      );
    }
    yield* cited(entry, [], entry.value);
  }
  for (const entry of tools) {
    for (const [index, price] of entry.value.prices.entries()) yield* cited(entry, ['prices', index], price);
  }
}

function rubricsByDimension(versions: Methodology[]): Map<string, Rubric[]> {
  const found = new Map<string, Rubric[]>();
  const add = (id: string, rubric: Rubric): void => void found.set(id, [...(found.get(id) ?? []), rubric]);
  for (const { dimensions, categories, jobs } of versions) {
    for (const [id, { rubric }] of Object.entries(dimensions)) if (rubric) add(id, rubric);
    for (const level of [...Object.values(categories), ...Object.values(jobs)]) {
      for (const [id, rubric] of Object.entries(level.rubrics)) add(id, rubric);
    }
  }
  return found;
}

function answerProblems(entry: Entry<Fact>, rubrics: Map<string, Rubric[]>): Problem[] {
  const { dimension, item, answer } = entry.value;
  const candidates = rubrics.get(dimension) ?? [];
  const answers = candidates.flatMap((rubric) => Object.keys(own(rubric, item) ?? {}));
  const at = (field: string, message: string, name: string, names: Iterable<string>): Problem[] => [
    problemAt(entry, [field], `${message} ${suggestion(name, new Set(names))}`),
  ];
  if (candidates.length === 0)
    return at('dimension', `No dimension ${shown(dimension)} has a rubric.`, dimension, rubrics.keys());
  if (answers.length === 0) {
    return at(
      'item',
      `The rubric of ${dimension} has no item ${shown(item)}.`,
      item,
      candidates.flatMap(Object.keys),
    );
  }
  if (answer === NOT_STATED || answers.includes(answer)) return [];
  return at('answer', `${shown(answer)} is no answer to ${item}.`, answer, [...answers, NOT_STATED]);
}

export type CitationChecker = (entry: Entry<unknown>, keys: KeyPath, citation: Citation) => Problem[];

export function citationChecker(scan: Scan, redacted: Set<string>): CitationChecker {
  const withoutSpace = (text: string): string => text.normalize().replace(/\s+/g, '');
  const texts = new Map<string, string | undefined>();
  return (entry, keys, { snapshot, sha256, quote }) => {
    if (redacted.has(`${SNAPSHOTS}/${snapshot}`)) return [];
    const file = scan.files.get(`${SNAPSHOTS}/${snapshot}`);
    if (!file)
      return [
        problemAt(
          entry,
          [...keys, 'snapshot'],
          `${SNAPSHOTS}/${snapshot} is missing. Save the page's text there.`,
        ),
      ];
    const problems: Problem[] = [];
    const mismatch = hashMismatch(scan.root, file, sha256);
    if (mismatch) problems.push(problemAt(entry, [...keys, 'sha256'], mismatch));
    if (!texts.has(snapshot)) {
      const text = readText(file, LIMITS.dataBytes, problems);
      texts.set(snapshot, text && withoutSpace(text));
    }
    if (quote !== undefined && texts.get(snapshot)?.includes(withoutSpace(quote)) === false) {
      const message = `The quote ${shown(quote)} does not occur in ${file.path}. Copy the words exactly from there.`;
      problems.push(problemAt(entry, [...keys, 'quote'], message));
    }
    return problems;
  };
}
