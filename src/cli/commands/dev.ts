import type { Command } from 'commander';
import type { Endpoint } from '../../site/server.ts';
import type { SiteMethod } from '../../ui/method.ts';
import {
  asOfOption,
  baseOption,
  example,
  hostOption,
  portOption,
  rootOption,
  type SiteFlags,
} from '../../ui/terminal/options.ts';
import { print, printError } from '../../ui/terminal/print.ts';

export function addDev(program: Command, methods: readonly SiteMethod[]): void {
  program
    .command('dev')
    .description('serve the site, and score it again whenever a file changes')
    .addOption(baseOption())
    .addOption(asOfOption())
    .addOption(portOption())
    .addOption(hostOption())
    .addOption(rootOption())
    .addHelpText('after', example('dev --port 8080'))
    .action(async ({ host, port, ...options }: SiteFlags & Endpoint) => {
      const { serveDev } = await import('../../site/dev.ts');
      print(
        `Watching ${options.root} and serving it at ${await serveDev({ ...options, methods }, { host, port }, printError)}`,
      );
    });
}
