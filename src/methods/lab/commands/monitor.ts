import { Option, type Command } from 'commander';
import { today } from '../../../base/day.ts';
import { UsageError } from '../../../base/problem.ts';
import type { Method } from '../../../core/method.ts';
import { addPageOptions, dayOfReading, type PageFlags } from '../../../services/monitor/options.ts';
import { example } from '../../../ui/terminal/options.ts';
import { print, printJson } from '../../../ui/terminal/print.ts';

export function addMonitor(program: Command, methods: readonly Method[]): void {
  const command = program
    .command('monitor')
    .description('fetch the pages behind facts and prices, archive new texts, and report what changed')
    .argument('[tools...]', 'only the pages of these tools');
  addPageOptions(command, 'only this page, whether anything cites it or not')
    .option('--json', 'print the report as JSON')
    .addOption(new Option('--markdown', 'print the report for a pull request').conflicts('json'))
    .addHelpText('after', example('monitor', 'monitor --url https://birch.example/privacy --file saved.html'))
    .action(async (tools: string[], flags: PageFlags & { json?: true; markdown?: true }) => {
      const day = dayOfReading(flags);
      if (flags.url !== undefined && tools.length > 0) throw new UsageError('Name either tools or --url.');
      const { showProgress } = await import('../../../ui/terminal/progress.ts');
      const { checkPages, pagesToCheck } = await import('../facts/check-pages.ts');
      const { openCatalogue } = await import('../facts/open-catalogue.ts');
      const { withFolderLock } = await import('../../../ui/terminal/folder-lock.ts');
      const { reportJson, reportMarkdown, reportText } = await import('../facts/report.ts');
      const reports = await withFolderLock(flags.root, async () => {
        const { dataset, catalogue } = await openCatalogue(flags.root, methods, today());
        const pages = pagesToCheck(dataset, catalogue, tools, flags.url);
        const progress = pages.size > 1 ? showProgress('Pages', pages.size) : undefined;
        return checkPages(dataset, pages, {
          ...flags,
          day,
          onPage: () => progress?.advance(),
        }).finally(progress?.stop);
      });
      if (flags.json) printJson({ date: day, pages: reportJson(reports) });
      else print(flags.markdown ? reportMarkdown(reports) : reportText(reports));
      if (reports.some(({ outcome }) => outcome === 'failed')) process.exitCode = 1;
    });
}
