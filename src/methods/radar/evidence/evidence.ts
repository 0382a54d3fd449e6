import type { EvidenceFile } from '../../../core/dataset/evidence.ts';
import { parseYaml, validate } from '../../../core/dataset/read/document.ts';
import type { Entry } from '../../../core/dataset/read/entry.ts';
import { stem } from '../../../core/dataset/read/files-of-kind.ts';
import { SNAPSHOTS } from '../../../core/dataset/schema/citation.ts';
import type { EvidenceFormat } from '../../../core/method.ts';
import { DRAFTS, draftSchema, evaluationSchema, type Evaluation } from './evaluation.ts';
import type { RadarEvidence } from './files.ts';
import { GATHERING, gatheringSchema } from './gathering.ts';
import { radarPassages } from './passages.ts';
import { readEvaluations, readSignalFiles, strayProblems } from './read.ts';
import { radarProblems } from './rules.ts';
import { signalSchema, type SignalFile } from './signal.ts';

export const radarFormat: EvidenceFormat = {
  read: (scan, problems): RadarEvidence => {
    problems.push(...strayProblems(scan));
    const signals = readSignalFiles(scan, problems);
    const evaluations = readEvaluations(scan, problems);
    const places = scan.files.get(GATHERING);
    return {
      files: [...signals.map(sealedSignals), ...evaluations.map(sealedEvaluation)],
      passages: (ids) => radarPassages({ signals, evaluations }, ids),
      signals,
      evaluations,
      gathering: validate(places && parseYaml(places, problems), gatheringSchema, problems),
    };
  },
  problems: radarProblems,

  fileKinds: {
    'radar-gather': { schema: gatheringSchema, yaml: GATHERING },
    'radar-draft': { schema: draftSchema, yaml: `${DRAFTS}/*.yaml` },
    'radar-evaluation': { schema: evaluationSchema },
    'radar-signal': { schema: signalSchema },
  },
};

function sealedSignals({ id, path, tool, date }: SignalFile): EvidenceFile {
  const entry = { path, line: 1, value: null };
  return { id, kind: 'signals', tool, date, entry, dateKeys: [], vouchesFor: {} };
}

/** It counts from the day of its approval. */
function sealedEvaluation(entry: Entry<Evaluation>): EvidenceFile {
  const { tool, approval, evidence } = entry.value;
  return {
    id: stem(entry),
    kind: 'evaluation',
    tool,
    date: approval.date,
    entry,
    dateKeys: ['approval', 'date'],
    vouchesFor: Object.fromEntries(
      evidence.flatMap(({ snapshot, sha256 }) =>
        snapshot && sha256 ? [[`${SNAPSHOTS}/${snapshot}`, sha256]] : [],
      ),
    ),
  };
}
