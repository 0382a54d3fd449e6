/** Imports other programs' result files into a dataset. */
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Day } from '../../../base/day.ts';
import { exclusively } from '../../../base/lock.ts';
import { UserError } from '../../../base/problem.ts';
import { scanInputs, type Scan } from '../../../core/dataset/read/scan.ts';
import { refuseTakenFolder } from '../../../core/init/taken-folder.ts';
import type { Method } from '../../../core/method.ts';
import { Findings } from '../../../services/files/findings.ts';
import type { OnProgress } from '../../../ui/terminal/progress.ts';
import { FORMATS, type FormatName } from './formats.ts';
import type { ImportOptions } from './options.ts';
import { Reading } from './reading.ts';
import { summaryOf } from './summary.ts';
import { existingEvidence } from './write/existing.ts';
import { refuseLostRanks } from './write/lost-ranks.ts';
import { knownMeasures } from './write/measures.ts';
import { planImport } from './write/plan.ts';
import { recoverSetups } from './write/recover-setups.ts';
import { isLabFileOf, stageConfig, stageDocuments, stageScaffold } from './write/stage-documents.ts';
import { stageRuns } from './write/stage-runs.ts';
import { moveInto, withStage } from './write/stage.ts';
import { targetOf, type Target } from './write/target.ts';
import { checkWithStaged, loadWithStaged } from './write/trial.ts';

export interface ImportCall {
  methods: readonly Method[];
  format: FormatName;
  paths: string[];
  options: ImportOptions;
  today: Day;
  progress: OnProgress;
}

interface Staged {
  /** What the folder held, if there was one. */
  scan: Scan | undefined;
  paths: string[];
  summary: string;
}

/** Imports all of the files or nothing, and says what it did. */
export async function importFiles(call: ImportCall): Promise<string> {
  const { methods, options, today, progress } = call;
  const { root } = options;
  const onWait = (): void => progress('Waiting for another command', 0, 1);
  return exclusively(
    root,
    () =>
      withStage(options, async (stage) => {
        const { scan, paths, summary } = await stageImport(call, stage);
        progress('Checking the dataset', 0, 1);
        if (paths.length > 0) await checkWithStaged(scan, stage, methods, today);
        if (options.dryRun) return summary;
        if (existsSync(root)) moveInto(root, stage, paths);
        else {
          mkdirSync(dirname(resolve(root)), { recursive: true });
          renameSync(stage, root);
        }
        return summary;
      }),
    onWait,
  );
}

async function stageImport(call: ImportCall, stage: string): Promise<Staged> {
  const { methods, format, options, today } = call;
  const { root, job } = options;
  const isNew = !existsSync(join(root, 'ledgerboard.yaml'));
  if (isNew) refuseTakenFolder(root, methods, ({ path }) => isLabFileOf(job, path));
  const scan = existsSync(root) ? scanInputs(root, methods) : undefined;
  const [scaffold, config] = isNew
    ? [await stageScaffold(root, stage, methods), [stageConfig(job, stage)]]
    : [[], []];
  const dataset = scan && !isBlank(scan) ? await loadWithStaged(scan, stage, methods, today) : undefined;
  const target = targetOf(dataset, job);
  const reading = await readFiles(call, target);
  const plan = planImport(format, reading, await recoverSetups(format, reading, target), target, today);
  if (dataset && !options.addTasks) await refuseLostRanks(plan, target, dataset);
  const { lab, tools, reports } = stageDocuments(plan, job, root, stage);
  const runs = stageRuns(plan, target, stage, reading);
  // The order matters: the configuration makes the folder a dataset, which is valid only if the methodology is
  // already there.
  const paths = [...scaffold, ...lab, ...config, ...tools, ...runs, ...reports];
  return { scan, paths, summary: summaryOf(plan, runs.length, target, reading) };
}

/** Whether it has only a configuration, and so would fail `check` for lack of a methodology. */
function isBlank({ files }: Scan): boolean {
  return [...files.keys()].every((path) => path === 'ledgerboard.yaml' || path.startsWith('public/'));
}

async function readFiles({ format, paths, options, progress }: ImportCall, target: Target): Promise<Reading> {
  const findings = new Findings();
  const reading = new Reading(options, findings, progress, knownMeasures(target), existingEvidence(target));
  await (await FORMATS[format].load()).read(paths, reading);
  findings.throwProblems();
  reading.nameUnread(options.reference === undefined ? paths : [...paths, options.reference]);
  reading.nameUnused([...FORMATS[format].flags, 'encoding']);
  if (reading.totals.length > 0 || reading.rows.some(({ value }) => value !== null)) return reading;
  throw new UserError(
    [...findings.remarks(), 'The files hold no score, so nothing was imported.'].join('\n'),
  );
}
