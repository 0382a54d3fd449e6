import type { Command } from 'commander';
import { today } from '../../../base/day.ts';
import type { Method } from '../../../core/method.ts';
import { interruptible } from '../../../ui/terminal/interruptible.ts';
import {
  encodingOption,
  example,
  rootOption,
  unratedOption,
  type RootOption,
} from '../../../ui/terminal/options.ts';
import { print, printError } from '../../../ui/terminal/print.ts';
import type { SealOptions } from '../manual/seal.ts';

export function addSeal(program: Command, methods: readonly Method[]): void {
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
      const { loadLab } = await import('../evidence/load.ts');
      const { summarize, warningsAbout } = await import('../harness/summary.ts');
      const { sealFolder } = await import('../manual/seal.ts');
      const dataset = await loadLab(root, methods);
      await interruptible('Sealing was interrupted. Nothing was written.', async (signal) => {
        const { plan, run } = await sealFolder(dataset, folder, options, { date: today(), signal });
        print(summarize(run));
        for (const warning of warningsAbout(plan, [run])) printError(`Warning: ${warning}`);
      });
    });
}
