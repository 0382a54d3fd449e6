import { LIMITS } from '../../../base/limits.ts';
import type { Problem } from '../../../base/problem.ts';
import type { Prose } from '../parts.ts';
import { filesUnder, type Scan } from './scan.ts';
import { readText } from './text.ts';

export async function readProse(scan: Scan, problems: Problem[]): Promise<Prose[]> {
  const files = filesUnder(scan, 'content').filter((file) => file.path.endsWith('.mdx'));
  if (files.length === 0) return [];
  // The MDX parser is slow to load, and many datasets have no prose.
  const { parseProse } = await import('./mdx.ts');
  return files.flatMap((file) => {
    const text = readText(file, LIMITS.proseBytes, problems);
    return text === undefined ? [] : (parseProse(file, text, problems) ?? []);
  });
}
