/** Compiles each module and Astro template to a file of its own, so that a command loads only what it uses. */
import { cpSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { transform } from '@astrojs/compiler';
import { build, type Plugin } from 'esbuild';
import { sources } from './sources.ts';
import { isInstalled, vendorFile } from './vendor.ts';

const RUNTIME = 'src/ui/render/runtime.ts';

const compiledPath = (path: string): string => path.replace(/\.ts$/, '.js').replace(/\.astro$/, '.astro.js');

function importPath(importer: string, path: string): string {
  return `./${relative(dirname(importer), resolve(path)).replaceAll(sep, '/')}`;
}

export async function compileTemplate(source: string, path: string): Promise<string> {
  const { code, diagnostics } = await transform(source, {
    filename: relative('.', path),
    internalURL: importPath(path, RUNTIME),
    compact: true,
    resultScopedSlot: true,
    resolvePath: async (specifier) => specifier,
  });
  const error = diagnostics.find(({ severity }) => severity === 1);
  if (error) throw new Error(`${path}: ${error.text}`);
  return code;
}

/** Gives the imports of packages that users do not install. */
export async function compileModules(): Promise<Set<string>> {
  const bundled = new Set<string>();
  const plugin: Plugin = {
    name: 'modules',
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path, kind, importer }) => {
        if (kind === 'entry-point') return undefined;
        if (path.startsWith('.')) return { path: compiledPath(path), external: true };
        if (isInstalled(path)) return { path, external: true };
        bundled.add(path);
        // `lib/` mirrors `src/`, so the way from one file to another is the same in both.
        return { path: importPath(importer, `src/vendor/${vendorFile(path)}.js`), external: true };
      });
      bundler.onLoad({ filter: /\.astro$/ }, async ({ path }) => ({
        contents: await compileTemplate(readFileSync(path, 'utf8'), path),
        loader: 'ts',
      }));
    },
  };
  const modules = sources(/(?<!\.d)\.ts$|\.astro$/).filter((path) => !path.includes('/client/'));
  await build({
    entryPoints: modules.map((path) => ({ in: path, out: compiledPath(path).slice('src/'.length, -3) })),
    outdir: 'lib',
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    plugins: [plugin],
  });
  for (const path of sources(/\.sql$/)) cpSync(path, path.replace('src', 'lib'));
  return bundled;
}
