import type { Command } from 'commander';
import { counted } from '../../base/wording.ts';
import type { SiteMethod } from '../../ui/method.ts';
import {
  asOfOption,
  example,
  rootOption,
  type AsOfOption,
  type RootOption,
} from '../../ui/terminal/options.ts';
import { print, printError } from '../../ui/terminal/print.ts';

export function addPublish(program: Command, methods: readonly SiteMethod[]): void {
  program
    .command('publish')
    .description('freeze what has changed as a new edition')
    .option('--dry-run', 'say what it would publish or refuse, and write nothing')
    .addOption(asOfOption('today'))
    .addOption(rootOption())
    .addHelpText('after', example('publish'))
    .action(async (options: RootOption & AsOfOption & { dryRun?: true }) => {
      const { publish } = await import('../../core/ledger/publish.ts');
      const { changesText } = await import('../change-text.ts');
      const { waitingNotice } = await import('../../ui/terminal/folder-lock.ts');
      const { id, changes, repaired } = await publish({
        ...options,
        methods,
        onWait: waitingNotice(),
        freeze: async (edition) => (await import('../../site/freeze.ts')).freeze(edition, methods),
      });
      if (repaired.length > 0)
        printError(
          `Brought ${counted(repaired.length, 'export')} back in step with the editions, such as ${repaired[0]}.`,
        );
      if (id === null) return print('Nothing changed, so there is no new edition.');
      print(
        `${changesText(changes)}\n\n${options.dryRun ? 'Would publish' : 'Published'} the edition ${id}.`,
      );
    });
}
