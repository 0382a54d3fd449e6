/** What a reader must know before comparing a board's tools. */
import { group } from 'd3-array';
import { own, sortedUnique } from '../../../base/collections.ts';
import { listed } from '../../../base/wording.ts';
import type { JobContext } from './assessment.ts';
import { disputedCriteria } from './confidence.ts';
import { hasOtherInputs, hasOtherPrompt } from './drift.ts';
import type { TaskRun } from './selection.ts';

export function warningsOf({ candidates, agreement, rules }: JobContext): string[] {
  const attempts = candidates.flatMap(({ selection }) => selection.chosen?.attempts ?? []);
  const { alpha } = rules.thresholds;
  const findings: [names: string[], sentence: (names: string) => string][] = [
    [
      disputedCriteria(agreement, alpha),
      (names) =>
        `Raters agree too little on ${names} (α under ${alpha}), so treat judged scores with caution.`,
    ],
    [
      attempts.filter(hasOtherPrompt).map(({ task }) => task.id),
      (names) => `The prompt of ${names} has changed since some of these runs. Their results are STALE.`,
    ],
    [
      attempts.filter(hasOtherInputs).map(({ task }) => task.id),
      (names) => `The input files of ${names} have changed since some of these runs.`,
    ],
    [
      checksOfMixedVersions(attempts),
      (names) => `These runs were scored by different versions of the check ${names}.`,
    ],
  ];
  return findings.flatMap(([names, sentence]) =>
    names.length === 0 ? [] : [sentence(listed(sortedUnique(names), 5))],
  );
}

function checksOfMixedVersions(attempts: readonly TaskRun[]): string[] {
  return [...group(attempts, ({ task }) => task)].flatMap(([task, ofTask]) =>
    Object.keys(task.checks).filter((check) => {
      const versions = ofTask.flatMap(({ results }) => own(results[0]?.checkVersions, check) ?? []);
      return new Set(versions).size > 1;
    }),
  );
}
