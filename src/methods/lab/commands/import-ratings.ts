import type { Command } from 'commander';
import { today } from '../../../base/day.ts';
import { UsageError } from '../../../base/problem.ts';
import { counted } from '../../../base/wording.ts';
import type { Method } from '../../../core/method.ts';
import { encodingOption, example, rootOption, type RootOption } from '../../../ui/terminal/options.ts';
import { print } from '../../../ui/terminal/print.ts';

interface Flags extends RootOption {
  job?: string;
  close?: boolean;
  force?: boolean;
  replace?: boolean;
  encoding?: string;
}

export function addImportRatings(program: Command, methods: readonly Method[]): void {
  program
    .command('import-ratings')
    .description("take in raters' files, report on their round, and close it")
    .argument('[file...]', 'what raters sent back, as CSV or .xlsx')
    .option('--job <id>', 'the round to report on or close (default: that of the files)')
    .option('--close', "write the ratings, and move the round's pending runs into data/test_runs/")
    .option('--force', 'close even if outputs have too few raters')
    .option('--replace', "let these files replace a rater's imported ratings, even if they are older")
    .addOption(encodingOption())
    .addOption(rootOption())
    .addHelpText(
      'after',
      example(
        'import-ratings ratings-r1.csv ratings-r2.xlsx',
        'import-ratings --job image.photoreal_product --close',
      ),
    )
    .action(async (files: string[], { root, job, close, force = false, replace, encoding }: Flags) => {
      if (files.length === 0 && job === undefined)
        throw new UsageError("Give raters' files, or --job ID to see or close a round.");
      if (force && !close) throw new UsageError('--force only applies to --close.');
      if (replace && files.length === 0) throw new UsageError("--replace only applies to raters' files.");
      const { loadLab } = await import('../evidence/load.ts');
      const { closeRound } = await import('../rating/close.ts');
      const { importRatings } = await import('../rating/import.ts');
      const { roundReport } = await import('../rating/report.ts');
      const { tallyRound } = await import('../rating/tally.ts');
      const { withFolderLock } = await import('../../../ui/terminal/folder-lock.ts');
      await withFolderLock(root, async () => {
        let dataset = await loadLab(root, methods);
        const accepted =
          files.length > 0 ? await importRatings(dataset, files, today(), encoding, replace) : [];
        for (const { path, key, returned, remarks } of accepted) {
          print(`${path}: ${counted(returned.scores.length, 'rating')} by ${key.rater}.`);
          for (const remark of remarks) print(`  ${remark}`);
        }
        for (const id of job === undefined ? new Set(accepted.map(({ key }) => key.job)) : [job]) {
          const tally = tallyRound(dataset, id, today());
          print(roundReport(tally));
          if (!close) print(`To close it: ledgerboard import-ratings --job ${id} --close`);
          else {
            print(await closeRound(dataset, tally, today(), force));
            dataset = await loadLab(root, methods);
          }
        }
      });
    });
}
