import { Option, type Command } from 'commander';
import { today } from '../../../base/day.ts';
import { shellWord } from '../../../base/wording.ts';
import type { Method } from '../../../core/method.ts';
import { interruptible } from '../../../ui/terminal/interruptible.ts';
import {
  example,
  parseDollars,
  rootOption,
  secondsFrom,
  someText,
  unratedOption,
  wholeNumberFrom,
  type RootOption,
} from '../../../ui/terminal/options.ts';
import { print, printError } from '../../../ui/terminal/print.ts';
import type { RunOptions } from '../harness/dispatch.ts';
import type { RunRequest } from '../harness/plan.ts';

interface Flags extends RootOption, RunOptions, Omit<RunRequest, 'tool'> {
  dryRun?: boolean;
}

export function addRun(program: Command, methods: readonly Method[]): void {
  program
    .command('run')
    .description(
      "measure a tool on a job's tasks; this executes programs and calls APIs that the dataset names",
    )
    .argument('<tool>', "the tool's id")
    .requiredOption('--job <id>', "the job's id")
    .option('--repetitions <count>', 'how often to run each task', wholeNumberFrom(1, 1000), 3)
    .option(
      '--timeout <seconds>',
      "the limit for one repetition (default: the tool file's)",
      secondsFrom(0.01),
    )
    .option(
      '--plan <name>',
      'the plan that is tested, if the tool has several',
      someText("the plan's name, such as free"),
    )
    .option('--dry-run', 'estimate the cost, and send nothing')
    .option('--max-cost <usd>', 'send no request that could take the run past this', parseDollars)
    .option(
      '--concurrency <count>',
      "requests at one time (default: the tool file's)",
      wholeNumberFrom(1, 64),
    )
    .option('--seal-partial', 'if an API run stops short, seal it with the rest as interrupted')
    .addOption(unratedOption())
    .addOption(
      new Option('--manual', 'lay out a folder for a test by hand').conflicts([
        'dryRun',
        'maxCost',
        'concurrency',
        'sealPartial',
        'timeout',
        'unrated',
      ]),
    )
    .addOption(rootOption())
    .addHelpText(
      'after',
      example(
        'run tesseract --job ocr.print',
        'run my-model --job llm.business_writing --max-cost 2',
        'run my-app --job pres.pitch_deck --manual --plan pro',
      ),
    )
    .action(async (tool: string, flags: Flags) => {
      const { loadLab } = await import('../evidence/load.ts');
      const { planRun, trialsOf } = await import('../harness/plan.ts');
      const dataset = await loadLab(flags.root, methods);
      const plan = planRun(dataset, { ...flags, tool });
      if (flags.manual) {
        const folder = await (await import('../manual/lay-out.ts')).layOut(dataset, plan, today());
        const elsewhere = flags.root === '.' ? '' : ` --root ${shellWord(flags.root)}`;
        return print(
          `Laid out ${folder}. Follow its protocol.md, then: ledgerboard seal${elsewhere} ${shellWord(folder)}`,
        );
      }

      const { chooseStrategy } = await import('../harness/dispatch.ts');
      const { showProgress } = await import('../../../ui/terminal/progress.ts');
      const { summarize, warningsAbout } = await import('../harness/summary.ts');
      const strategy = chooseStrategy(plan, flags);
      for (const warning of await strategy.warnings()) printError(`Warning: ${warning}`);
      if (flags.dryRun) return print(strategy.describe(today()));
      await interruptible(`The run was interrupted. ${strategy.whenStopped}`, async (signal) => {
        const progress = showProgress(`${plan.tool.id} on ${plan.job}`, trialsOf(plan).length);
        const runs = await strategy
          .measure({ date: today(), signal, onResult: progress.advance })
          .finally(progress.stop);
        for (const run of runs) print(summarize(run));
        for (const warning of warningsAbout(plan, runs)) printError(`Warning: ${warning}`);
      });
    });
}
