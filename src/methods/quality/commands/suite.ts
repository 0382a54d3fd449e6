/** Sealing a suite puts its hashes in git and its content in `private/`, each piece under its own hash. */
import { dirname, join } from 'node:path';
import { canonicalJson, digestOf, sha256 } from '../../../base/digest.ts';
import { suggestion } from '../../../base/nearest.ts';
import { DatasetError, shown, UserError, type Problem } from '../../../base/problem.ts';
import { counted } from '../../../base/wording.ts';
import { methodologyFiles } from '../../../core/dataset/of-method.ts';
import {
  keepPrivately,
  looseFile,
  PRIVATE,
  privateOutputPath,
} from '../../../core/dataset/private-folder.ts';
import { problemAt } from '../../../core/dataset/read/entry.ts';
import { pathOf, qualityEvidenceIn } from '../evidence/files.ts';
import type { QualityMethodology } from '../evidence/methodology.ts';
import { checksSchema, draftSchema, type PageCheck, type Suite, type SuiteTask } from '../evidence/suite.ts';
import { addEvidence, isExposed, type QualityContext } from './context.ts';
import { readYaml } from './read-yaml.ts';

const TYPE = 'brief';

export async function sealSuite(context: QualityContext, path: string): Promise<void> {
  const draft = readYaml(path, draftSchema);
  const { id, name, job, settings } = draft.value;
  const problems: Problem[] = [];
  const jobs = methodologyFiles<QualityMethodology>(context.dataset, 'quality').flatMap(({ value }) =>
    Object.keys(value.jobs),
  );
  if (!jobs.includes(job))
    problems.push(
      problemAt(draft, ['job'], `${shown(job)} is no job of a quality methodology. ${suggestion(job, jobs)}`),
    );

  const pieces: Buffer[] = [];
  const hashed = (piece: Buffer): string => (pieces.push(piece), sha256(piece));
  const tasks = draft.value.tasks.map(({ prompt, checks, assets, release, ...task }, index): SuiteTask => {
    const files = assets.flatMap((asset, at) => {
      const bytes = looseFile(dirname(path), asset)?.bytes;
      if (bytes) return [[asset, hashed(bytes)]];
      problems.push(
        problemAt(
          draft,
          ['tasks', index, 'assets', at],
          `There is no file ${shown(join(dirname(path), asset))}. Give its path from this file's folder.`,
        ),
      );
      return [];
    });
    return {
      ...task,
      prompt_sha256: hashed(Buffer.from(prompt)),
      checks_sha256: checks.length === 0 ? null : hashed(Buffer.from(canonicalJson(checks))),
      assets: Object.fromEntries(files),
      ...(release && { released: { prompt, checks } }),
    };
  });

  const suite: Suite = { name, job, settings, date: context.date, tasks };
  const taken = qualityEvidenceIn(context.dataset).files.find((file) => file.id === id);
  if (taken && digestOf(taken.entry.value) !== digestOf({ ...suite, id, date: taken.date }))
    problems.push(
      problemAt(
        draft,
        ['id'],
        `${taken.entry.path} has the id ${shown(id)}, with other content. A suite never changes: give this one a new id.`,
      ),
    );
  if (problems.length > 0) throw new DatasetError(problems);

  for (const piece of pieces) keepPrivately(context.root, piece, TYPE);
  const hidden = tasks.filter(({ released }) => !released).length;
  if (hidden > 0 && isExposed(context, path))
    context.remark(
      `${path} holds private prompts, and git would commit it. Move it and its assets to ${PRIVATE}/.`,
    );
  if (taken) return context.print(`${id} is sealed already, with the same content.`);
  const sealed = await addEvidence(context, 'suites', id, suite);
  context.print(
    `Sealed ${counted(tasks.length, 'task')} in ${pathOf('suites', sealed)}. ${counted(hidden, 'prompt stays', 'prompts stay')} in ${PRIVATE}/: back that folder up.`,
  );
}

function reveal({ root }: QualityContext, task: SuiteTask, hash: string, what: string): Buffer {
  const path = privateOutputPath({ sha256: hash, type: TYPE });
  const file = looseFile(root, path);
  if (file?.bytes && file.sha256 === hash) return file.bytes;
  throw new UserError(
    `The task ${task.id} has ${what}, and ${path} is ${file ? 'altered' : 'not here'}. Copy ${PRIVATE}/ from the lab's backup, or run "ledgerboard quality suite" on the suite's file again.`,
  );
}

export function promptOf(context: QualityContext, task: SuiteTask): string {
  return task.released?.prompt ?? reveal(context, task, task.prompt_sha256, 'a private prompt').toString();
}

export function checksOf(context: QualityContext, task: SuiteTask): PageCheck[] {
  if (task.released || task.checks_sha256 === null) return task.released?.checks ?? [];
  return checksSchema.parse(
    JSON.parse(reveal(context, task, task.checks_sha256, 'hidden checks').toString()),
  );
}

export function assetsOf(context: QualityContext, task: SuiteTask | undefined): Map<string, Buffer> {
  return new Map(
    Object.entries(task?.assets ?? {}).map(([name, hash]) => [
      name,
      reveal(context, task!, hash, `the asset ${name}`),
    ]),
  );
}
