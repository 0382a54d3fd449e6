/** Makes the inputs, then runs every tool on every measured job. `docs/measurements.md` says what it needs. */
import { parseArgs } from 'node:util';
import { execaSync } from 'execa';
import { PACKAGE_ROOT } from '../../src/base/package-root.ts';
import { METHODS } from '../../src/methods/index.ts';
import { loadLab } from '../../src/methods/lab/evidence/load.ts';
import { makeInputs } from './make-inputs.ts';

const { values } = parseArgs({ options: { 'inputs-only': { type: 'boolean' } } });
makeInputs(PACKAGE_ROOT);
if (!values['inputs-only']) await runAll();

async function runAll(): Promise<void> {
  const { methodologies, tools } = await loadLab(PACKAGE_ROOT, METHODS);
  const jobs = methodologies.findLast(({ value }) => value.id === 'free-programs')?.value.jobs ?? {};
  for (const [job, { category }] of Object.entries(jobs)) {
    for (const { id } of tools.filter(({ value }) => value.run && value.categories.includes(category))) {
      const call = ['bin/ledgerboard.js', 'run', id, '--job', job];
      const { failed } = execaSync(process.execPath, call, {
        cwd: PACKAGE_ROOT,
        stdio: 'inherit',
        reject: false,
      });
      // The run has said what is wrong, and the other tools can still be measured.
      if (failed) process.exitCode = 1;
    }
  }
}
