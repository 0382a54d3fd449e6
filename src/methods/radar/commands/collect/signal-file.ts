/** Writes what is new of a tool's signals. A file, once written, never changes. */
import { join } from 'node:path';
import { sha256 } from '../../../../base/digest.ts';
import { compareText } from '../../../../base/collections.ts';
import { replaceFile } from '../../../../base/safe-write.ts';
import { counted } from '../../../../base/wording.ts';
import type { ToolEntry } from '../../../../core/dataset/parts.ts';
import { Secrets } from '../../../../services/secrets/secrets.ts';
import { radarEvidenceIn } from '../../evidence/files.ts';
import { signalKey, SIGNALS, type Signal } from '../../evidence/signal.ts';
import { onScale, type SignalSource } from '../../evidence/source.ts';
import type { RadarContext } from '../context.ts';

export interface CollectedSignals {
  tool: ToolEntry;
  source: SignalSource;
  signals: Signal[];
}

/** Returns a line that says what was saved. */
export function saveSignals(
  context: RadarContext,
  { tool, source, signals }: CollectedSignals,
  dryRun = false,
): string {
  const { corrections, scan } = context.dataset;
  const withdrawn = new Set(corrections.flatMap(({ value }) => value.withdraws));
  const files = radarEvidenceIn(context.dataset).signals.filter(
    (file) => file.source === source.id && context.isTool(file.tool, tool),
  );
  const held = new Map(
    files
      .flatMap((file) => (withdrawn.has(file.id) ? [] : file.signals))
      .map(({ value }) => [signalKey(value), onScale(value.value, source.scale)]),
  );
  const masked = new Secrets().maskStrings(signals);
  const distinct = [...new Map(masked.map((signal) => [signalKey(signal), signal])).values()];
  // An issue that stays open grows older every day, but past the scale's end that changes no score.
  const fresh = distinct
    .filter((signal) => held.get(signalKey(signal)) !== onScale(signal.value, source.scale))
    .sort((a, b) => compareText(a.date, b.date) || compareText(signalKey(a), signalKey(b)));
  const found = `${tool.id}, ${source.name}: ${counted(distinct.length, 'signal')}`;
  if (fresh.length === 0) return `${found}, nothing new.`;

  const text = fresh.map((signal) => `${JSON.stringify(signal)}\n`).join('');
  // The count puts one day's files in order, and the hash keeps two pull requests apart.
  const count = String(files.filter(({ date }) => date === context.today).length + 1).padStart(2, '0');
  const path = `${SIGNALS}/${tool.id}/${source.id}/${context.today}-${count}-${sha256(text).slice(0, 6)}.jsonl`;
  if (!dryRun) replaceFile(join(scan.root, path), text);
  return `${found}, ${fresh.length} new or changed. ${dryRun ? 'Would write' : 'Wrote'} ${path}`;
}
