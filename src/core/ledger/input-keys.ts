/** An edition lists the digest of each input under a key. Published editions hold these, so a key can never change. */
import type { EvidenceFile } from '../dataset/evidence.ts';

export type Inputs = Map<string, string>;

export const inputKey = {
  site: 'site',
  methodology: (key: string): string => `methodologies/${key}`,
  correction: (id: string): string => `corrections/${id}`,

  tool: (id: string): string => `tools/${id}`,
  /** For what editions of earlier releases do not list. Such an input differs only where both states have it. */
  optional: (key: string): string => `optional/${key}`,
};

export interface SealedEvidence {
  method: string;
  kind: string;
  tool: string | null;
  date: string;
  id: string;
  path: string;
}

/** An edition holds only keys and digests, so the key of an evidence file says all that a cause needs. */
export function evidenceKey({
  method,
  kind,
  tool,
  date,
  id,
  entry,
}: EvidenceFile & { method: string }): string {
  return ['evidence', method, kind, tool ?? '*', date, id, entry.path].join('/');
}

export function evidenceOfKey(key: string): SealedEvidence | null {
  if (!key.startsWith('evidence/')) return null;
  const [, method = '', kind = '', tool = '', date = '', id = '', ...path] = key.split('/');
  return { method, kind, tool: tool === '*' ? null : tool, date, id, path: path.join('/') };
}

/** For the keys that start with one word: the file that an input's name stands for, and what to do in place of an edit. */
export interface SealedKind {
  path: (name: string) => string;
  remedy: string;
}
