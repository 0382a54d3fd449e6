import type { Command } from 'commander';
import { listed } from '../../../base/wording.ts';
import type { Method } from '../../../core/method.ts';
import { example, rootOption, someText, type RootOption } from '../../../ui/terminal/options.ts';
import { print, printError } from '../../../ui/terminal/print.ts';
import type { PublicLabel } from '../evidence/private/hide.ts';

export function addHide(program: Command, methods: readonly Method[]): void {
  program
    .command('hide')
    .description("move a task's name, prompt and answers to private/, leaving a description and a hash")
    .argument('<task>', "the task's id")
    .requiredOption(
      '--description <text>',
      'what readers see in place of the prompt',
      someText('a description'),
    )
    .option(
      '--name <text>',
      'what readers see in place of its name (default: only its id)',
      someText('a name'),
    )
    .option(
      '--reason <text>',
      'why it is private',
      someText('a reason'),
      'So that no tool can be trained on it.',
    )
    .addOption(rootOption())
    .addHelpText('after', example('hide LEASE-04 --description "Six questions on a 30-page lease."'))
    .action(async (task: string, { root, ...cover }: RootOption & PublicLabel) => {
      const { loadLab } = await import('../evidence/load.ts');
      const { hideTask } = await import('../evidence/private/hide.ts');
      const { privateTaskPath } = await import('../evidence/private/tasks.ts');
      const { withFolderLock } = await import('../../../ui/terminal/folder-lock.ts');
      const { fields, files } = await withFolderLock(root, async () =>
        hideTask(await loadLab(root, methods), task, cover),
      );
      print(
        `Moved ${task} to ${privateTaskPath(task)}. Back that up. What was committed before stays in git's history.`,
      );
      print(`Still public: ${fields.join('; ')}; and any comment outside the task.`);
      if (files.length > 0)
        printError(
          `Warning: it names ${listed(files)}. To hide a file too, move it into private/ and change its path in ${privateTaskPath(task)}.`,
        );
    });
}
