/**
 * Compiles the Astro templates, the stylesheet and the browser scripts into `lib/`, once, when the package
 * is prepared. Building a site then needs no bundler, and writes nothing outside its own folder.
 */
import { readFile, rm } from 'node:fs/promises';
import { dirname, relative, resolve } from 'node:path';
import { transform } from '@astrojs/compiler';
import { build, type Plugin } from 'esbuild';

const astro: Plugin = {
  name: 'astro',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.astro$/ }, async ({ path }) => {
      const { code, diagnostics } = await transform(await readFile(path, 'utf8'), {
        filename: relative('.', path),
        internalURL: resolve('src/pages/joined.ts'),
        compact: true,
        resultScopedSlot: true,
        resolvePath: async (specifier) => specifier,
      });
      const errors = diagnostics.filter(({ severity }) => severity === 1).map(({ text }) => ({ text }));
      return { contents: code, loader: 'ts', resolveDir: dirname(path), errors };
    }),
};

await build({
  entryPoints: ['src/pages/render.ts'],
  outfile: 'lib/pages/render.js',
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  plugins: [astro],
});

await build({
  entryPoints: ['src/styles/site.css', 'src/styles/pack.css', 'src/client/*.ts'],
  outdir: 'lib/assets',
  entryNames: '[name]',
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
});

// Its parts import each other by name, so here the bundler does the hashing.
await rm('lib/assets/reader', { recursive: true, force: true });
await build({
  entryPoints: { reader: 'src/client/reader/main.ts' },
  outdir: 'lib/assets/reader',
  entryNames: '[name].[hash]',
  chunkNames: '[name].[hash]',
  splitting: true,
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
});
