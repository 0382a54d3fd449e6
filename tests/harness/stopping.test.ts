// @module-tag ps
import { execaSync } from 'execa';
import { expect, test, vi } from 'vitest';
import { makeLab } from './lab.ts';

/** Starts a child, says who both are, ignores a polite request to stop, and waits. */
const HANG = `
  const child = require('child_process').spawn('sleep', ['60'], { stdio: 'inherit' });
  process.on('SIGTERM', () => {});
  fs.writeFileSync('pids.tmp', process.pid + ',' + child.pid);
  fs.renameSync('pids.tmp', 'pids');`;

const PATIENTLY = { timeout: 15_000, interval: 25 };

/** A zombie has ended, and only waits for a parent that a container may lack. */
function survivors(lab) {
  const { stdout } = execaSync('ps', ['-o', 'stat=', '-p', lab.read('pids')], { reject: false });
  return stdout.split('\n').filter((state) => /^\s*[^Z\s]/.test(state));
}

test('a timeout is a result, and ends the children of the tool too', async () => {
  const lab = makeLab({ script: HANG });
  expect((await lab.spawnRun('--timeout', '1')).exitCode).toBe(0);
  const { results } = await lab.sealed();
  expect(results).toMatchObject([{ outcome: 'timeout', error: 'The program was stopped after 1 s.' }]);
  expect(results[0].metrics.latency_ms).toBeGreaterThan(990);
  expect(survivors(lab)).toEqual([]);
});

test('a child that the tool leaves behind neither delays the result nor lives on', async () => {
  const lab = makeLab({ script: `${HANG} fs.writeSync(1, 'done'); process.exit(0);` });
  await lab.spawnRun('--timeout', '20');
  const { results, outputs } = await lab.sealed();
  expect([results[0].outcome, outputs[0]]).toEqual(['ok', 'done']);
  expect(survivors(lab)).toEqual([]);
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGKILL', undefined],
])('%s leaves no run, no scratch folder and no program', async (signal, code) => {
  const lab = makeLab({
    script: `if (args[0] === 'hang') { ${HANG} }`,
    tasks: [{ prompt: 'finish' }, { prompt: 'hang' }],
  });
  const running = lab.spawnRun();
  await vi.waitUntil(() => lab.has('pids'), PATIENTLY);
  expect(survivors(lab)).toHaveLength(2);
  running.kill(signal);
  expect((await running).exitCode).toBe(code);
  await vi.waitFor(() => expect([...survivors(lab), ...lab.traces()]).toEqual([]), PATIENTLY);
});
