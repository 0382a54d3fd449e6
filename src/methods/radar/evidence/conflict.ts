/** The conflict-of-interest exclusion: no model judges a tool of its own maker. */
import type { Tool } from '../../../core/dataset/schema/tool.ts';

const LEGAL_FORM = /^(inc|incorporated|llc|ltd|limited|pbc|corp|corporation|co|company|gmbh|plc|sas|the)$/;

function wordsOf(name: string): string[] {
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !LEGAL_FORM.test(word));
}

/** Whether one name is a run of the other's words, however those are spaced: "Open AI" is in "OpenAI, Inc.". */
function isIn(part: string, whole: string): boolean {
  const [wanted, words] = [wordsOf(part).join(''), wordsOf(whole)];
  return words.some((_, start) => words.some((_, end) => words.slice(start, end + 1).join('') === wanted));
}

/** Why a model of these makers may not evaluate the tool, if it may not. */
export function conflictOf({ name, vendor }: Tool, makers: readonly string[]): string | undefined {
  if (vendor === undefined)
    return `${name} has no "vendor" in its file, so a conflict of interest cannot be ruled out.`;
  const maker = makers.find((maker) => isIn(maker, vendor) || isIn(vendor, maker));
  return maker && `${name} is made by ${vendor}, and the researcher's model by ${maker}.`;
}
