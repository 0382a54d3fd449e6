/** A folder of transcripts for each speech engine. A recording is a task, scored by word accuracy. */
import { basename, extname, relative, resolve, sep } from 'node:path';
import { group } from 'd3-array';
import { digestOf, sha256 } from '../../../../base/digest.ts';
import { UsageError } from '../../../../base/problem.ts';
import { counted, listed } from '../../../../base/wording.ts';
import { distinctNames, filesBelow, folderEntries, isFolder } from '../../../../services/files/find.ts';
import { fatal, placeText } from '../../../../services/files/findings.ts';
import { accuracy, hasUnspacedScript, mixedErrors, spacedOut } from '../../../../stats/error-rate.ts';
import { normalize } from '../../../../stats/normalize.ts';
import type { Reading } from '../reading.ts';
import type { Batch } from '../rows.ts';
import { readTranscript, TRANSCRIPT, type Transcript } from './transcript-text.ts';

export async function read(paths: string[], reading: Reading): Promise<void> {
  const { reference } = reading.options;
  if (reference === undefined)
    throw new UsageError('Name the folder of the true transcripts with --reference DIR.');
  const references = await readFolder(reference, reading);
  const engines = paths
    .flatMap((path) => enginesIn(path, references))
    .filter((folder) => resolve(folder) !== resolve(reference));
  const names = engineNames(engines, reading);
  await reading.each(engines, async (folder) =>
    addEngine(names.get(resolve(folder))!, await readFolder(folder, reading), references, reading),
  );
}

/** A folder is one engine's if a transcript in it has a reference. Otherwise each of its subfolders is. */
function enginesIn(path: string, references: Map<string, Transcript>): string[] {
  const isEngine = transcriptsIn(path).some((file) => references.has(recordingOf(file, path)));
  const folders = isFolder(path) && !isEngine ? folderEntries(path).filter(isFolder) : [];
  return folders.length > 0 ? folders : [path];
}

/** By each folder's full path. Folders of one name are other engines, unless --tool makes them one. */
function engineNames(folders: string[], { options }: Reading): Map<string, string> {
  const namesakes = group(new Set(folders.map((folder) => resolve(folder))), (folder) => basename(folder));
  return new Map(
    [...namesakes].flatMap(([name, same]) => {
      // The ending keeps a dot in the folder's name from being read as one.
      const files = same.map((folder) => `${folder}.txt`);
      const names = distinctNames(files);
      return same.map((folder, index) => [
        folder,
        options.tool === undefined ? names.get(files[index]!)! : name,
      ]);
    }),
  );
}

function transcriptsIn(folder: string): string[] {
  return isFolder(folder) ? filesBelow(folder).filter((file) => TRANSCRIPT.test(file)) : [];
}

/** The file's path in the folder, without its ending. */
function recordingOf(file: string, folder: string): string {
  return relative(folder, file).slice(0, -extname(file).length).replaceAll(sep, '/').normalize();
}

/** By recording. */
async function readFolder(folder: string, reading: Reading): Promise<Map<string, Transcript>> {
  const files = transcriptsIn(folder);
  if (files.length === 0)
    throw fatal(
      { path: folder, line: 1 },
      'This is no folder of .txt, .srt, .vtt or .nlp files. Name one that is.',
    );
  const transcripts = new Map<string, Transcript>();
  await reading.each(files, (path) => {
    const recording = recordingOf(path, folder);
    const transcript = readTranscript(path, reading);
    const twin = transcripts.get(recording);
    // Engines often write one transcript in several forms.
    if (twin === undefined) transcripts.set(recording, transcript);
    else if (normalize(spacedOut(twin.text), 'spacing') !== normalize(spacedOut(transcript.text), 'spacing'))
      throw fatal(
        transcript,
        `${placeText(twin)} has other words for the same recording. Keep one of the two.`,
      );
  });
  return transcripts;
}

function addEngine(
  tool: string,
  heard: Map<string, Transcript>,
  references: Map<string, Transcript>,
  reading: Reading,
): void {
  const { normalize: normalization = 'standard' } = reading.options;
  const hashOf = (folder: Map<string, Transcript>): string =>
    digestOf(Object.fromEntries([...folder].map(([recording, { origin }]) => [recording, origin.sha256])));
  const files = [
    { name: `${tool}/`, sha256: hashOf(heard) },
    { name: 'reference/', sha256: hashOf(references) },
  ];
  const hasUnspaced = [...references.values()].some(({ text }) => hasUnspacedScript(text));
  if (hasUnspaced)
    reading.findings.note('In a script that is written without spaces, each character counts as a word.');
  const batch: Batch = {
    files,
    normalization: hasUnspaced ? `${normalization} by character` : normalization,
  };
  for (const [key, { text, ...where }] of heard) {
    const reference = references.get(key);
    if (!reference) {
      reading.findings.leaveOut(where, 'a transcript that has no reference of the same name');
      continue;
    }
    const count = mixedErrors(reference.text, text, normalization);
    if (count.length === 0) {
      reading.findings.leaveOut(reference, 'a recording whose reference has no words, and so no error rate');
      continue;
    }
    // A corrected reference changes the prompt, which marks results on the other one as STALE.
    const prompt = `Transcribe the recording ${key}. The words of its reference have the SHA-256 ${sha256(normalize(reference.text, 'spacing'))}.`;
    reading.add({
      ...{ ...where, tool, batch, task: { key, prompt }, measure: 'word_accuracy', value: accuracy(count) },
      metrics: { word_errors: count.errors, reference_words: count.length },
    });
  }
  const lacking = [...references.keys()].filter((key) => !heard.has(key));
  if (lacking.length > 0)
    reading.findings.note(
      `${tool} lacks ${counted(lacking.length, 'recording')}, counted as missing: ${listed(lacking, 3)}.`,
    );
}
