import { Option, type Command } from 'commander';
import { today } from '../../dataset/day.ts';
import { UsageError } from '../../dataset/problem.ts';
import { example } from '../options.ts';
import { addPageOptions, dayOfReading, type PageFlags } from '../page-options.ts';
import { print, printJson } from '../terminal.ts';

export function addMonitor(program: Command): void {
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
      const { showProgress } = await import('../../harness/progress.ts');
      const { checkPages, pagesToCheck } = await import('../../monitor/check-pages.ts');
      const { openCatalogue } = await import('../../monitor/open-catalogue.ts');
      const { inTurn } = await import('../in-turn.ts');
      const { reportJson, reportMarkdown, reportText } = await import('../../monitor/report.ts');
      const reports = await inTurn(flags.root, async () => {
        const { dataset, catalogue } = await openCatalogue(flags.root, today());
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
