import type { Command } from 'commander';
import { counted } from '../../dataset/wording.ts';
import { asOfOption, example, rootOption, type AsOfOption, type RootOption } from '../options.ts';
import { print, printError } from '../terminal.ts';

export function addPublish(program: Command): void {
  program
    .command('publish')
    .description('freeze what has changed as a new edition')
    .option('--dry-run', 'say what it would publish or refuse, and write nothing')
    .addOption(asOfOption('today'))
    .addOption(rootOption())
    .addHelpText('after', example('publish'))
    .action(async (options: RootOption & AsOfOption & { dryRun?: true }) => {
      const { publish } = await import('../../ledger/publish.ts');
      const { changesText } = await import('../change-text.ts');
      const { waitingNotice } = await import('../in-turn.ts');
      const { id, changes, repaired } = await publish({
        ...options,
        onWait: waitingNotice(),
        freeze: async (freezing) => (await import('../../site/freeze.ts')).freeze(freezing),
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
