/** Vitest runs this with each test file. Files share a worker, so none may leave anything to the next. */
import { afterAll, vi } from 'vitest';
import { closePages } from './browser.ts';
import { removeFolders } from './folder.ts';

afterAll(async () => {
  vi.unstubAllEnvs();
  await closePages();
  removeFolders();
});
