import { DatasetError, shown, UserError } from '../../../../base/problem.ts';
import { jobsInForce } from '../../../../core/board/versions.ts';
import { methodologyFiles } from '../../../../core/dataset/of-method.ts';
import { PRIVATE } from '../../../../core/dataset/private-folder.ts';
import { problemAt } from '../../../../core/dataset/read/entry.ts';
import { apiFaults } from '../../../../core/dataset/schema/api.ts';
import { maskerOf } from '../../../../services/masking/mask.ts';
import { namesOfTools } from '../../../../services/masking/names.ts';
import { judgeSchema } from '../../evidence/judgment.ts';
import type { QualityMethodology } from '../../evidence/methodology.ts';
import { isExposed, type QualityContext } from '../context.ts';
import { readYaml } from '../read-yaml.ts';
import { heuristicJudge } from './heuristic.ts';
import type { Judge } from './judge.ts';

/** The judge that a file describes, or the heuristic judge if no file is given. */
export async function openJudge(context: QualityContext, path: string | undefined): Promise<Judge> {
  if (path === undefined) return heuristicJudge;
  const file = readYaml(path, judgeSchema);
  const problems = [...apiFaults(file.value.api)].map(([field, message]) =>
    problemAt(file, ['api', field], message),
  );
  if (problems.length > 0) throw new DatasetError(problems);
  if (file.value.instructions !== undefined && isExposed(context, path))
    context.remark(`${path} holds private instructions, and git would commit it. Move it to ${PRIVATE}/.`);
  const [{ cachedModel }, { modelJudge }] = await Promise.all([
    import('../cached-model.ts'),
    import('./model-judge.ts'),
  ]);
  const makers = context.records.runs.flatMap(({ model, harness }) => [model ?? [], harness ?? []].flat());
  const mask = maskerOf(namesOfTools(context.dataset.tools, makers));
  return modelJudge(file.value, await cachedModel(context, file.value.api), mask);
}

export function methodologyOf({ dataset, date }: QualityContext, job: string): QualityMethodology {
  const versions = methodologyFiles<QualityMethodology>(dataset, 'quality')
    .map(({ value }) => value)
    .sort((a, b) => Date.parse(a.effective) - Date.parse(b.effective));
  const found = jobsInForce(versions, date).find(({ id }) => id === job);
  if (!found) throw new UserError(`No methodology in force today has the job ${shown(job)}.`);
  return found.methodology;
}
