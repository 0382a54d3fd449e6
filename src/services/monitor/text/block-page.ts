/**
 * Detects what servers send in place of a page, such as a bot check. Read as the page, it would make every quote
 * vanish.
 */
import { counted } from '../../../base/wording.ts';
import type { PageText } from './quotes.ts';

const SHORT = 1500;
const SUBSTANTIAL = 1000;
const LEAST_SHARE = 0.25;

const NOTICES: [RegExp, string][] = [
  [
    /just a moment|checking (your browser|if the site connection)|verify(ing)? (that )?you('| a)re (a )?human|are you a (robot|human)|not a robot|(?<!re)captcha|unusual traffic|security (check|verification)|press (&|and) hold|access (to this page has been )?denied|you have been blocked|request unsuccessful/i,
    'a bot challenge',
  ],
  [
    /(enable|turn on|requires?) javascript|javascript is (required|disabled)|^\W*(loading|redirecting|please wait)\W*$/im,
    'an empty shell that a script fills',
  ],
  [
    /page not found|404 not found|(service|temporarily) unavailable|(down for|under) maintenance|something went wrong|(sign|log) in to continue/i,
    'an error or sign-in page',
  ],
];

/** Why this is not the page, if it is not. A text that holds one of the page's quotes is the page. */
export function blockPageReason(
  page: PageText,
  previous: PageText | undefined,
  quotes: readonly string[],
): string | undefined {
  if (page.letters === previous?.letters || quotes.some((quote) => page.has(quote))) return undefined;
  const { length } = page.letters;
  const notice = length < SHORT ? NOTICES.find(([words]) => words.test(page.text)) : undefined;
  if (notice) return `It looks like ${notice[1]}.`;
  const before = previous?.letters.length ?? 0;
  if (before >= SUBSTANTIAL && length < LEAST_SHARE * before)
    return `It has shrunk from ${counted(before, 'character')} to ${length}, and holds none of its quotes.`;
  return undefined;
}
