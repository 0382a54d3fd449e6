/** What a check accepts as right, as a digest, so that a value is never counted against another answer than its own. */
import { readFileSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { own } from '../../../base/collections.ts';
import { digestOf, sha256 } from '../../../base/digest.ts';
import { LIMITS } from '../../../base/limits.ts';
import type { Scan } from '../../../core/dataset/read/scan.ts';
import { expectedOf, kindsOf, referenceFilesOf, type Check } from './schema/check.ts';
import type { Manifest } from './schema/run.ts';
import type { Task } from './schema/task.ts';

/** By the name of a check. */
export type Answers = Record<string, string>;

const DIGITS = 16;
const FINGERPRINT = new RegExp(`^[a-z_]+-\\d+-([0-9a-f]{${DIGITS}})$`);

/** Without the private prompt in its digests, a short expected answer could be found by trying. */
export function saltOf(task: Task): string | undefined {
  return task.private?.prompt_sha256 && task.prompt;
}

/**
 * Of the checks that say how they are computed. Runs and editions hold these, so how one is made can never change.
 * Files count by content, not by path. How an output is turned into text, and a program's version, are no part of it.
 */
export function answersOf(scan: Scan, { checks }: Task, salt?: string): Answers {
  const content = (path: string): string => (scan.files.has(path) ? hashesOf(scan, path).lf : path);
  const answerOf = (check: Check): unknown => {
    const { contains, regex, json_schema: schema, metric, program, normalize } = check;
    const expected = expectedOf(check);
    if (program) return [program.command.map(content), program.files?.map(content) ?? []];
    if (expected === undefined)
      return [
        contains ?? regex ?? metric ?? (typeof schema === 'string' ? content(schema) : schema),
        normalize,
      ];
    return [typeof expected === 'string' ? sha256(expected) : content(expected.file), normalize];
  };
  return Object.fromEntries(
    Object.entries(checks).flatMap(([name, check]) =>
      kindsOf(check).map((kind) => [name, digestOf([kind, answerOf(check), salt]).slice(0, DIGITS)]),
    ),
  );
}

/** The part of a check's fingerprint that follows its kind and algorithm. */
export function definitionDigest(
  check: Check,
  files: readonly (readonly [path: string, sha256: string])[],
  programVersion: string | null,
  salt?: string,
): string {
  // The dimension, the description and time limits have no bearing on a computed value.
  const untimed = (field: 'program' | 'through'): unknown =>
    check[field] && { ...check[field], timeout: undefined };
  const definition = {
    ...check,
    dimension: undefined,
    description: undefined,
    program: untimed('program'),
    through: untimed('through'),
  };
  return digestOf({ definition, files, programVersion, salt }).slice(0, DIGITS);
}

/** `isFile` says which words of its command name a file. */
export function filesRead(check: Check, isFile: (word: string) => boolean): string[] {
  const { command = [], files = [] } = check.program ?? check.through ?? {};
  return [
    ...referenceFilesOf(check),
    ...command.filter((word) => !isAbsolute(word) && isFile(word)),
    ...files,
  ];
}

/** Today's answers to one task, and those that a run used, in a form that compares by equality. */
export interface AnswerKey {
  /** Empty for a private prompt, whose answers are not in git. */
  today: Answers;
  /** Without the checks of which the run gives no way to tell. */
  usedBy: (manifest: Manifest) => Answers;
}

export function answerKey(scan: Scan, task: Task): AnswerKey {
  const stated = ({ answers }: Manifest): Answers => own(answers, task.id) ?? {};
  if (task.private?.prompt_sha256) return { today: {}, usedBy: stated };
  const today = answersOf(scan, task);
  // A task may have been private when a run did it.
  let salted: Answers | undefined;
  const verdicts = new Map<string, boolean | undefined>();

  const usedFor = (name: string, manifest: Manifest): string | undefined => {
    const answer = own(stated(manifest), name);
    if (answer === today[name]) return answer;
    if (answer !== undefined)
      return answer === (salted ??= answersOf(scan, task, task.prompt))[name] ? today[name] : answer;
    const [, digest] = FINGERPRINT.exec(own(own(manifest.check_versions, task.id), name) ?? '') ?? [];
    if (digest === undefined) return undefined;
    const key = `${name} ${digest}`;
    if (verdicts.get(key) !== true) verdicts.set(key, isOfToday(digest, scan, task, name, manifest));
    return verdicts.get(key) ? today[name] : verdicts.get(key) === false ? digest : undefined;
  };
  return {
    today,
    usedBy: (manifest) =>
      Object.fromEntries(
        Object.keys(today).flatMap((name) => {
          const used = usedFor(name, manifest);
          return used === undefined ? [] : [[name, used]];
        }),
      ),
  };
}

/**
 * For a run that states no answers: whether today's check gives its fingerprint. There is no telling if the check
 * runs a script from outside the dataset, since a new script alters the fingerprint as a new answer does.
 */
function isOfToday(
  digest: string,
  scan: Scan,
  task: Task,
  name: string,
  { environment: { check_programs: programs } }: Manifest,
): boolean | undefined {
  const check = task.checks[name]!;
  const filter = check.program ?? check.through;
  const files = filesRead(check, (word) => scan.files.has(word)).map(
    (path) => [path, hashesOf(scan, path)] as const,
  );
  const versions = filter?.version ? (Array.isArray(programs) ? (programs as string[]) : []) : [null];
  const isMatch = [undefined, task.prompt].some((salt) =>
    (['lf', 'crlf', 'own'] as const).some((endings) => {
      const hashed = files.map(([path, hashes]) => [path, hashes[endings]] as const);
      return versions.some((version) => definitionDigest(check, hashed, version, salt) === digest);
    }),
  );
  if (isMatch) return true;
  const mayBeScript = (word: string): boolean =>
    !isAbsolute(word) && !scan.files.has(word) && (/^[^{]*[./]\S+$/.test(word) || isFileOf(scan, word));
  return filter?.command.some(mayBeScript) ? undefined : false;
}

export function isFileOf({ root }: Scan, word: string): boolean {
  try {
    return statSync(join(root, word)).isFile();
  } catch {
    return false;
  }
}

/** Git may have changed the line endings of a file under lab/, unless it is an asset. */
function hashesOf(scan: Scan, path: string): Record<'own' | 'lf' | 'crlf', string> {
  const { sha256: hash, size } = scan.files.get(path)!;
  if (!/^lab\/(?!assets\/)/.test(path) || size > LIMITS.documentBytes)
    return { own: hash, lf: hash, crlf: hash };
  const text = readFileSync(join(scan.root, path), 'latin1');
  const ending = (newline: string): string => sha256(Buffer.from(text.replace(/\r?\n/g, newline), 'latin1'));
  return { own: hash, lf: ending('\n'), crlf: ending('\r\n') };
}
