/** Vitest runs this with each test file. Files share a worker, so none may leave anything to the next. */
import { afterAll, vi } from 'vitest';
import { removeFolders } from './folder.ts';

afterAll(() => {
  vi.unstubAllEnvs();
  removeFolders();
});
