/** A throwaway dataset with one job and one tool, which is a Node script. */
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { METHODS } from '../../src/methods/index.ts';
import { loadLab } from '../../src/methods/lab/evidence/load.ts';
import { command, ledgerboard } from '../support/cli.ts';

const RUN = ['run', 'parrot', '--job', 'answer', '--repetitions', '1'];

export function makeLab({ script = '', run = {}, tasks = [{}], files = {} } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'harness lab-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const write = (path, content) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof content === 'string' ? content : stringify(content));
  };
  const all = {
    'ledgerboard.yaml': { title: 'Test', url: 'https://example.org' },
    'lab/methodologies/m-1.yaml': {
      ...{ id: 'm', version: '1', method: 'lab', name: 'M', effective: '2020-01-01' },
      dimensions: { quality: { name: 'Quality' }, other: { name: 'Other' } },
      categories: { text: { name: 'Text', weights: { quality: 1 } } },
      jobs: { answer: { name: 'Answer', category: 'text' } },
    },
    'lab/benchmarks/tasks.yaml': {
      tasks: tasks.map((task, index) => ({
        id: `t${index + 1}`,
        jobs: ['answer'],
        prompt: 'hello',
        ...task,
      })),
    },
    'data/tools/parrot.yaml': {
      name: 'Parrot',
      categories: ['text'],
      run: { command: ['node', 'tool.cjs', '{prompt}'], version: ['echo', 'parrot 1.2'], ...run },
    },
    'tool.cjs': `const fs = require('fs'); const args = process.argv.slice(2); ${script}`,
    ...files,
  };
  for (const [path, content] of Object.entries(all)) write(path, content);

  const cli = (...args) => command([...args, '--root', root]);
  const load = () => loadLab(root, METHODS);
  const read = (path) => readFileSync(join(root, path), 'utf8');
  return {
    root,
    write,
    read,
    load,
    cli,
    has: (path) => existsSync(join(root, path)),
    run: (...flags) => cli(...RUN, ...flags),
    /** The same as a process, to get a signal or to run beside another. */
    spawnRun: (...flags) => ledgerboard([...RUN, ...flags, '--root', root]),
    /** Whatever a run has left behind, sealed or not. */
    traces: () => [
      ...readdirSync(root).filter((name) => name.startsWith('.ledgerboard-')),
      ...readdirSync(join(root, 'data')).filter((name) => name !== 'tools'),
    ],
    /** The newest run, read back through every rule of `check`. */
    sealed: async () => {
      const { manifest, results, folder } = (await load()).runs.at(-1);
      const values = results.map(({ value }) => value);
      const outputs = values.map(({ output }) => output && read(`${folder}/${output}`));
      return { manifest: manifest.value, results: values, outputs };
    },
  };
}

export const quality = (definition) => ({ dimension: 'quality', ...definition });
