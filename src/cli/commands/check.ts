import type { Command } from 'commander';
import { today } from '../../base/day.ts';
import { DatasetError } from '../../base/problem.ts';
import { counted } from '../../base/wording.ts';
import type { Method } from '../../core/method.ts';
import { example, rootOption, type RootOption } from '../../ui/terminal/options.ts';
import { print, printError } from '../../ui/terminal/print.ts';

export function addCheck(program: Command, methods: readonly Method[]): void {
  program
    .command('check')
    .description('check schemas, references, dates, hashes and quotes')
    .addOption(rootOption())
    .addHelpText('after', example('check --root my-board'))
    .action(async ({ root }: RootOption) => {
      const { loadFolder } = await import('../../core/dataset/load.ts');
      const { evidenceFilesIn } = await import('../../core/dataset/parts.ts');
      const { group } = await import('d3-array');
      const { remarksOn } = await import('../../core/dataset/remarks.ts');
      const { ignoredFiles } = await import('../../core/ledger/ignored.ts');
      const { deadLinks } = await import('../../core/dataset/rules/prose-links.ts');
      const dataset = await loadFolder(root, methods, today());
      const { engines, tools, corrections, scan } = dataset;
      const ignored = ignoredFiles(dataset, methods);
      for (const { path, line, message } of [...remarksOn(dataset), ...ignored.remarks])
        printError(`${path}:${line}: Note: ${message}`);
      const problems = [...ignored.problems, ...deadLinks(dataset)];
      if (problems.length > 0) throw new DatasetError(problems);

      const found = [
        counted(tools.length, 'tool'),
        ...[...engines.values()].flatMap(({ evidence }) => evidence.counts?.(dataset) ?? []),
        ...[...group(evidenceFilesIn(dataset), ({ method }) => method)].map(
          ([method, files]) => `${counted(files.length, 'file')} of ${method} evidence`,
        ),
      ];
      for (const path of corrections.flatMap(({ value }) => value.redacts)) print(`Redacted: ${path}`);
      print(`No problems in ${counted(scan.files.size, 'file')}: ${found.join(', ')}.`);
    });
}
