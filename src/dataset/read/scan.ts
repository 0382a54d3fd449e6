import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { editionIds } from '../edition-ids.ts';
import { LIMITS } from '../limits.ts';
import { compareText } from '../order.ts';
import { DatasetError, shown, type Problem } from '../problem.ts';
import { hashFile } from './hash-file.ts';

export interface ScannedFile {
  /** From the dataset's root, with "/" between names. */
  path: string;
  size: number;
  sha256: string;
  /** Kept for the files that get parsed, so that what is parsed is what was hashed. */
  bytes?: Buffer;
}

/** Every input file, hashed. Nothing has been parsed yet. */
export interface Scan {
  root: string;
  files: Map<string, ScannedFile>;
  /** The ids of its editions, oldest first. */
  editions: string[];
  problems: Problem[];
}

/** The files and folders that make up a dataset. */
export const INPUTS = [
  'ledgerboard.yaml',
  'lab',
  'content',
  'public',
  'data/tools',
  'data/test_runs',
  'data/reported',
  'data/facts',
  'data/monitor',
  'data/reviews',
  'data/media',
  'data/radar',
  'data/quality',
  'data/corrections',
  'data/affiliate_programs.yaml',
];

const LITTER =
  /^(\.DS_Store|\._.*|\.AppleDouble|__MACOSX|Icon\r|Thumbs\.db|ehthumbs\.db|desktop\.ini|\.directory|\.ledgerboard-.*)$/i;
/** The locks, swap files and backups of Emacs, Vim, nano, Kate, JetBrains, gedit, Chromium and office suites. */
const EDITOR_FILE =
  /^(\.#.*|#.*#|.*~|\..*\.(sw[a-px]|kate-swp)|.*___jb_\w+___|\.goutputstream-.*|.*\.crswap|\.~lock\..*#|~\$.*|.*\.(ya?ml|jsonl?|mdx?)\.(bak|save))$/;
/** A task's input or a tool's output may have any name. The task or the run's manifest says which files count. */
const ANY_NAME = /^(lab\/assets|data\/test_runs\/[^/]+|private)\//;
/** `media push` writes one into a run's folder. It is for git, and no part of the run. */
export const MEDIA_IGNORES = /^data\/test_runs\/[^/]+\/\.gitignore$/;
const PARSED = /\.(ya?ml|jsonl?|mdx?)$|^data\/monitor\/.*(?<!\.gz)$/i;
const ONLY_HASHED = /^(public|lab\/assets|data\/test_runs\/[^/]+\/outputs)\//;

/** What an operating system drops into any folder that it shows, and what a command has not finished writing. */
export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

/** What an editor keeps beside a file that it has open, or has saved. */
export function isEditorFile(name: string): boolean {
  return EDITOR_FILE.test(name);
}

export function scanDataset(root: string): Scan {
  requireDataset(root);
  return scanInputs(root);
}

export function requireDataset(root: string): void {
  if (!existsSync(join(root, 'ledgerboard.yaml'))) {
    const message = `${shown(root)} has no such file, so it is no dataset. Pass --root DIR, or start one with "ledgerboard init DIR".`;
    throw new DatasetError([{ path: 'ledgerboard.yaml', line: 1, message }]);
  }
}

/** Whatever inputs a folder has, also if they are only part of a dataset. */
export function scanInputs(root: string): Scan {
  const scan: Scan = { root: realpathSync(root), files: new Map(), editions: editionIds(root), problems: [] };
  visitFolder(scan, '');
  return scan;
}

/** The files below a folder, in order of their paths. */
export function filesUnder(scan: Scan, folder: string): ScannedFile[] {
  const start = `${folder}/`;
  return [...scan.files.values()].filter((file) => file.path.startsWith(start));
}

export function isInput(path: string): boolean {
  return INPUTS.some((input) => path.startsWith(input) && (path[input.length] ?? '/') === '/');
}

/** The files of a folder that is no input, such as a pending run. */
export function scanFolder(root: string, folder: string): Scan {
  const scan: Scan = { root, files: new Map(), editions: [], problems: [] };
  visitFolder(scan, folder, () => true);
  return scan;
}

function visitFolder(scan: Scan, folder: string, belongs = isInput): void {
  const entries = readdirSync(`${scan.root}/${folder}`, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => compareText(a.name, b.name))) {
    const path = folder === '' ? entry.name : `${folder}/${entry.name}`;
    if (isLitter(entry.name) || MEDIA_IGNORES.test(path)) continue;
    if (isEditorFile(entry.name) && !entry.isDirectory() && !(entry.isFile() && ANY_NAME.test(path)))
      continue;
    if (path !== 'data' && !belongs(path)) reportMisspelling(scan, path);
    else if (entry.isDirectory()) visitFolder(scan, path, belongs);
    else if (entry.isFile() || (entry.isSymbolicLink() && linksToInput(scan.root, path))) addFile(scan, path);
    else {
      const message = entry.isSymbolicLink()
        ? "This link leaves the dataset, or leads to something other than one of the dataset's files. Put the file itself here."
        : 'This is neither a file nor a folder. Remove it.';
      scan.problems.push({ path, line: 1, message });
    }
  }
}

/** Evidence in `data/test-runs/` would otherwise be left out without a word. */
function reportMisspelling(scan: Scan, path: string): void {
  if (!path.startsWith('data/')) return;
  if (['manifest.json', 'results.jsonl'].every((name) => existsSync(join(scan.root, path, name)))) {
    scan.problems.push({
      path,
      line: 1,
      message: 'This run is not read here. Move it into data/test_runs/.',
    });
  }
  const meant = INPUTS.find((input) => distance(path.toLowerCase(), input) <= 1);
  if (meant) scan.problems.push({ path, line: 1, message: `Nothing reads this. Rename it to ${meant}.` });
}

function linksToInput(root: string, path: string): boolean {
  if (!existsSync(join(root, path))) return false;
  const target = realpathSync(join(root, path));
  return isInput(relative(root, target).replaceAll(sep, '/')) && statSync(target).isFile();
}

function addFile(scan: Scan, path: string): void {
  const isParsed = PARSED.test(path) && !ONLY_HASHED.test(path);
  scan.files.set(path, { path, ...hashFile(`${scan.root}/${path}`, isParsed ? LIMITS.dataBytes : -1) });
}
