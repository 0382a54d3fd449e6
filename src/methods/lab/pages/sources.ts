/** Where imported evidence came from, as pages say it. */
import { group } from 'd3-array';
import { sortedUnique } from '../../../base/collections.ts';
import { listed } from '../../../base/wording.ts';
import type { Source, SourceFile } from '../evidence/schema/source.ts';
import { ownScale } from '../evidence/source-scale.ts';

export interface Credit {
  /** Whole sentences. */
  text: string;
  url: string | null;
  files: SourceFile[];
}

const BY_CHARACTER = 'with each character of a script without spaces as a word';
const NORMALIZATIONS = new Map([
  ['plain', 'plain normalisation, which only lowers the case'],
  ['standard', 'standard normalisation, which lowers the case and drops punctuation'],
  ['plain by character', `plain normalisation, which only lowers the case, ${BY_CHARACTER}`],
  [
    'standard by character',
    `standard normalisation, which lowers the case and drops punctuation, ${BY_CHARACTER}`,
  ],
]);

export function normalizationText(names: readonly string[]): string {
  return listed(names.map((name) => NORMALIZATIONS.get(name) ?? `${name} normalisation`));
}

/** One for all the sources that are credited alike. */
export function creditsOf(sources: readonly Source[]): Credit[] {
  return [...group(sources, (source) => `${termsOf(source)} ${source.url}`).values()].map((alike) => {
    const files = [
      ...new Map(
        alike.flatMap(({ files }) => files).map((file) => [`${file.name} ${file.sha256}`, file]),
      ).values(),
    ];
    const names = listed(sortedUnique(files.map(({ name }) => name)), 3);
    return {
      text: `Imported from ${names}. ${termsOf(alike[0]!)}`.trim(),
      url: alike[0]!.url ?? null,
      files,
    };
  });
}

function termsOf(source: Source): string {
  const { credit, licence, day_of_import } = source;
  const scale = ownScale(source);
  return [
    credit && `Credit: ${credit.replace(/\.$/, '')}.`,
    licence && `Licence: ${licence.replace(/\.$/, '')}.`,
    scale && `The source's ${scale[0]} counts as 0, and its ${scale[1]} as 100.`,
    day_of_import && 'The date is the day of import: the source does not say when it tested.',
  ]
    .filter(Boolean)
    .join(' ');
}
