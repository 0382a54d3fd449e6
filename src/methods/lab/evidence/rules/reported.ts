import { shown, type Problem } from '../../../../base/problem.ts';
import { problemAt } from '../../../../core/dataset/read/entry.ts';
import { repeats } from '../../../../core/dataset/rules/known.ts';
import type { LabKnown, LabParts } from '../files.ts';

export function* reportedProblems({ reports }: LabParts, known: LabKnown): Generator<Problem> {
  for (const entry of reports) {
    const figures = entry.value.figures.map((figure, index) => ({ ...figure, index }));
    yield* known.unknown('job', entry.value.job, entry, ['job']);
    for (const { tool, index } of figures)
      yield* known.unknown('tool', tool, entry, ['figures', index, 'tool']);
    for (const [again] of repeats(
      figures,
      ({ tool, date, time, measure }) => `${tool} ${date} ${time} ${measure}`,
    )) {
      const message = `${again.tool} has another figure for ${shown(again.measure)} on ${again.date}. Keep one.`;
      yield problemAt(entry, ['figures', again.index], message);
    }
  }
}
