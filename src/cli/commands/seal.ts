import type { Command } from 'commander';
import { today } from '../../dataset/day.ts';
import type { SealOptions } from '../../manual/seal.ts';
import { interruptible } from '../interruptible.ts';
import { encodingOption, example, rootOption, unratedOption, type RootOption } from '../options.ts';
import { print, printError } from '../terminal.ts';

export function addSeal(program: Command): void {
  program
    .command('seal')
    .description('check the folder of a test by hand, and make it a run')
    .argument('<folder>', 'the folder that "run --manual" laid out')
    .option('--execute', 'allow checks that are computed by a program to start it')
    .addOption(unratedOption())
    .addOption(encodingOption())
    .addOption(rootOption())
    .addHelpText('after', example('seal private/manual/2026-12-01-my-app-pres.pitch_deck'))
    .action(async (folder: string, { root, ...options }: RootOption & SealOptions) => {
      const { loadFolder } = await import('../../dataset/load.ts');
      const { summarize, warningsAbout } = await import('../../harness/summary.ts');
      const { sealFolder } = await import('../../manual/seal.ts');
      const dataset = await loadFolder(root);
      await interruptible('Sealing was interrupted. Nothing was written.', async (signal) => {
        const { plan, run } = await sealFolder(dataset, folder, options, { date: today(), signal });
        print(summarize(run));
        for (const warning of warningsAbout(plan, [run])) printError(`Warning: ${warning}`);
      });
    });
}
