/** A pack names no vendor, so raters list their ties, and that list is checked against the category's vendors. */
import { own } from '../../../base/collections.ts';
import { shown } from '../../../base/problem.ts';
import { listed } from '../../../base/wording.ts';
import type { ToolEntry } from '../../../core/dataset/parts.ts';
import { maskerOf } from '../../../services/masking/mask.ts';
import { namesOfTools } from '../../../services/masking/names.ts';
import { folded } from '../../../services/tables/headings.ts';
import type { LabJob } from '../scoring/rules.ts';
import { NO_TIES } from './pack-format.ts';
import { ROSTER, type Rater } from './roster.ts';

const DENIALS = [NO_TIES, 'no', 'noties', 'nothing', 'ihavenone', 'ihavenoties'];

export function declarationQuestion({ job, methodology }: LabJob): string {
  const field = own(methodology.categories, job.category)?.name ?? job.name;
  return (
    `Name each company with a product in this field (${field}) from which you have a job, shares, an advisory role, ` +
    `an affiliate link or any other payment. If there is no such company, write "${NO_TIES}".`
  );
}

/**
 * Why a declaration bars its rater, if it does. A tie that matches no vendor may be a vendor's owner, so the
 * lead must clear it.
 */
export function declarationFault(
  declared: string,
  rater: Rater,
  tools: readonly ToolEntry[],
): string | undefined {
  if (folded(declared) === '')
    return `${rater.id} has made no declaration of interests. Have them write their ties, or "${NO_TIES}", as the rationale of the row "declaration".`;
  if (DENIALS.includes(folded(declared))) return undefined;
  const tied = tools.filter((tool) => {
    const { whole, parts } = namesOfTools([tool]);
    return maskerOf({ whole: [...whole, ...parts], parts: [] })(declared).found.length > 0;
  });
  if (tied.length > 0)
    return `${rater.id} declares ${shown(declared)}, a tie to the maker of ${listed(tied.map(({ value }) => value.name))}. They cannot rate this category: leave this file out.`;
  if (rater.cleared.some((tie) => folded(tie) === folded(declared))) return undefined;
  return `${rater.id} declares ${JSON.stringify(declared)}. If that is no tie to a vendor in this category, add those words to their "cleared" list in ${ROSTER}.`;
}
