import { InvalidArgumentError, Option } from 'commander';
import { UsageError } from '../dataset/problem.ts';
import { address, id, LARGEST, text } from '../dataset/schema/fields.ts';
import type { ImportOptions } from '../importers/options.ts';
import { REVIEW_ROLES } from '../importers/reviews/headings.ts';
import type { Scale } from '../importers/scale.ts';
import { ROLES, type ColumnChoice } from '../importers/table/headings.ts';
import { parseDay, parseEncoding, rootOption } from './options.ts';
import type { z } from 'zod';

const ROLE_LIST = `${ROLES.join(', ')}; for reviews: ${REVIEW_ROLES.join(', ')}`;
const NUMBER = String.raw`\s*(-?\d*\.?\d+)%?\s*`;

/** By the heading that they have in the help. */
export function importOptions(): Record<string, Option[]> {
  const words = fitting(text);
  return {
    'Options:': [
      new Option('--job <id>', 'the job that the results are for; required, except for reviews').argParser(
        fitting(id),
      ),
      rootOption(),
      new Option('--scale <low..high>', 'the scores that count as 0 and as 100 (default: 0..1)').argParser(
        parseScale,
      ),
      new Option('--tool <name>', "the tool's name, for files that hold one tool").argParser(words),
      new Option(
        '--date <date>',
        'the day of the test, where the files give none (default: today)',
      ).argParser(parseDay),
      new Option('--credit <text>', 'who made the results').argParser(words),
      new Option('--licence <text>', 'the licence that they come under').argParser(words),
      new Option('--url <address>', 'where they are published').argParser(fitting(address)),
      new Option('--only <names>', 'import only these checks or criteria').argParser(parseNames),
      new Option('--repeats', 'read several scores for one tool and task as repetitions'),
      new Option('--add-tasks', 'add new tasks, even if tools that lack them lose their rank'),
      new Option('--encoding <name>', 'of text without a byte-order mark (default: utf-8)').argParser(
        parseEncoding,
      ),
      new Option('--dry-run', 'say what would be imported, and write nothing'),
    ],
    'For table:': [
      new Option('--column <role=heading>', `give a column a role; repeatable (${ROLE_LIST})`).argParser(
        parseColumn,
      ),
      new Option('--wide <what>', 'what the columns are').choices(['tools', 'tasks']),
      new Option(
        '--criterion <names>',
        'what the scores measure; several names for cells like [1, 0.5]',
      ).argParser(parseNames),
      new Option('--rater-per-file', "each file holds one rater's ratings"),
      new Option(
        '--judge <who>',
        'who gave the ratings (default: human, unless a name suggests a model)',
      ).choices(['human', 'model']),
      new Option('--model-rater <name>', 'a rater that is a model, among people; repeatable').argParser(
        (name: string, earlier: string[] = []) => [...earlier, words(name)],
      ),
      new Option('--sheet <name>', "a workbook's sheet"),
      new Option('--decimal <mark>', 'settles numbers like 1,234').choices(['point', 'comma']),
      new Option('--date-order <order>', 'settles dates like 01/02/2026').choices(['dmy', 'mdy']),
      new Option('--keep-totals', 'keep rows and columns named Total, Average, Mean or Overall'),
    ],
    'For other formats:': [
      new Option('--pool-prompts', "promptfoo: count a provider's prompts as one tool"),
      new Option('--board <name>', 'swebench: which of the leaderboards'),
      new Option('--reference <dir>', 'transcripts: the true ones'),
      new Option('--normalize <how>', 'transcripts: plain only lowers the case (default: standard)').choices([
        'standard',
        'plain',
      ]),
    ],
  };
}

export function refuseOtherRoles(
  { column = [] }: ImportOptions,
  roles: readonly string[],
  format: string,
): void {
  const other = column.find(({ role }) => !roles.includes(role));
  if (other)
    throw new UsageError(
      `No column of ${format} has the role ${other.role}. The roles are ${roles.join(', ')}.`,
    );
}

function fitting(schema: z.ZodType<string>): (value: string) => string {
  return (value) => {
    const { data, error } = schema.safeParse(value.trim());
    if (error) throw new InvalidArgumentError(`Give ${error.issues[0]?.message}.`);
    return data;
  };
}

function parseScale(value: string): Scale {
  const [, low, high] = new RegExp(`^${NUMBER}\\.\\.${NUMBER}$`).exec(value) ?? [];
  const scale = [Number(low), Number(high)] as const;
  if (scale[0] !== scale[1] && scale.every((end) => Math.abs(end) <= LARGEST)) return scale;
  throw new InvalidArgumentError('Give the worst and the best score, such as 1..5 or 0..100.');
}

function parseNames(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(',').map(fitting(text))];
}

function parseColumn(value: string, earlier: ColumnChoice[] = []): ColumnChoice[] {
  const [, name = '', heading = ''] = /^([^=]*)=(.*)$/s.exec(value) ?? [];
  const role = [...ROLES, ...REVIEW_ROLES].find((known) => known === name.trim().toLowerCase());
  if (role) return [...earlier, { role, heading: heading.trim() }];
  throw new InvalidArgumentError(
    `Give a role and a heading, such as tool=Engine. The roles are ${ROLE_LIST}.`,
  );
}
