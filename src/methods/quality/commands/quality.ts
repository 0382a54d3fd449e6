import { Option, type Command } from 'commander';
import { today } from '../../../base/day.ts';
import type { Method } from '../../../core/method.ts';
import { interruptible } from '../../../ui/terminal/interruptible.ts';
import {
  example,
  parseDay,
  parseDollars,
  rootOption,
  someText,
  wholeNumberFrom,
  type RootOption,
} from '../../../ui/terminal/options.ts';
import { print, printError } from '../../../ui/terminal/print.ts';
import type { BringInOptions } from './bring-in.ts';
import type { QualityContext } from './context.ts';
import type { GenerateOptions } from './generate/generate.ts';
import type { CalibrateOptions } from './judge/calibrate.ts';
import type { JudgeOptions } from './judge/judge-runs.ts';
import { addConfiguration, configurationOf, type ConfigurationFlags } from './options.ts';

export function addQuality(program: Command, methods: readonly Method[]): void {
  const work = (root: string, act: (context: QualityContext) => Promise<void>): Promise<void> =>
    interruptible('It was interrupted. The same command goes on from here.', async (signal) => {
      const { withContext } = await import('./context.ts');
      await withContext(root, methods, { date: today(), signal, print, remark: printError }, act);
    });
  const quality = program
    .command('quality')
    .description('generate, observe and judge web pages, by the Quality v1 method')
    .addHelpText(
      'after',
      example(
        'quality generate my-model --suite core-1',
        'quality observe',
        'quality calibrate --suite core-1',
        'quality judge',
      ),
    );
  const step = (name: string, description: string, ...calls: string[]): Command =>
    quality
      .command(name)
      .description(description)
      .addOption(rootOption())
      .addHelpText('after', example(...calls.map((call) => `quality ${name} ${call}`.trim())));
  const judgeOption = (): Option =>
    new Option('--judge <file>', 'a model judge (default: the heuristic one)');

  step(
    'suite',
    'seal a suite: its hashes go into git, and its prompts into private/',
    'private/quality/suite.yaml',
  )
    .argument('<file>', 'the suite, in YAML')
    .action((file: string, { root }: RootOption) =>
      work(root, async (context) => (await import('./suite.ts')).sealSuite(context, file)),
    );

  addConfiguration(
    step(
      'generate',
      "have a model make the pages of a suite; this calls the API in the tool's file",
      'my-model --suite core-1 --max-cost 20',
    ),
  )
    .argument('<tool>', "the tool's id")
    .requiredOption('--suite <id>', "the suite's id")
    .addOption(
      new Option('--billing <how>', 'none is for a model on your own hardware')
        .choices(['api', 'subscription', 'none'])
        .default('api'),
    )
    .option(
      '--plan <name>',
      'the plan whose prices apply, if the tool has several',
      someText("the plan's name"),
    )
    .option('--max-cost <usd>', 'send no request that could take the run past this', parseDollars)
    .option('--dry-run', 'estimate the cost, and send nothing')
    .option('--seal-partial', 'if it stops short, add the run with the rest as interrupted')
    .action((tool: string, flags: RootOption & GenerateOptions & ConfigurationFlags) =>
      work(flags.root, async (context) =>
        (await import('./generate/generate.ts')).generate(context, tool, {
          ...flags,
          configuration: configurationOf(flags),
        }),
      ),
    );

  addConfiguration(
    step(
      'bring-in',
      'add pages that were made elsewhere, such as by an agent harness',
      'my-model pages/ --suite core-1 --harness "My Agent 2"',
      'my-model mended/ --repairs 2026-12-01-my-model-pages',
    ),
  )
    .argument('<tool>', "the tool's id")
    .argument('<folder>', 'with <task>.html for each page, and perhaps usage.yaml')
    .option('--suite <id>', "the suite's id")
    .option('--harness <name>', 'the agent harness that made them', someText("the harness's name"))
    .addOption(new Option('--direct', 'they came from the model alone').conflicts('harness'))
    .addOption(
      new Option('--repairs <run>', 'they are repaired variants of the pages of this run').conflicts('suite'),
    )
    .option('--date <date>', 'when they were made (default: today)', parseDay)
    .option('--model <name>', 'the model or version that made them', someText("the model's name"))
    .option(
      '--subscription-unit <words>',
      'what subscription_use counts',
      someText('a unit, such as requests'),
    )
    .action((tool: string, folder: string, flags: RootOption & BringInOptions & ConfigurationFlags) =>
      work(flags.root, async (context) =>
        (await import('./bring-in.ts')).bringIn(context, tool, folder, {
          ...flags,
          configuration: configurationOf(flags),
        }),
      ),
    );

  step(
    'observe',
    'open pages in a Chromium that is cut off from the network and the disk',
    '',
    '2026-12-01-my-model-pages',
  )
    .argument('[runs...]', 'their ids (default: all with pages that are not yet observed)')
    .action((runs: string[], { root }: RootOption) =>
      work(root, async (context) => (await import('./observe/observe.ts')).observeRuns(context, runs)),
    );

  step(
    'calibrate',
    'try a judge on pages, on their copies without scripts, and on repeats',
    '--suite core-1 --judge private/quality/judge.yaml',
  )
    .argument('[pages...]', "HTML files (default: three of the suite's pages that were seen to work)")
    .requiredOption('--suite <id>', 'the suite whose render settings apply')
    .addOption(judgeOption())
    .option('--repeats <count>', 'how often each page is judged', wholeNumberFrom(2, 20), 2)
    .action((pages: string[], flags: RootOption & CalibrateOptions) =>
      work(flags.root, async (context) =>
        (await import('./judge/calibrate.ts')).calibrate(context, pages, flags),
      ),
    );

  step(
    'judge',
    'score observed pages with a judge that has passed its calibration',
    '',
    '--judge private/quality/judge.yaml --fulfilment',
  )
    .argument('[runs...]', 'their ids (default: all with pages that this judge has not scored)')
    .addOption(judgeOption())
    .option('--fulfilment', 'also ask, in a request of its own, how far each page does what its prompt asked')
    .action((runs: string[], flags: RootOption & JudgeOptions) =>
      work(flags.root, async (context) =>
        (await import('./judge/judge-runs.ts')).judgeRuns(context, runs, flags),
      ),
    );
}
