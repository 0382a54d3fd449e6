import { Option, type Command } from 'commander';
import { today } from '../../dataset/day.ts';
import { UsageError, UserError } from '../../dataset/problem.ts';
import type { CollectOptions } from '../../radar/collect/collect.ts';
import type { TableOptions } from '../../radar/collect/import-table.ts';
import type { Desk, Outcome } from '../../radar/desk.ts';
import type { DraftOptions } from '../../radar/evaluate/draft.ts';
import { importOptions, refuseOtherRoles } from '../import-options.ts';
import { example, rootOption, someText, type RootOption } from '../options.ts';
import { addMannerOptions, addPageOptions, dayOfReading, type PageFlags } from '../page-options.ts';
import { print, printError } from '../terminal.ts';

const TABLE_FLAGS = ['root', 'tool', 'sheet', 'decimal', 'dateOrder', 'encoding', 'dryRun', 'column'];

export function addRadar(program: Command): void {
  const radar = program
    .command('radar')
    .description('gather signals and ACES evaluations for the radar method')
    .addHelpText(
      'after',
      example('radar collect', 'radar draft', "radar approve birch --reviewer 'Your Name'"),
    );
  for (const add of [addCollect, addImport, addDraft, addArchive, addReview, addApprove]) add(radar);
}

async function run({ root }: RootOption, work: (desk: Desk) => Outcome | Promise<Outcome>): Promise<void> {
  const { openDesk } = await import('../../radar/desk.ts');
  const { inTurn } = await import('../in-turn.ts');
  const { lines, failures } = await inTurn(root, async () => work(await openDesk(root, today())));
  if (lines.length > 0) print(lines.join('\n'));
  if (failures.length > 0) throw new UserError(failures.join('\n'));
}

function addCollect(radar: Command): void {
  const command = radar
    .command('collect')
    .description('collect signals from GitHub, Discourse and Hacker News')
    .argument('[tools...]', 'their ids (default: all on a radar)')
    .option('--source <id>', 'only this source')
    .option('--dry-run', 'say what is new, and write nothing');
  addMannerOptions(command)
    .addHelpText('after', example('radar collect', 'radar collect birch --source issues'))
    .action(async (tools: string[], flags: RootOption & CollectOptions) => {
      const { collect } = await import('../../radar/collect/collect.ts');
      await run(flags, (desk) => collect(desk, tools, { ...flags, onStep: printError }));
    });
}

function addImport(radar: Command): void {
  const command = radar
    .command('import')
    .description("bring in a review site's export as signals")
    .argument('<files...>', 'CSV, xlsx or JSON, with a tool, a date and a rating in each row')
    .option('--source <id>', 'the source that they belong to, if several take tables');
  for (const option of Object.values(importOptions()).flat()) {
    if (option.long === '--column') option.description = 'give a column a role: tool, date, score or id';
    if (TABLE_FLAGS.includes(option.attributeName())) command.addOption(option);
  }
  command
    .addHelpText('after', example('radar import reviews.csv --tool birch'))
    .action(async (paths: string[], flags: TableOptions) => {
      refuseOtherRoles(flags, ['tool', 'date', 'score', 'id'], 'signals');
      const { importTables } = await import('../../radar/collect/import-table.ts');
      await run(flags, (desk) => importTables(desk, paths, flags));
    });
}

function addDraft(radar: Command): void {
  const command = radar
    .command('draft')
    .description('have the researcher draft evaluations, or start one by hand')
    .argument('[tools...]', 'their ids (default: those with no fresh evaluation)')
    .option(
      '--author <name>',
      'use no model: write a blank form for this person',
      someText("the person's name"),
    )
    .addOption(
      new Option('--revise', 'use no model: copy the approved evaluation, to edit it').conflicts('author'),
    )
    .option('--replace', 'overwrite a draft that awaits review')
    .option('--methodology <id>', 'for a tool that is on several radars');
  addMannerOptions(command)
    .addHelpText('after', example('radar draft', "radar draft birch --author 'Your Name'"))
    .action(async (tools: string[], flags: RootOption & DraftOptions) => {
      const { draft } = await import('../../radar/evaluate/draft.ts');
      await run(flags, (desk) => draft(desk, tools, { ...flags, onStep: printError }));
    });
}

function addArchive(radar: Command): void {
  addPageOptions(
    radar.command('archive').description('keep a snapshot of a page, for a draft to quote'),
    'the page',
  )
    .addHelpText('after', example('radar archive --url https://birch.example/docs --file saved.html'))
    .action(async (flags: PageFlags) => {
      const [day, { url }] = [dayOfReading(flags), flags];
      if (url === undefined) throw new UsageError('Name the page with --url.');
      const { archivePage } = await import('../../radar/evaluate/pages.ts');
      await run(flags, (desk) => archivePage(desk, url, flags, day));
    });
}

function addReview(radar: Command): void {
  radar
    .command('review')
    .description('put drafts through the gates, and show what they would score')
    .argument('[tools...]', 'their ids (default: all with a draft)')
    .addOption(rootOption())
    .addHelpText('after', example('radar review'))
    .action(async (tools: string[], flags: RootOption) => {
      const { review } = await import('../../radar/evaluate/approve.ts');
      await run(flags, (desk) => review(desk, tools));
    });
}

function addApprove(radar: Command): void {
  radar
    .command('approve')
    .description('approve drafts that you have read, so that they count')
    .argument('<tools...>', 'their ids')
    .requiredOption('--reviewer <name>', 'your name, which is published', someText('your name'))
    .addOption(rootOption())
    .addHelpText('after', example("radar approve birch cedar --reviewer 'Your Name'"))
    .action(async (tools: string[], flags: RootOption & { reviewer: string }) => {
      const { approve } = await import('../../radar/evaluate/approve.ts');
      await run(flags, (desk) => approve(desk, tools, flags.reviewer));
    });
}
