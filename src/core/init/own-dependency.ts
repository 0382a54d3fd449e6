/** How a new dataset's package.json names Ledgerboard. */
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { PACKAGE_ROOT } from '../../base/package-root.ts';

type Dependencies = Partial<Record<'dependencies' | 'devDependencies', { ledgerboard?: string }>>;

/**
 * The source that this copy was installed from, or else its own folder. A bare version would fetch whatever
 * a registry has under that name.
 */
export function ownDependency(root: string, copy = PACKAGE_ROOT): string {
  const local = (path: string): string => `file:${relative(resolve(root), path).replaceAll(sep, '/')}`;
  const project = resolve(copy, '../..');
  const source = basename(dirname(copy)) === 'node_modules' ? sourceIn(project) : undefined;
  if (source === undefined) return local(copy);
  return source.startsWith('file:') ? local(resolve(project, source.slice('file:'.length))) : source;
}

function sourceIn(project: string): string | undefined {
  const path = join(project, 'package.json');
  if (!existsSync(path)) return undefined;
  const text = new TextDecoder().decode(readFileSync(path));
  const { dependencies, devDependencies } = JSON.parse(text) as Dependencies;
  return dependencies?.ledgerboard ?? devDependencies?.ledgerboard;
}
