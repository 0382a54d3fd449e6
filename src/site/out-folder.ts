/** The folder that a site is built into. */
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { z } from 'zod';
import type { Day } from '../dataset/day.ts';
import { shown, UsageError } from '../dataset/problem.ts';
import { INPUTS, isLitter } from '../dataset/read/scan.ts';
import { listed } from '../dataset/wording.ts';
import { realPathOf } from '../dataset/write/real-path.ts';
import { withStaging } from '../dataset/write/staging.ts';
import { exclusively } from '../store/lock.ts';
import { settleSwap, swapFolder } from './swap.ts';

/** Marks a folder as one that `build` made and may replace, and tells `preview` how it was built. */
export const MARKER = '.ledgerboard-site.json';

export interface BuildSettings {
  base: string;
  /** Only if one was asked for. */
  as_of: Day | null;
}

const markerSchema = z.object({
  base: z.string(),
  as_of: z.string().nullable(),
  /** The names at the site's top. Early releases did not list them. */
  made: z.array(z.string()).optional(),
});

export function readMarker(out: string): z.output<typeof markerSchema> | undefined {
  try {
    return markerSchema.parse(JSON.parse(readFileSync(join(out, MARKER), 'utf8')));
  } catch {
    // A marker that is damaged vouches for as little as one that is missing.
    return undefined;
  }
}

/** The real path of `out`, if a build may take its place. */
export function replaceable(out: string, root: string): string {
  const path = realPathOf(out);
  const steps = relative(realPathOf(root), path).split(sep);
  const [top = ''] = steps;
  if (top === '' || INPUTS.some((input) => input.split('/')[0] === top.toLowerCase()))
    throw new UsageError(`${shown(out)} is part of the dataset. Build into another folder, such as dist.`);
  if (steps.every((step) => step === '..'))
    throw new UsageError(`${shown(out)} holds the dataset. Build into another folder, such as dist.`);
  refuseForeign(path);
  return path;
}

/** A marker alone proves little: a site may have been copied into a folder, or a `.git` into a site. */
function refuseForeign(out: string): void {
  if (!existsSync(out)) return;
  if (!statSync(out).isDirectory())
    throw new UsageError(`${shown(out)} is a file, which no build made. Choose an empty or new folder.`);
  const marker = readMarker(out);
  const isOurs = (name: string): boolean =>
    marker !== undefined && (name === MARKER || (marker.made?.includes(name) ?? name !== '.git'));
  const foreign = readdirSync(out).filter((name) => !isLitter(name) && !isOurs(name));
  if (foreign.length > 0)
    throw new UsageError(
      `${shown(out)} holds something that no build made (${listed(foreign.sort().map(shown), 3)}), and a build would replace it. ` +
        `Choose an empty or new folder.${marker ? ' Files that belong in the site go in public/.' : ''}`,
    );
}

/** Has `fill` write a site beside `out`, and only then lets it take the place of the last one. */
export async function replaceSite(
  out: string,
  settings: BuildSettings,
  fill: (folder: string) => Promise<void>,
): Promise<void> {
  mkdirSync(dirname(out), { recursive: true });
  await exclusively(out, async () => settleSwap(out));
  await withStaging(dirname(out), async (staging) => {
    const fresh = join(staging, 'site');
    mkdirSync(fresh);
    await fill(fresh);
    const marker = { ...settings, made: readdirSync(fresh).sort() };
    writeFileSync(join(fresh, MARKER), `${JSON.stringify(marker)}\n`);
    await exclusively(out, async () => {
      settleSwap(out);
      // Again, because a build takes long enough for someone to have put files there.
      refuseForeign(out);
      swapFolder(out, fresh, join(staging, 'previous'));
    });
  });
}
