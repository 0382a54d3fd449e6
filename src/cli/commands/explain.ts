import type { Command } from 'commander';
import { loadViews, type SiteMethod } from '../../ui/method.ts';
import {
  asOfOption,
  example,
  rootOption,
  type AsOfOption,
  type RootOption,
} from '../../ui/terminal/options.ts';
import { print } from '../../ui/terminal/print.ts';

export function addExplain(program: Command, methods: readonly SiteMethod[]): void {
  program
    .command('explain')
    .description('print the arithmetic of one score, down to file and line')
    .argument('<job>', "a job's id")
    .argument('<tool>', "a tool's id")
    .addOption(asOfOption())
    .addOption(rootOption())
    .addHelpText('after', example('explain notes.meeting birch'))
    .action(async (job: string, tool: string, { root, asOf }: RootOption & AsOfOption) => {
      const { scoreFolder } = await import('../../core/ledger/score-folder.ts');
      const { explain } = await import('../../ui/views/explain/explain.ts');
      const { outlineText } = await import('../../ui/views/explain/outline.ts');
      print(
        outlineText(explain(await scoreFolder(root, methods, asOf), job, tool, await loadViews(methods))),
      );
    });
}
