/** What must be equal before two scores may be compared. */
import { digestOf } from '../../../base/digest.ts';
import { compareText } from '../../../base/collections.ts';
import type { Run } from '../evidence/run.ts';
import type { Suite } from '../evidence/suite.ts';
import type { Weights } from './page-score.ts';

/** Names, dates, the order of tasks and the release of a prompt are no part of it. */
export function suiteFingerprint({ tasks, settings }: Suite, weights: Weights): string {
  const content = tasks
    .map(({ id, kind, prompt_sha256, checks_sha256, assets }) => ({
      id,
      kind,
      prompt_sha256,
      checks_sha256,
      assets,
    }))
    .sort((a, b) => compareText(a.id, b.id));
  return digestOf({ tasks: content, settings, weights }).slice(0, 12);
}

export type Track = Pick<Run, 'harness' | 'attempts'>;

export function groupId(fingerprint: string, revision: string, { harness, attempts }: Track): string {
  return digestOf([fingerprint, revision, harness, attempts]).slice(0, 10);
}

export function trackLabel({ harness, attempts }: Track): string {
  return `${harness ?? 'direct'}, ${attempts === 1 ? 'one attempt' : `best of ${attempts}`}`;
}
