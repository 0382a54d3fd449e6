import type { Evidence } from '../../../core/dataset/evidence.ts';
import type { DatasetParts } from '../../../core/dataset/parts.ts';
import type { Entry } from '../../../core/dataset/read/entry.ts';
import type { Evaluation } from './evaluation.ts';
import type { CollectionSettings } from './gathering.ts';
import type { SignalFile } from './signal.ts';

export interface RadarEvidence extends Evidence {
  /** Both lists have the oldest first. */
  signals: SignalFile[];
  evaluations: Entry<Evaluation>[];
  gathering: Entry<CollectionSettings> | undefined;
}

export function radarEvidenceIn({ evidence }: DatasetParts): RadarEvidence {
  return evidence.get('radar') as RadarEvidence;
}
