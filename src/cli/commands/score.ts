import type { Command } from 'commander';
import type { SiteMethod } from '../../ui/method.ts';
import {
  asOfOption,
  example,
  rootOption,
  type AsOfOption,
  type RootOption,
} from '../../ui/terminal/options.ts';
import { print, printError, printJson } from '../../ui/terminal/print.ts';

export function addScore(program: Command, methods: readonly SiteMethod[]): void {
  program
    .command('score')
    .description("print every job's board")
    .option('--json', 'print JSON in place of tables')
    .addOption(asOfOption())
    .addOption(rootOption())
    .addHelpText('after', example('score --json --as-of 2026-12-01'))
    .action(async ({ root, asOf, json }: RootOption & AsOfOption & { json?: true }) => {
      const { scoreFolder } = await import('../../core/ledger/score-folder.ts');
      const { readMethodologies } = await import('../../core/store/catalogue.ts');
      const scored = await scoreFolder(root, methods, asOf);
      for (const { id, version, effective } of asOf ? [] : readMethodologies(scored.store)) {
        if (effective > scored.asOf)
          printError(`${id}-${version} is not in force yet. See it with --as-of ${effective}.`);
      }
      if (json) printJson({ as_of: scored.asOf, invented: scored.config.invented, jobs: scored.boards });
      else print(await (await import('../board-text.ts')).boardsText(scored, methods));
    });
}
