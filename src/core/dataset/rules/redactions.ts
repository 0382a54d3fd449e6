/** Whether each redaction names something that can be redacted, in the way that suits it. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { group, max, min } from 'd3-array';
import { shown } from '../../../base/problem.ts';
import { EDITIONS } from '../edition-ids.ts';
import { evidenceFilesIn, inAllEvidence, methodPassages, type DatasetParts } from '../parts.ts';
import { lineOfPassage, type Passage } from '../redaction/passage.ts';
import { deletableFiles } from '../redaction/redacted-files.ts';
import { targetOf } from '../redaction/redaction.ts';
import { SNAPSHOTS } from '../schema/citation.ts';

/**
 * Says what is wrong with an item of `redacts`. One that may be in an edition is allowed to name a file that is
 * no longer cited.
 */
export type RedactionChecker = (item: string, mayBeSealed: boolean) => string | undefined;

export function redactionChecker(parts: DatasetParts): RedactionChecker {
  const { scan } = parts;
  const [kept, deletable] = [keptFiles(parts), deletableFiles(parts)];
  let passages: Map<string, Passage[]> | undefined;
  return (item, mayBeSealed) => {
    const { path, line } = targetOf(item);
    if (kept.has(path)) {
      if (!scan.files.has(path))
        return `Scores rest on ${path}, so it stays in git, and only its text is withheld from the site. Restore it.`;
      if (line === null) return undefined;
      passages ??= group(methodPassages(parts), ({ entry }) => entry.path);
      return lineFault(path, line, (passages.get(path) ?? []).map(lineOfPassage));
    }
    const isSnapshot = mayBeSealed && path.startsWith(`${SNAPSHOTS}/`);
    const isPage =
      scan.editions.some((id) => path.startsWith(`${EDITIONS}/${id}/`)) && path.endsWith('/index.html');
    if (!deletable.has(path) && !isSnapshot && !isPage) {
      return scan.files.has(path)
        ? `No hash seals ${path}, so it needs no redaction. Edit or remove it.`
        : `${shown(path)} is not a file of evidence, a cited snapshot or an edition's index.html. Give the path of one from the root.`;
    }
    if (line !== null)
      return `${path} can only be redacted whole. Leave out ":${line}", and delete the file.`;
    return existsSync(join(scan.root, path)) ? `${path} is redacted, but still there. Delete it.` : undefined;
  };
}

/** The sealed files that scores rest on. */
function keptFiles(parts: DatasetParts): Set<string> {
  return new Set([
    ...evidenceFilesIn(parts).map(({ entry }) => entry.path),
    ...inAllEvidence(parts, ({ keptFiles }) => keptFiles?.()),
  ]);
}

function lineFault(path: string, line: number, starts: readonly number[]): string | undefined {
  if (starts.includes(line)) return undefined;
  const nearest = max(starts.filter((start) => start < line)) ?? min(starts);
  return nearest === undefined
    ? `${path} holds no free text. Check the path.`
    : `No free text starts on line ${line} of ${path}. Did you mean line ${nearest}? For all of the file's text, leave out ":${line}".`;
}
