/** Two real runs may agree on every score, but not on every timing. */
import { sum } from 'd3-array';
import { sha256 } from '../../../base/digest.ts';
import { compareText } from '../../../base/collections.ts';
import type { Problem } from '../../../base/problem.ts';
import { presentToolIds } from '../../../core/dataset/parts.ts';
import { problemAt } from '../../../core/dataset/read/entry.ts';
import { repeats } from '../../../core/dataset/rules/known.ts';
import type { LabParts, Run } from './files.ts';

const TIMING = /(^|_)(ms|s|seconds)$/;

/** Timings with fewer significant digits than this in all, such as 1, 2 and 1,000 ms, recur by chance. */
const TELLING_DIGITS = 5;

/** Each run that has all the timings of an older one, under another date or tool. */
export function* copiedRuns({ runs, tools }: LabParts): Generator<Problem> {
  const present = presentToolIds(tools);
  const timed = runs
    .flatMap((run) => {
      const { tool, date } = run.manifest.value;
      const fingerprint = fingerprintOf(run);
      return fingerprint ? [{ run, tool: present.get(tool), date, fingerprint }] : [];
    })
    .sort((a, b) => compareText(a.date, b.date));
  for (const [copy, original] of repeats(timed, ({ fingerprint }) => fingerprint)) {
    if (copy.tool === original.tool && copy.date === original.date) continue;
    yield problemAt(
      copy.run.manifest,
      [copy.tool === original.tool ? 'date' : 'tool'],
      `The run ${copy.run.id} has every timing of the run ${original.run.id}, so one seems to be a copy of the other. A copy is no new evidence: remove it, or test again.`,
    );
  }
}

/** Of the timings alone, so that a copy whose scores were edited is found too. */
function fingerprintOf({ results }: Run): string | undefined {
  const lines: string[] = [];
  const timings = new Set<number>();
  for (const { value: result } of results) {
    // A timeout lasts as long as its limit, whatever the tool.
    if (result.outcome === 'timeout') continue;
    for (const [name, timing] of Object.entries(result.metrics)) {
      if (!TIMING.test(name)) continue;
      lines.push(`${result.task} ${result.repetition} ${name} ${timing}`);
      timings.add(timing);
    }
  }
  return sum(timings, significantDigits) < TELLING_DIGITS ? undefined : sha256(lines.sort().join('\n'));
}

function significantDigits(value: number): number {
  return value === 0 ? 0 : value.toExponential().replace(/e.*|\D/g, '').length;
}
