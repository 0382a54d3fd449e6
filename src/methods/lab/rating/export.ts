import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { group } from 'd3-array';
import type { Day } from '../../../base/day.ts';
import { suggestion } from '../../../base/nearest.ts';
import { shown, UsageError, UserError } from '../../../base/problem.ts';
import { withStaging } from '../../../base/safe-write.ts';
import { counted, listed } from '../../../base/wording.ts';
import { ofMethod } from '../../../core/dataset/of-method.ts';
import { privatePlace } from '../../../core/dataset/private-folder.ts';
import { scoreDataset } from '../../../core/ledger/scored.ts';
import { namesOfTools } from '../../../services/masking/names.ts';
import { showProgress } from '../../../ui/terminal/progress.ts';
import type { LabDataset, Run } from '../evidence/files.ts';
import type { LabBoard } from '../scoring/published.ts';
import type { LabJob } from '../scoring/rules.ts';
import { Blinder } from './blinder.ts';
import { readCalibration } from './calibration.ts';
import { declarationQuestion } from './declaration.ts';
import { findJob } from './job.ts';
import { blindMaterial, type Material } from './material.ts';
import { outputsToRate, pendingRunsOf, type RatedOutput } from './outputs.ts';
import { writePack, type Assignment } from './pack.ts';
import { readRoster, type Rater } from './roster.ts';
import { OPEN_ROUNDS, readRound, resultKey, saveKey, saveLeftOut, type RoundKey } from './round.ts';

const PLACES_SHOWN = 3;

export interface ExportRequest {
  job: string;
  /** By default, every person on the roster. */
  rater?: string[] | undefined;
  /** Criteria to rate once more, in published runs too. `true` for all. */
  again?: string[] | true | undefined;
}

export interface Exported {
  packs: { folder: string; outputs: number }[];
  masked: string[];
  /** Words that were left in, and resemble a name. */
  near: string[];
  coveredRegions: number;
  warnings: string[];
}

/** Gives each rater a pack of what they have not yet been given in the job's open round. */
export async function exportBlind(
  dataset: LabDataset,
  request: ExportRequest,
  today: Day,
): Promise<Exported> {
  const { root } = dataset.scan;
  const job = findJob(dataset, request.job, today);
  const runs = [...(request.again ? countedRuns(dataset, job.id) : []), ...pendingRunsOf(dataset, job.id)];
  const outputs = outputsToRate(dataset, job.id, runs);
  if (outputs.length === 0)
    throw new UserError(
      `No output of ${job.id} awaits rating. Make runs with "ledgerboard run", or add --again to rate published ones.`,
    );
  const { keys } = readRound(root, job.id);
  const shares = chosenRaters(root, request.rater)
    .map((rater) => ({ rater, assignments: assignmentsFor(rater, outputs, keys, request.again) }))
    .filter(({ assignments }) => assignments.length > 0);
  if (shares.length === 0)
    throw new UserError(
      `Each of these raters has a pack of every output, in ${OPEN_ROUNDS}/${job.id}/packs. Add --again to make new ones.`,
    );
  const examples = readCalibration(dataset, job);

  // All outputs get the same masks and covered regions, so that neither reveals whose output it is.
  const tools = dataset.tools.filter(({ id }) => outputs.some(({ tool }) => tool === id));
  const covered = tools.flatMap(({ value }) => value.blind?.watermarks ?? []);
  const names = namesOfTools(
    tools,
    runs.flatMap(({ manifest }) => manifest.value.model ?? []),
  );
  const needed = [...new Set(shares.flatMap(({ assignments }) => assignments.map(({ output }) => output)))];

  return withStaging(root, async (staging) => {
    const blinder = new Blinder(names, staging);
    const progress = showProgress('Blinding', needed.length);
    const material = await blindMaterial(
      dataset,
      { outputs: needed, examples, covered },
      blinder,
      progress.advance,
    ).finally(progress.stop);
    const title = blinder.text(job.job.name, "the job's name");
    const declaration = blinder.text(declarationQuestion(job), 'the declaration');
    const warnings = [
      ...material.leftOut.map(({ path, reason }) => `Left out ${path}. ${reason}`),
      ...blinder.garbled.map(
        (path) => `${path} is not UTF-8. Raters see � for each byte that cannot be read.`,
      ),
      ...unlikeKinds(material),
    ];
    const packs: Exported['packs'] = [];
    for (const { rater, assignments } of shares) {
      const shown = assignments.filter(({ output }) => material.outputs.has(output));
      if (shown.length === 0) continue;
      const pack = `${String(keys.length + packs.length + 1).padStart(3, '0')}-${rater.id}`;
      const heading = { title, rater: rater.id, declaration: rater.llm_judge ? null : declaration };
      const key = writePack(join(staging, pack), heading, shown, material);
      // The key is written last, so a pack without one is incomplete and is written again.
      const folder = `${OPEN_ROUNDS}/${job.id}/packs/${pack}`;
      rmSync(privatePlace(root, folder), { recursive: true, force: true });
      mkdirSync(dirname(join(root, folder)), { recursive: true });
      renameSync(join(staging, pack), join(root, folder));
      saveKey(root, { pack, job: job.id, rater: rater.id, ...key });
      packs.push({ folder, outputs: shown.length });
      if (new Set(shown.map(({ output }) => output.tool)).size === 1)
        warnings.push(
          `${pack} holds only one tool's outputs, and ids in data/pending/ may tell a rater which.`,
        );
    }
    if (packs.length + keys.length === 0)
      throw new UserError(
        [...warnings, `That leaves nothing of ${counted(needed.length, 'output')} to rate.`].join('\n'),
      );
    for (const { output, reason } of material.leftOut)
      if (output)
        saveLeftOut(root, job.id, {
          run: output.run,
          task: output.task,
          repetition: output.repetition,
          reason,
        });
    const near = [...blinder.near].map(
      ([word, { like, labels }]) =>
        `${shown(word)} is ${word === like ? 'a word of a name' : `like ${shown(like)}`}, in ${listed([...labels], PLACES_SHOWN)}`,
    );
    return { packs, masked: blinder.masked, near, coveredRegions: covered.length, warnings };
  });
}

