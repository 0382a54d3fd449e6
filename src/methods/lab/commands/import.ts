import { Argument, type Command } from 'commander';
import { today } from '../../../base/day.ts';
import { UsageError } from '../../../base/problem.ts';
import { listed, shellWord } from '../../../base/wording.ts';
import type { Method } from '../../../core/method.ts';
import { refuseOtherRoles } from '../../../services/tables/flags.ts';
import { ROLES } from '../../../services/tables/headings.ts';
import { example } from '../../../ui/terminal/options.ts';
import { print } from '../../../ui/terminal/print.ts';
import { FORMATS, type FormatName } from '../importers/formats.ts';
import type { ImportOptions } from '../importers/options.ts';
import { importOptions } from './import-options.ts';
import { runReviewImport } from './import-reviews.ts';

export function addImport(program: Command, methods: readonly Method[]): void {
  const command = program
    .command('import')
    .description('add results from a spreadsheet or an eval tool, starting a dataset if there is none')
    .addArgument(new Argument('<format>', 'what the files are').choices([...Object.keys(FORMATS), 'reviews']))
    .argument('<files...>', 'files, or folders of them')
    .addHelpText(
      'after',
      example(
        'import table results.csv --job summaries --root my-board',
        'import transcripts engines/* --reference truth --job calls',
        'import reviews export.csv --scale 1..5',
      ),
    )
    .action(async (format: FormatName | 'reviews', paths: string[], options: ImportOptions) => {
      if (format === 'reviews') return runReviewImport(methods, command, paths, options);
      refuseMisplaced(command, format, options);
      const { importFiles } = await import('../importers/import-files.ts');
      const { stepProgress } = await import('../../../ui/terminal/progress.ts');
      const { askingAboutRaters } = await import('./ask-raters.ts');
      const summary = await askingAboutRaters(options, (settled) => {
        const { onProgress: progress, stop } = stepProgress();
        return importFiles({ methods, format, paths, options: settled, today: today(), progress }).finally(
          stop,
        );
      });
      print(summary);
      if (!options.dryRun)
        print(`To see the board:\n  ledgerboard preview --root ${shellWord(options.root)}`);
    });
  for (const [heading, options] of Object.entries(importOptions()))
    for (const option of options) command.addOption(option.helpGroup(heading));
}

/** A flag that did nothing would leave its user believing that it had. */
function refuseMisplaced(command: Command, format: FormatName, options: ImportOptions): void {
  if (options.job === undefined) throw new UsageError('Say which job the results are for, with --job ID.');
  refuseOtherRoles(options, ROLES, format);
  if (options.date && options.date > today())
    throw new UsageError(`--date ${options.date} is in the future: today is ${today()} in UTC.`);
  for (const option of command.options.filter((option) => option.attributeName() in options)) {
    const takers = Object.entries(FORMATS).flatMap(([name, { flags }]) =>
      flags.some((flag) => flag === option.attributeName()) ? name : [],
    );
    if (takers.length > 0 && !takers.includes(format))
      throw new UsageError(`${option.long} is for ${listed(takers)}, not for ${format}. Leave it out.`);
  }
}
