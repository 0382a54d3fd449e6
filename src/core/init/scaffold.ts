/** The files that every dataset has beside its evidence. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../base/package-root.ts';
import { foldersOf } from '../dataset/read/layout.ts';
import { fileKindsOf, jsonSchemaText } from '../dataset/schema/json-schemas.ts';
import { loadEngines, type Method } from '../method.ts';
import { ownDependency } from './own-dependency.ts';

const WORKFLOWS = join(PACKAGE_ROOT, 'templates/workflows');

const lineLists = (methods: readonly Method[]): Record<string, string[]> => ({
  // The leading slashes keep these patterns from matching the records of a job or tool with the same id.
  '.gitignore': ['/node_modules/', '/dist/', '/private/', '/data/tools.db', '.ledgerboard-*'],
  '.gitattributes': [
    '# These files are hashed, so git must never touch their line endings.',
    ...foldersOf(methods, 'verbatim')
      .sort()
      .map((path) => `${path}/** -text`),
  ],
});

/** By path from `root`. What the folder has already is left out; git's two lists only gain the lines that they lack. */
export async function scaffoldFiles(root: string, methods: readonly Method[]): Promise<Map<string, string>> {
  const kinds = Object.entries(fileKindsOf(await loadEngines(methods))).map(([name, kind]) => ({
    ...kind,
    path: `.schemas/${name}.schema.json`,
  }));
  const associations = Object.fromEntries(
    kinds.flatMap(({ path, yaml }) => (yaml ? [[`./${path}`, yaml]] : [])),
  );
  const fresh: [string, string][] = [
    ...kinds.map(({ path, schema }): [string, string] => [path, jsonSchemaText(schema)]),
    ['.vscode/settings.json', json({ 'yaml.schemas': associations })],
    ['.vscode/extensions.json', json({ recommendations: ['redhat.vscode-yaml'] })],
    ...readdirSync(WORKFLOWS).map((name): [string, string] => [
      `.github/workflows/${name}`,
      readFileSync(join(WORKFLOWS, name), 'utf8'),
    ]),
    ['package.json', json(packageOf(root))],
  ];
  const files = new Map(fresh.filter(([path]) => !existsSync(join(root, path))));
  for (const [path, lines] of Object.entries(lineLists(methods))) {
    const text = existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '';
    const lacking = lines.filter((line) => !text.split(/\r?\n/).includes(line));
    if (lacking.length > 0) files.set(path, `${text.replace(/(?<=[^\n])$/, '\n')}${lacking.join('\n')}\n`);
  }
  return files;
}

function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

function packageOf(root: string): object {
  const commands = ['check', 'score', 'build', 'dev', 'preview'];
  return {
    private: true,
    allowScripts: { 'better-sqlite3': true },
    scripts: Object.fromEntries(commands.map((command) => [command, `ledgerboard ${command}`])),
    dependencies: { ledgerboard: ownDependency(root) },
  };
}
