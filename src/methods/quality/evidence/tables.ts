import type { DatasetParts } from '../../../core/dataset/parts.ts';
import { inserter, select, type Store } from '../../../core/store/store.ts';
import { KINDS, qualityEvidenceIn, type Kind, type Records } from './files.ts';

const kinds = Object.keys(KINDS) as Kind[];

export function insertQuality(store: Store, parts: DatasetParts, present: (tool: string) => string): void {
  const quality = qualityEvidenceIn(parts);
  const add = inserter(store, 'quality_files');
  for (const kind of kinds) {
    for (const { path, value, lineOf } of quality[kind]) {
      const isCited = kind === 'runs' || kind === 'judgments';
      const lines =
        isCited && 'pages' in value ? value.pages.map((_, index) => lineOf?.(['pages', index]) ?? 1) : [];
      const content = 'tool' in value ? { ...value, tool: present(value.tool) } : value;
      add(path, kind, JSON.stringify(content), JSON.stringify(lines));
    }
  }
}

/** What no correction has withdrawn, or else only what one has. */
export function readQuality(store: Store, { withdrawn = false } = {}): Records {
  const sql = `SELECT content_json AS json FROM quality_files q JOIN v_evidence_files USING (path)
               WHERE q.folder = ? AND withdrawn = ? ORDER BY date, id`;
  const read = (kind: Kind): unknown[] =>
    select<{ json: string }>(store, sql, kind, Number(withdrawn)).map(({ json }) => JSON.parse(json));
  return Object.fromEntries(kinds.map((kind) => [kind, read(kind)])) as Records;
}

/** The line of a run or a judgment on which the page with this index starts. */
export function readLineOfPage(store: Store, path: string, index: number): number {
  const [row] = select<{ json: string }>(
    store,
    'SELECT page_lines_json AS json FROM quality_files WHERE path = ?',
    path,
  );
  return (JSON.parse(row!.json) as number[])[index]!;
}
