import type { Command } from 'commander';
import { today } from '../../../base/day.ts';
import { counted } from '../../../base/wording.ts';
import type { Method } from '../../../core/method.ts';
import { example, rootOption, type RootOption } from '../../../ui/terminal/options.ts';
import { print, printError } from '../../../ui/terminal/print.ts';
import type { ExportRequest } from '../rating/export.ts';

export function addExportBlind(program: Command, methods: readonly Method[]): void {
  program
    .command('export-blind')
    .description("make a blind pack of a job's pending outputs for each rater")
    .requiredOption('--job <id>', "the job's id")
    .option('--rater <id...>', 'whom to make packs for (default: every person in private/raters.yaml)')
    .option('--again [criterion...]', 'rate these criteria, or all, once more; published runs are included')
    .addOption(rootOption())
    .addHelpText(
      'after',
      example(
        'export-blind --job image.photoreal_product',
        'export-blind --job image.photoreal_product --again realism',
      ),
    )
    .action(async ({ root, ...request }: RootOption & ExportRequest) => {
      const { loadLab } = await import('../evidence/load.ts');
      const { exportBlind } = await import('../rating/export.ts');
      const { withFolderLock } = await import('../../../ui/terminal/folder-lock.ts');
      const { packs, masked, near, coveredRegions, warnings } = await withFolderLock(root, async () =>
        exportBlind(await loadLab(root, methods), request, today()),
      );
      for (const line of masked) print(`Masked in ${line}`);
      for (const line of near) print(`Near match, not masked: ${line}`);
      if (near.length > 0)
        print(
          'If one gives a tool away, add it to that tool\'s "blind: {aliases: [...]}", and send the packs of --again.',
        );
      if (coveredRegions > 0)
        print(`Covered ${counted(coveredRegions, 'watermark region')} in every picture and video.`);
      for (const { folder, outputs } of packs) print(`${folder}: ${counted(outputs, 'output')}`);
      if (packs.length > 0)
        print('Look through one pack, then send each rater their own folder and nothing above it.');
      for (const warning of warnings) printError(`Warning: ${warning}`);
    });
}
