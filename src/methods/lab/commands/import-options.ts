import { InvalidArgumentError, Option } from 'commander';
import { address, id, LARGEST, text } from '../../../core/dataset/schema/fields.ts';
import { tableFlags } from '../../../services/tables/flags.ts';
import type { Scale } from '../../../services/tables/scale.ts';
import { parserFor, parseDay, rootOption } from '../../../ui/terminal/options.ts';

const NUMBER = String.raw`\s*(-?\d*\.?\d+)%?\s*`;

/** By the heading that they have in the help. */
export function importOptions(): Record<string, Option[]> {
  const words = parserFor(text);
  const shared = tableFlags();
  return {
    'Options:': [
      new Option('--job <id>', 'the job that the results are for; required, except for reviews').argParser(
        parserFor(id),
      ),
      rootOption(),
      new Option('--scale <low..high>', 'the scores that count as 0 and as 100 (default: 0..1)').argParser(
        parseScale,
      ),
      shared.tool,
      new Option(
        '--date <date>',
        'the day of the test, where the files give none (default: today)',
      ).argParser(parseDay),
      new Option('--credit <text>', 'who made the results').argParser(words),
      new Option('--licence <text>', 'the licence that they come under').argParser(words),
      new Option('--url <address>', 'where they are published').argParser(parserFor(address)),
      new Option('--only <names>', 'import only these checks or criteria').argParser(parseNames),
      new Option('--repeats', 'read several scores for one tool and task as repetitions'),
      new Option('--add-tasks', 'add new tasks, even if tools that lack them lose their rank'),
      shared.encoding,
      shared.dryRun,
    ],
    'For table:': [
      shared.column,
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
      shared.sheet,
      shared.decimal,
      shared.dateOrder,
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

function parseScale(value: string): Scale {
  const [, low, high] = new RegExp(`^${NUMBER}\\.\\.${NUMBER}$`).exec(value) ?? [];
  const scale = [Number(low), Number(high)] as const;
  if (scale[0] !== scale[1] && scale.every((end) => Math.abs(end) <= LARGEST)) return scale;
  throw new InvalidArgumentError('Give the worst and the best score, such as 1..5 or 0..100.');
}

function parseNames(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(',').map(parserFor(text))];
}
