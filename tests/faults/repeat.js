/** Runs one call in each of many folders, without a process for each. It takes and writes JSON. */
import { writeFileSync } from 'node:fs';
import process from 'node:process';

import { reportFailure } from '../../lib/cli/failure.js';
import { programFor } from '../../lib/cli/program.js';
import { METHODS } from '../../lib/methods/index.js';

const { call, folders, report } = JSON.parse(process.argv[2]);

process.setMaxListeners(0);

const endings = [];
for (const folder of folders) {
  const ending = { stderr: '' };
  process.stderr.write = (text) => (ending.stderr += text);
  process.chdir(folder);
  const program = await programFor(call[0], METHODS);
  await program.parseAsync(call, { from: 'user' }).catch(reportFailure);
  endings.push({ ...ending, exitCode: process.exitCode ?? 0 });
  process.exitCode = 0;
}
writeFileSync(report, JSON.stringify(endings));
