import { join } from 'node:path';
import type { Command } from 'commander';
import type { Endpoint } from '../../site/server.ts';
import type { SiteMethod } from '../../ui/method.ts';
import {
  baseOption,
  example,
  hostOption,
  outOption,
  portOption,
  rootOption,
  type SiteFlags,
} from '../../ui/terminal/options.ts';
import { print, printError } from '../../ui/terminal/print.ts';

export function addPreview(program: Command, methods: readonly SiteMethod[]): void {
  program
    .command('preview')
    .description('serve the built site, building it first if it is missing or out of date')
    .addOption(outOption())
    .addOption(baseOption())
    .addOption(portOption())
    .addOption(hostOption())
    .addOption(rootOption())
    .addHelpText('after', example('preview --root my-board'))
    .action(
      async ({
        root,
        out = join(root, 'dist'),
        base,
        ...endpoint
      }: SiteFlags & Endpoint & { out?: string }) => {
        const { readMarker } = await import('../../site/out-folder.ts');
        const { isOutdated, servePreview } = await import('../../site/preview.ts');
        const built = readMarker(out);
        let served = base ?? built?.base;
        if (built === undefined || served !== built.base || isOutdated(root, out, methods)) {
          printError('Building the site…');
          const { buildSite } = await import('../../site/build.ts');
          served = (await buildSite({ root, methods, base: served, asOf: built?.as_of ?? undefined }, out))
            .base;
        }
        print(`Serving ${out} at ${await servePreview(out, served, endpoint)}`);
      },
    );
}