/** Warns of tasks whose outputs differ in kind, such as video and picture, which re-encoding cannot hide. */
function unlikeKinds({ outputs }: Material): string[] {
  return [...group(outputs, ([{ task }]) => task)].flatMap(([task, same]) => {
    const kinds = [...group(same, ([, parts]) => parts[0]!.kind)].sort(([, a], [, b]) => b.length - a.length);
    return kinds.slice(1).map(([kind, few]) => {
      const paths = listed(
        few.map(([{ path }]) => path),
        PLACES_SHOWN,
      );
      return `Raters can tell ${paths} from the other outputs of ${task}: ${kind} among ${kinds[0]![0]} files.`;
    });
  });
}

function countedRuns(dataset: LabDataset, job: LabJob['id']): Run[] {
  const board = ofMethod<LabBoard>(scoreDataset(dataset).boards, 'lab').find((other) => other.job === job);
  const ids = Object.values(board?.evidence ?? {}).flatMap(({ runs }) => runs);
  return dataset.runs.filter(({ id }) => ids.includes(id));
}

function chosenRaters(root: string, ids: string[] | undefined): Rater[] {
  const roster = readRoster(root);
  const known = roster.map(({ id }) => id);
  const unknown = ids?.find((id) => !known.includes(id));
  if (unknown !== undefined)
    throw new UsageError(`Unknown rater ${shown(unknown)}. ${suggestion(unknown, known)}`);
  return roster.filter(({ id, llm_judge }) => (ids ? ids.includes(id) : !llm_judge));
}

function assignmentsFor(
  { id }: Rater,
  outputs: readonly RatedOutput[],
  keys: readonly RoundKey[],
  again: ExportRequest['again'],
): Assignment[] {
  const known = new Set(outputs.flatMap(({ criteria }) => criteria));
  const unknown = Array.isArray(again) ? again.find((name) => !known.has(name)) : undefined;
  if (unknown !== undefined)
    throw new UsageError(`Unknown criterion ${shown(unknown)}. ${suggestion(unknown, known)}`);
  const given = new Set(
    keys
      .filter(({ rater }) => rater === id)
      .flatMap(({ items }) =>
        items.flatMap((item) => item.criteria.map((name) => `${resultKey(item)} ${name}`)),
      ),
  );
  const isDue = (output: RatedOutput, name: string): boolean =>
    again ? again === true || again.includes(name) : !given.has(`${resultKey(output)} ${name}`);
  return outputs
    .map((output) => ({ output, criteria: output.criteria.filter((name) => isDue(output, name)) }))
    .filter(({ criteria }) => criteria.length > 0);
}
