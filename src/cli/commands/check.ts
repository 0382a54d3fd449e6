import type { Command } from 'commander';
import { today } from '../../dataset/day.ts';
import { DatasetError } from '../../dataset/problem.ts';
import { counted } from '../../dataset/wording.ts';
import { example, rootOption, type RootOption } from '../options.ts';
import { print, printError } from '../terminal.ts';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('check schemas, references, dates, hashes and quotes')
    .addOption(rootOption())
    .addHelpText('after', example('check --root my-board'))
    .action(async ({ root }: RootOption) => {
      const { loadFolder } = await import('../../dataset/load.ts');
      const { evidenceFilesIn } = await import('../../dataset/methods.ts');
      const { group } = await import('d3-array');
      const { remarksOn } = await import('../../dataset/remarks.ts');
      const { ignoredFiles } = await import('../../ledger/ignored.ts');
      const dataset = await loadFolder(root, today());
      const { methodologies, tools, tasks, runs, corrections, scan } = dataset;
      const ignored = ignoredFiles(dataset);
      for (const { path, line, message } of [...remarksOn(dataset), ...ignored.remarks])
        printError(`${path}:${line}: Note: ${message}`);
      if (ignored.problems.length > 0) throw new DatasetError(ignored.problems);
      const hasLab = methodologies.some(({ value }) => value.method === 'lab');
      const found = [
        counted(tools.length, 'tool'),
        ...(hasLab ? [counted(tasks.length, 'task'), counted(runs.length, 'run')] : []),
        ...[...group(evidenceFilesIn(dataset), ({ method }) => method)].map(
          ([method, files]) => `${counted(files.length, 'file')} of ${method} evidence`,
        ),
      ];
      for (const path of corrections.flatMap(({ value }) => value.redacts)) print(`Redacted: ${path}`);
      print(`No problems in ${counted(scan.files.size, 'file')}: ${found.join(', ')}.`);
    });
}
