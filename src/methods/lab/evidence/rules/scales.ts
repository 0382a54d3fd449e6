import { own } from '../../../../base/collections.ts';
import type { Problem } from '../../../../base/problem.ts';
import { problemAt, type Entry, type KeyPath } from '../../../../core/dataset/read/entry.ts';
import { NOT_STATED } from '../schema/fact.ts';
import type { Anchor, LabMethodology, Rubric } from '../schema/methodology.ts';

/** Whether every anchor table and rubric can give each of its scores. */
export function* scaleProblems(entry: Entry<LabMethodology>): Generator<Problem> {
  for (const [id, { rubric }] of Object.entries(entry.value.dimensions)) {
    if (rubric) yield* rubricProblems(entry, ['dimensions', id, 'rubric'], rubric);
  }
  for (const section of ['categories', 'jobs'] as const) {
    for (const [id, { anchors, rubrics }] of Object.entries(entry.value[section])) {
      for (const [name, rubric] of Object.entries(rubrics))
        yield* rubricProblems(entry, [section, id, 'rubrics', name], rubric);
      for (const [name, anchor] of Object.entries(anchors)) {
        const keys = [section, id, 'anchors', name];
        if (own(rubrics, name))
          yield problemAt(entry, keys, `${name} has both an anchor table and a rubric. Keep one.`);
        yield* anchorProblems(entry, keys, anchor);
      }
    }
  }
}

function* rubricProblems(entry: Entry<LabMethodology>, keys: KeyPath, rubric: Rubric): Generator<Problem> {
  if (!Object.values(rubric).some((answers) => Object.values(answers).some((points) => points > 0))) {
    yield problemAt(entry, keys, 'No answer of this rubric earns a point. Give at least one some points.');
  }
  for (const [item, answers] of Object.entries(rubric)) {
    const points = own(answers, NOT_STATED);
    if (points)
      yield problemAt(
        entry,
        [...keys, item],
        `${NOT_STATED} earns ${points} here, but is always worth 0. Remove it.`,
      );
  }
}

function* anchorProblems(entry: Entry<LabMethodology>, keys: KeyPath, anchor: Anchor): Generator<Problem> {
  const { floor } = entry.value;
  const belowFloor = (score: number): string =>
    `The score ${score} is below this methodology's floor. Use ${floor} to 10.`;
  if (anchor.otherwise < floor) yield problemAt(entry, [...keys, 'otherwise'], belowFloor(anchor.otherwise));
  for (const [index, step] of anchor.steps.entries()) {
    const place = [...keys, 'steps', index];
    if (step.score < floor) yield problemAt(entry, place, belowFloor(step.score));
    const before = anchor.steps[index - 1];
    const bound = step.below ?? step.up_to ?? 0;
    const boundBefore = before?.below ?? before?.up_to ?? -Infinity;
    if (anchor.of === 'failure_rate' && boundBefore > anchor.per) {
      yield problemAt(
        entry,
        place,
        `This step can never hold: the one at ${boundBefore} always does. A failure rate is a share: write 2% as 0.02.`,
      );
      return;
    }
    const addsItsBound = bound === boundBefore && step.up_to !== undefined && before?.below !== undefined;
    if (bound <= boundBefore && !addsItsBound) {
      yield problemAt(
        entry,
        place,
        `The step at ${bound} can never hold after the one at ${boundBefore}. Put the lowest first.`,
      );
    }
  }
}
