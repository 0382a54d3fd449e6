import { join } from 'node:path';
import type { Command } from 'commander';
import { counted } from '../../base/wording.ts';
import type { SiteMethod } from '../../ui/method.ts';
import {
  asOfOption,
  baseOption,
  example,
  outOption,
  rootOption,
  type SiteFlags,
} from '../../ui/terminal/options.ts';
import { print } from '../../ui/terminal/print.ts';

export function addBuild(program: Command, methods: readonly SiteMethod[]): void {
  program
    .command('build')
    .description('write the static site')
    .addOption(outOption())
    .addOption(baseOption())
    .addOption(asOfOption())
    .addOption(rootOption())
    .addHelpText('after', example('build --out site --base /boards/'))
    .action(async ({ out, ...options }: SiteFlags & { out?: string }) => {
      const { buildSite } = await import('../../site/build.ts');
      const folder = out ?? join(options.root, 'dist');
      const { resources, scored } = await buildSite({ ...options, methods }, folder);
      const pages = [...resources.keys()].filter((address) => address.endsWith('/'));
      print(`Built ${counted(pages.length, 'page')} as of ${scored.asOf} in ${folder}`);
    });
}
