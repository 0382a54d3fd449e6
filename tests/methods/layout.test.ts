/** The linter holds the layout. Each case is a text in place of a real file. */
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

test.each([
  ['src/core/board/ranks.ts', "import '../../methods/radar/engine.ts';", 'architecture/layers'],
  ['src/ui/views/axis.ts', "await import('../../services/s3/keys.ts');", 'architecture/layers'],
  ['src/methods/radar/due.ts', "export type { Run } from '../lab/evidence/files.ts';", 'architecture/layers'],
  ['src/ui/components/Hash.astro', "---\nimport '../../site/links.ts';\n---\n", 'architecture/layers'],
  ['src/base/collections.ts', "export type { Problem } from './problem.ts';", 'architecture/no-circle'],
  [
    'src/core/board/ranks.ts',
    "export const is = (id: string): boolean => id === 'radar';",
    'architecture/no-method-name',
  ],
  ['src/ui/views/axis.ts', 'export const hasLabJobs = true;', 'architecture/no-method-name'],
  // A scorer is held to these in any folder of any method, also in one that does not exist yet.
  ['src/methods/lab/arithmetic/new.ts', "import 'node:fs';", 'no-restricted-imports'],
  ['src/methods/radar/engine.ts', "import '../../core/store/affiliates.ts';", 'no-restricted-imports'],
  ['src/methods/votes/score.ts', 'export const chance = Math.random();', 'no-restricted-syntax'],
  ['src/core/board/ranks.ts', 'export const clock = new Date();', 'no-restricted-syntax'],
])('%s may not hold %j', async (filePath, text, rule) => {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toContain(rule);
});
