import type { EvidenceFile } from '../evidence-file.ts';
import type { EvidenceFormat } from '../method.ts';

export interface QualityEvidence {
  files: EvidenceFile[];
}

export const qualityFormat: EvidenceFormat<QualityEvidence> = {
  read: () => ({ files: [] }),
  problems: () => [],
  fileKinds: {},
};
