/** LEDGERBOARD_TEST_SWEEP=1 tries every step that can be seen from outside. Otherwise a seeded few are tried. */
import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { shuffler } from 'd3-array';
import { expect, test } from 'vitest';
import { mulberry32 } from '../../src/stats/random.ts';
import { ledgerboard, REPOSITORY } from '../support/cli.ts';
import { Folder } from '../support/folder.ts';
import { copyOf } from '../support/ledger.ts';
import { filesOf, SCENARIOS } from './scenarios.ts';

const SWEEP = Boolean(process.env.LEDGERBOARD_TEST_SWEEP);
const INJECT = pathToFileURL(`${REPOSITORY}tests/faults/inject.js`).href;
const SCRATCH = /(^|\/)\.ledgerboard-(?!site\.json)/;

/** The moments at which a kill is known to be hardest to survive. They are always tried. */
const GAPS = {
  publish: /^rename data\/exports/,
  'import into a folder that is no dataset yet': /^rename lab$/,
  'run of a program': /^rename data\/pending/,
  seal: /^rename private\/manual/,
  build: /^rename dist$/,
};

function call(data, scenario, fault = undefined) {
  const env = fault && { FAULT_FOLDER: data.root, ...fault };
  const nodeOptions = fault ? ['--import', INJECT] : [];
  return ledgerboard(scenario.call, { cwd: data.root, env }, nodeOptions);
}

function faultsToTry(name, log) {
  const steps = shuffler(mulberry32(1))(log.map((step, index) => ({ step, at: index + 1 })));
  const staged = steps.filter(({ step }) => /\.ledgerboard-[^/]+\//.test(step));
  const seen = steps.filter((step) => !staged.includes(step));
  const gap = GAPS[name] ? seen.find(({ step }) => GAPS[name].test(step)) : seen[0];
  const wide = [...seen, ...staged.slice(0, 3)];
  const needRoom = (SWEEP ? wide : steps).filter(({ step }) => !step.startsWith('rm '));
  return [
    ...(SWEEP ? wide : [gap]).map((step) => ({ ...step, fault: 'kill' })),
    ...(SWEEP ? needRoom : needRoom.slice(-1)).map((step) => ({ ...step, fault: 'full' })),
  ];
}

function expectSuccess({ exitCode, stderr }, { refusal }) {
  // Work that was done already, or is under way, may be refused in so many words.
  if (!refusal?.test(stderr)) expect([exitCode, exitCode === 0 ? '' : stderr]).toEqual([0, '']);
}

async function expectFinished(data, clean, { outcome = filesOf }) {
  expect(await data.problems()).toEqual([]);
  expect(outcome(data)).toEqual(outcome(clean));
  expect(readdirSync(data.root, { recursive: true }).filter((path) => SCRATCH.test(path))).toEqual([]);
}

async function survive(scenario, clean, { fault, at }) {
  const data = copyOf(scenario.start);
  const { signal, exitCode, stderr } = await call(data, scenario, { FAULT: fault, FAULT_AT: String(at) });
  if (fault === 'kill') expect(signal).toBe('SIGKILL');
  else if (exitCode === 0) await expectFinished(data, clean, scenario);
  else expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/^(?![^]*\n +at )[^]*no space left/)]);

  if (scenario.isDataset !== false) expect(await data.problems()).toEqual([]);
  await scenario.isWhole?.(data, clean);
  expectSuccess(await call(data, scenario), scenario);
  await expectFinished(data, clean, scenario);
}

test.each(Object.keys(SCENARIOS))(
  '%s survives a kill, a full disk, and a second of itself',
  async (name) => {
    const scenario = await SCENARIOS[name]();
    const [clean, notes] = [copyOf(scenario.start), new Folder()];
    expectSuccess(await call(clean, scenario, { FAULT_LOG: notes.path('log') }), {});
    expect(filesOf(clean)).not.toEqual(filesOf(scenario.start));

    const faults = faultsToTry(name, notes.read('log').trimEnd().split('\n'));
    for (const fault of faults) {
      const failure = await survive(scenario, clean, fault).catch((error) => error);
      const details = failure && JSON.stringify([failure.message, failure.actual], null, 1);
      expect.soft(details, `${fault.fault} at step ${fault.at}, ${fault.step}`).toBeUndefined();
    }
    if (SWEEP) console.log(`${name}: ${faults.length} faults`);

    const shared = copyOf(scenario.start);
    for (const ended of await Promise.all([call(shared, scenario), call(shared, scenario)]))
      expectSuccess(ended, scenario);
    await expectFinished(shared, clean, scenario);
  },
  SWEEP ? 3_600_000 : 300_000,
);
