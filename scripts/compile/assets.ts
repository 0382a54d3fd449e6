/**
 * Bundles what browsers load into `lib/assets/`. A method's `pages/site.css` joins the site's stylesheet, and its
 * `client/reader.ts` the script of living pages. Any other file at the top of a `client/` is an asset of its own.
 */
import { build, type BuildOptions } from 'esbuild';
import { sources } from './sources.ts';

const OPTIONS: BuildOptions = { bundle: true, minify: true, format: 'esm', target: 'es2022' };

export async function compileAssets(): Promise<void> {
  const sheets = [
    'src/ui/styles/site.css',
    ...sources(/^src\/methods\/[^/]+\/pages\/site\.css$/),
    'src/ui/styles/print.css',
  ];
  const readers = [
    ...sources(/^src\/ui\/client\/reader\.ts$/),
    ...sources(/^src\/methods\/.*\/client\/reader\.ts$/),
  ];
  await Promise.all([
    build({
      ...OPTIONS,
      stdin: {
        contents: sheets.map((path) => `@import './${path}';`).join(''),
        loader: 'css',
        resolveDir: '.',
      },
      outfile: 'lib/assets/site.css',
    }),
    build({
      ...OPTIONS,
      entryPoints: sources(/\/client\/[^/]+\.(ts|css)$/).filter((path) => !readers.includes(path)),
      outdir: 'lib/assets',
      entryNames: '[name]',
    }),
    // Its parts import each other by name, so here the bundler does the hashing.
    build({
      ...OPTIONS,
      stdin: { contents: readers.map((path) => `import './${path}';`).join(''), resolveDir: '.' },
      outdir: 'lib/assets/reader',
      entryNames: 'reader.[hash]',
      chunkNames: '[name].[hash]',
      splitting: true,
    }),
  ]);
}
