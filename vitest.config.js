import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 180_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
    // Loading the product takes seconds, so a worker does it once for all its files.
    isolate: false,
    setupFiles: ['tests/support/between-files.ts'],
    // Compiled code needs no transforming, and runs faster without.
    server: { deps: { external: [/\/lib\/.*\.js$/] } },
  },
});
