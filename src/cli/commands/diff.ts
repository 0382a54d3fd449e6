import { Option, type Command } from 'commander';
import type { Method } from '../../core/method.ts';
import {
  asOfOption,
  example,
  rootOption,
  type AsOfOption,
  type RootOption,
} from '../../ui/terminal/options.ts';
import { print, printJson } from '../../ui/terminal/print.ts';

type Flags = RootOption & AsOfOption & { format: 'text' | 'json' | 'markdown' };

export function addDiff(program: Command, methods: readonly Method[]): void {
  program
    .command('diff')
    .description('say what changed between two editions, git revisions or the working tree, and why')
    .argument('[from]', 'an edition, a date or a git revision (default: the last edition)')
    .argument('[to]', 'likewise (default: the working tree)')
    .addOption(
      new Option('--format <name>', 'how to print it').choices(['text', 'json', 'markdown']).default('text'),
    )
    .addOption(asOfOption())
    .addOption(rootOption())
    .addHelpText('after', example('diff', 'diff 2026-12-01 2027-03-01', 'diff main --format markdown'))
    .action(async (from: string | undefined, to: string | undefined, { root, asOf, format }: Flags) => {
      const { diff, differenceJson } = await import('../../core/ledger/diff.ts');
      const { differenceMarkdown, differenceText } = await import('../change-text.ts');
      const difference = await diff(root, methods, from, to, asOf);
      if (format !== 'json')
        return print(format === 'text' ? differenceText(difference) : differenceMarkdown(difference));
      printJson(differenceJson(difference));
    });
}
