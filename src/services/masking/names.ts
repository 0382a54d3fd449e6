/** The words by which a text could give its tool away. */
import { own } from '../../base/collections.ts';
import type { ToolEntry } from '../../core/dataset/parts.ts';
import { isSmallWord, rarityOf } from './ordinary-words.ts';

/** What a tester writes where an app names no model. */
export const MODEL_NOT_SHOWN = 'not shown';

export interface Names {
  /** Masked in any letter case, with or without their spaces and hyphens. */
  whole: string[];
  /** Masked only as written or in capitals, since they are also ordinary words. */
  parts: string[];
  /** Such as "Writer" or "4". Masked only beside another word of a name, or where the text uses one as a name. */
  minor?: string[];
}

/** A model names its maker, whether or not the tool's file has a vendor. */
const MAKERS = { openai: 'OpenAI', anthropic: 'Anthropic', gemini: 'Google Gemini' };

/** The gap in "ChatGPT". */
export const CAMEL_GAP = /(?<=\p{Ll})(?=\p{Lu})/u;

export function namesOfTools(tools: readonly ToolEntry[], models: readonly string[] = []): Names {
  const brands = tools.flatMap(({ value: { name, former_names, vendor, api } }) =>
    [name, former_names, vendor ?? [], (api && own(MAKERS, api.provider)) ?? []].flat(),
  );
  const others = tools.flatMap(({ id, value: { former_ids, blind, url } }) => [
    // An id such as "a" or "writer" names nothing.
    ...[id, ...former_ids].filter((name) => name.length > 2 && !isEveryday(name)),
    ...(blind?.aliases ?? []),
    ...(url ? [new URL(url).hostname.replace(/^www\./, '')] : []),
  ]);
  // A version alone, such as 1.2, gives nothing away. A model without one, such as Standard, may be a common word.
  const named = [...new Set([...tools.flatMap(({ value }) => value.api?.model ?? []), ...models])].filter(
    (model) => /\p{L}/u.test(model) && model !== MODEL_NOT_SHOWN,
  );
  const hasVersion = (model: string): boolean => /[\d-]/.test(model);
  const names: Required<Names> = {
    whole: [...brands, ...others, ...named.filter(hasVersion)],
    parts: named.filter((model) => !hasVersion(model) && rarityOf(model) !== 'generic').map(capitalised),
    minor: [],
  };
  // In "owner/model", each half is a name.
  for (const name of [...brands, ...named].flatMap((both) => both.split('/'))) addWords(name, names);
  return names;
}

function isEveryday(word: string): boolean {
  return ['generic', 'common'].includes(rarityOf(word));
}

/** The first word that is not generic is what people call a product, so it is masked more readily than the rest. */
function addWords(name: string, names: Required<Names>): void {
  const tokens = name.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  let isFirst = true;
  for (const token of tokens.filter((word) => !isSmallWord(word))) {
    // "o3" is a word, while "Qwen2" is a word and a number.
    const isCode = /^(?!v)[a-z]\d+$/i.test(token);
    for (const word of isCode ? [token] : token.split(/(\p{N}+)/u).filter(Boolean)) {
      const list = listFor(word, isFirst);
      names[list].push(list === 'parts' ? capitalised(word) : word);
      isFirst &&= list === 'minor';
      const pieces = word.split(CAMEL_GAP);
      if (pieces.length > 1) names.whole.push(...pieces.filter((piece) => listFor(piece, false) === 'whole'));
    }
    names.minor.push(token);
  }
}

function listFor(word: string, isFirst: boolean): keyof Names {
  const rarity = rarityOf(word);
  if (rarity === 'generic' || word.length < 2 || !/\p{L}/u.test(word)) return 'minor';
  if (/^[a-z]\d+$/i.test(word)) return isFirst ? 'whole' : 'minor';
  if (rarity === 'common' || /^[a-z]{2}$/i.test(word)) return isFirst ? 'parts' : 'minor';
  return isFirst || rarity === 'unknown' ? 'whole' : 'parts';
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
