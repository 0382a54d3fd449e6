import type { EvidenceFile } from '../evidence-file.ts';
import type { EvidenceFormat } from '../method.ts';

export interface RadarEvidence {
  files: EvidenceFile[];
}

export const radarFormat: EvidenceFormat<RadarEvidence> = {
  read: () => ({ files: [] }),
  problems: () => [],
  fileKinds: {},
};
