/** Adds a rater's file to what they sent before. The order in which files are imported must not decide. */
import { statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { canonicalJson, sha256 } from '../../../base/digest.ts';
import { compareText } from '../../../base/collections.ts';
import { counted, listed } from '../../../base/wording.ts';
import type { Returned, RaterScore } from './round.ts';

const CHANGES_SHOWN = 10;

export interface ReturnedFile {
  path: string;
  returned: Returned;
  /** The item and criterion of each row that is there, and empty. */
  blanks: ReadonlySet<string>;
}

export type Merged = { returned: Returned; remarks: string[] } | { refusal: string };

export const scoreKey = ({ item, criterion }: Pick<RaterScore, 'item' | 'criterion'>): string =>
  `${item} ${criterion}`;

/** With `replace`, the file wins whatever its age. */
export function mergeReturned(
  root: string,
  earlier: Returned | undefined,
  arrival: ReturnedFile,
  replace: boolean,
): Merged {
  const scores = new Map(earlier?.scores.map((score) => [scoreKey(score), score]));
  const kept: string[] = [];
  const replaced: string[] = [];
  const undated: string[] = [];
  for (const score of arrival.returned.scores) {
    const old = scores.get(scoreKey(score));
    const order = old?.changed && score.changed ? compareText(score.changed, old.changed) : 0;
    if (old?.score === score.score && old.rationale === score.rationale) {
      if (order > 0) scores.set(scoreKey(score), score);
    } else if (old && order < 0 && !replace) kept.push(`${scoreKey(old)} (${old.score})`);
    else {
      // An edit in a spreadsheet is at least as new as the answer that it replaces.
      const changed = order > 0 || !old?.changed ? score.changed : old.changed;
      scores.set(scoreKey(score), { ...score, ...(changed && { changed }) });
      if (!old) continue;
      const change = old.score === score.score ? 'its rationale' : `${old.score} to ${score.score}`;
      replaced.push(`${scoreKey(score)} (${change})`);
      if (order === 0) undated.push(replaced.at(-1)!);
    }
  }

  const sign = earlier && undated.length > 0 && !replace && signOfAge(root, earlier, arrival);
  if (sign)
    return {
      refusal: `This seems to be an older file, since ${sign}. It would undo ${listed(undated, CHANGES_SHOWN)}. Leave it out, or add --replace if it is the one that counts.`,
    };
  const digest = digestOf(arrival.returned);
  const files = [
    ...(earlier?.files ?? []).filter((file) => file.digest !== digest),
    { path: relative(root, resolve(arrival.path)), digest },
  ];
  const remark = (what: string, list: string[]): string[] =>
    list.length > 0 ? [`${what}: ${listed(list, CHANGES_SHOWN)}.`] : [];
  return {
    returned: { ...arrival.returned, scores: [...scores.values()], files },
    remarks: [
      ...remark(`Replaced ${counted(replaced.length, 'earlier rating')}`, replaced),
      ...remark(
        `This file is older than one already imported. Kept ${counted(kept.length, 'newer rating')}`,
        kept,
      ),
    ],
  };
}

/** A filled-in sheet has no time for each score, so its age is inferred from the file as a whole. */
function signOfAge(
  root: string,
  earlier: Returned,
  { path, returned, blanks }: ReturnedFile,
): string | undefined {
  const { files = [], scores } = earlier;
  if (files.some(({ digest }) => digest === digestOf(returned)))
    return 'it was imported before, and another has changed its ratings';
  const savedAt = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const later = files.find((file) => savedAt(resolve(root, file.path)) > savedAt(path));
  if (later) return `it was saved before ${later.path}, which is imported already`;
  const lacking = scores.filter((score) => blanks.has(scoreKey(score))).length;
  return lacking > 0 ? `it lacks ${counted(lacking, 'rating')} that an imported file has` : undefined;
}

function digestOf({ scores }: Returned): string {
  return sha256(canonicalJson(scores.toSorted((a, b) => compareText(scoreKey(a), scoreKey(b)))));
}
