/**
 * Bundles what the source imports from `devDependencies` into `lib/vendor/`. These are large packages of which
 * little runs, such as Astro, whose build tools a site never needs.
 */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { build } from 'esbuild';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as { dependencies: object };

/** Bundled CommonJS modules still call `require` for Node's own. */
const REQUIRE = `import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);`;

export function isInstalled(specifier: string): boolean {
  return isBuiltin(specifier) || /^(@[^/]+\/)?[^/]+/.exec(specifier)![0] in dependencies;
}

export function vendorFile(specifier: string): string {
  return specifier.replace(/^@|\.js$/g, '').replaceAll('/', '-');
}

export async function bundlePackages(specifiers: Set<string>): Promise<void> {
  const { metafile } = await build({
    entryPoints: [...specifiers].sort().map((specifier) => ({ in: specifier, out: vendorFile(specifier) })),
    outdir: 'lib/vendor',
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    banner: { js: REQUIRE },
    metafile: true,
  });
  const folders = Object.keys(metafile.inputs).map(
    (path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)![0],
  );
  writeFileSync('lib/vendor/LICENSES.txt', [...new Set(folders)].sort().map(licenceOf).join('\n\n'));
}

function licenceOf(folder: string): string {
  const read = (name: string): string => readFileSync(`${folder}/${name}`, 'utf8');
  const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>;
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`# ${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
}
