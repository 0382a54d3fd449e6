import type { Command } from 'commander';
import { counted, listed } from '../../base/wording.ts';
import type { SiteMethod } from '../../ui/method.ts';
import { example, rootOption, type RootOption } from '../../ui/terminal/options.ts';
import { print } from '../../ui/terminal/print.ts';

export function addVerify(program: Command, methods: readonly SiteMethod[]): void {
  program
    .command('verify')
    .description(
      'check the chain of editions, every frozen file and all evidence, and recompute the newest edition',
    )
    .option(
      '--history',
      'also recompute every edition from its commit, and prove that no commit altered what was published',
    )
    .addOption(rootOption())
    .addHelpText('after', example('verify --history'))
    .action(async ({ root, history: withHistory }: RootOption & { history?: true }) => {
      const { verify } = await import('../../core/ledger/verify.ts');
      const { ledger, files, recomputed, skipped, revised, redacted, lagging, commits, history } =
        await verify(root, methods, withHistory === true, async (content) =>
          (await import('../../site/freeze.ts')).freeze(content, methods),
        );
      const newest = ledger.editions.at(-1);
      print(`The dataset's ${counted(files, 'file')} pass every rule.`);
      if (newest === undefined) print('Nothing has been published yet.');
      else {
        print(
          `The chain of ${counted(ledger.editions.length, 'edition')} is whole. The newest is ${newest.id}, SHA-256 ${newest.sha256}.`,
        );
        print(`${counted(recomputed, 'record follows', 'records follow')} from the evidence.`);
      }
      if (skipped.length > 0)
        print(`Not recomputed, because their inputs were edited since: ${listed(skipped, 10)}.`);
      if (revised)
        print(
          `Not recomputed in full, because an older revision of their method computed them: ${listed(revised.records, 10)}. They follow from the evidence in all that later revisions left alone. Ledgerboard ${revised.version} can recompute the rest.`,
        );
      if (lagging.length > 0)
        print(
          `A publish was interrupted before it wrote ${counted(lagging.length, 'export')}. Run it again.`,
        );
      for (const path of redacted) print(`Redacted: ${path}`);
      if (history === null) return;
      for (const note of history.notes) print(note);
      if (newest)
        print(
          `${history.recomputed} of ${counted(ledger.editions.length, 'edition')} recomputed in full from the history.`,
        );
      print(
        `None of ${counted(commits!, 'commit')} altered what was published${history.hasRepairs ? ', but for what is put right above' : ''}.`,
      );
    });
}
