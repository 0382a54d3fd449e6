import { InvalidArgumentError, type Command } from 'commander';
import { DatasetError, UsageError } from '../../base/problem.ts';
import { counted, listed } from '../../base/wording.ts';
import type { SiteMethod } from '../../ui/method.ts';
import { example, rootOption, type RootOption } from '../../ui/terminal/options.ts';
import { print } from '../../ui/terminal/print.ts';

interface Flags extends RootOption {
  history?: true;
  since?: string;
}

function parseDigest(text: string): string {
  const digest = /^(?:sha-?256[: ])?([0-9a-f]{64})\.?$/.exec(text.trim().toLowerCase())?.[1];
  if (digest === undefined)
    throw new InvalidArgumentError('Give all 64 digits of the SHA-256 that "verify" printed.');
  return digest;
}

export function addVerify(program: Command, methods: readonly SiteMethod[]): void {
  program
    .command('verify')
    .description(
      'check the chain of editions, every frozen file and all evidence, and recompute the newest edition',
    )
    .argument('[url]', "a site's address, to verify what it serves and not a dataset")
    .option(
      '--since <digest>',
      'fail unless the chain still holds the edition with this SHA-256',
      parseDigest,
    )
    .option(
      '--history',
      'also recompute every edition from its commit, and prove that no commit altered what was published',
    )
    .addOption(rootOption())
    .addHelpText('after', example('verify --history', 'verify https://boards.example/'))
    .action(
      async (url: string | undefined, { root, history: withHistory, since }: Flags, command: Command) => {
        if (url !== undefined) {
          if (withHistory || command.getOptionValueSource('root') === 'cli')
            throw new UsageError(
              "--history and --root are for a clone. Leave them out, or the site's address.",
            );
          const { verifySiteLines } = await import('../verify-site.ts');
          return print((await verifySiteLines(url, since)).join('\n'));
        }
        const { verify } = await import('../../core/ledger/verify.ts');
        const { ledger, files, recomputed, skipped, revised, redacted, lagging, commits, history } =
          await verify(root, methods, withHistory === true, async (content) =>
            (await import('../../site/freeze.ts')).freeze(content, methods),
          );
        const lost = (await import('../../core/ledger/since.ts')).sinceProblems(ledger, since);
        if (lost.length > 0) throw new DatasetError(lost);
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
      },
    );
}
