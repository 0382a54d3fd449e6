import { isAbsolute, join } from 'node:path';
import { Option, type Command } from 'commander';
import { shellWord } from '../../dataset/shell-word.ts';
import { example } from '../options.ts';
import { print } from '../terminal.ts';

export function addInit(program: Command): void {
  program
    .command('init')
    .description('start a dataset that builds at once')
    .argument('[dir]', 'its folder', '.')
    .addOption(
      new Option(
        '--template <name>',
        'starter: the smallest; demo: invented data in every state; lab: a catalogue of 39 jobs; radar, quality: invented data for those methods',
      )
        .choices(['starter', 'demo', 'lab', 'radar', 'quality'])
        .default('starter'),
    )
    .addOption(new Option('--root <dir>', 'the same as the argument').hideHelp())
    .addHelpText('after', example('init my-board --template demo'))
    .action(async (dir: string, { template, root = '.' }: { template: string; root?: string }) => {
      const { initDataset } = await import('../../dataset/write/init.ts');
      const folder = isAbsolute(dir) ? dir : join(root, dir);
      await initDataset(folder, template);
      print(
        `Started a dataset in ${folder} from the ${template} template. To see it:\n  ledgerboard preview --root ${shellWord(folder)}`,
      );
    });
}
