import { digestOf } from '../../../../base/digest.ts';
import type { Api } from '../../../../core/dataset/schema/api.ts';
import { Journal } from '../../../../services/llm/journal.ts';
import type { RunPlan, Trial } from '../plan.ts';

/** The journal is keyed by settings and each entry by prompt, since a change to either gives other answers. */
export function journalOf({ scan, tool, job, plan }: RunPlan, api: Api): Journal<Trial> {
  const settings = { ...api, key_env: undefined, concurrency: undefined, timeout: undefined, plan };
  const name = `${tool.id}-${job}-${digestOf(settings).slice(0, 8)}`;
  return new Journal(scan.root, name, ({ task, repetition }) => {
    const asked = digestOf([task.prompt, task.inputs.map((path) => scan.files.get(path)?.sha256)]);
    return `${repetition}-${task.id}-${asked.slice(0, 12)}`;
  });
}
