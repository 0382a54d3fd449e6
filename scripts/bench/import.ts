/** Times the import of a long CSV of invented results, and reports its peak memory. Usage: import.ts [TOOLS] [TASKS] */
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { PACKAGE_ROOT } from '../../src/base/package-root.ts';
import { mulberry32 } from '../../src/stats/random.ts';

const [tools = 200, tasks = 5000] = process.argv.slice(2).map(Number);
const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))`;

const folder = mkdtempSync(join(tmpdir(), 'ledgerboard-bench-'));
try {
  const table = join(folder, 'results.csv');
  const random = mulberry32(1);
  writeFileSync(table, 'model,task,score\n');
  for (let tool = 0; tool < tools; tool++) {
    const lines = Array.from(
      { length: tasks },
      (_, task) => `tool-${tool},task-${task},${random().toFixed(2)}\n`,
    );
    appendFileSync(table, lines.join(''));
  }
  const call = ['import', 'table', table, '--job', 'bench', '--root', join(folder, 'board')];
  const { stdout, durationMs } = await execa(
    process.execPath,
    ['--import', REPORT_USAGE, join(PACKAGE_ROOT, 'bin/ledgerboard.js'), ...call],
    { stderr: 'inherit' },
  );
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(
    stdout.split('\n').at(-1)!,
  ) as NodeJS.ResourceUsage;
  const figures = [
    `${(durationMs / 1000).toFixed(1)} s`,
    `${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s of processor time`,
    `${Math.round(maxRSS / 1024)} MiB at most`,
    `load average ${loadavg()[0]!.toFixed(1)}`,
  ];
  console.log(`${tools} tools × ${tasks} tasks: ${figures.join(', ')}`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
