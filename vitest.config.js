import process from 'node:process';
import { fileURLToPath, URL } from 'node:url';
import { defineConfig } from 'vitest/config';
import { NEEDS, skipReporter } from './tests/support/needs.ts';
import { SlowFirst } from './tests/support/sequencer.ts';

const LIB = fileURLToPath(new URL('lib', import.meta.url));

export default defineConfig({
  // Tests name the source, and run its compiled form, which templates and worker threads need.
  resolve: { alias: [{ find: /^(?:\.\.\/)+src\/(?!.*client\/)(.*)\.ts$/, replacement: `${LIB}/$1.js` }] },
  test: {
    include: ['tests/**/*.test.ts'],
    tags: NEEDS,
    reporters: ['default', skipReporter],
    testTimeout: 180_000,
    hookTimeout: 300_000,
    // One more than two cores can run, since many tests wait for a server, a page or a timeout.
    maxWorkers: 3,
    // Scoring and rendering make much short-lived garbage.
    execArgv: ['--max-semi-space-size=64'],
    // A sequencer of our own would override the flag that shuffles the files.
    sequence: process.argv.join().includes('--sequence.shuffle') ? {} : { sequencer: SlowFirst },
    globalSetup: ['tests/support/scratch.ts'],
    // Loading the product takes seconds, so a worker does it once for all its files.
    isolate: false,
    setupFiles: ['tests/support/between-files.ts'],
    // Compiled code needs no transforming, and runs faster without.
    server: { deps: { external: [/\/lib\/.*\.js$/] } },
  },
});
