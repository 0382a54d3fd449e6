/** What the dataset already holds, as far as an import is concerned. */
import { greatest } from 'd3-array';
import { shown, UsageError } from '../../../../base/problem.ts';
import { presentToolIds, type ToolEntry } from '../../../../core/dataset/parts.ts';
import type { Methodology } from '../../../../core/dataset/schema/methodology-base.ts';
import type { LabDataset, Run } from '../../evidence/files.ts';
import type { LabMethodology } from '../../evidence/schema/methodology.ts';
import type { Report } from '../../evidence/schema/reported.ts';
import type { RecordedSetup } from '../../evidence/schema/setup.ts';
import type { Task } from '../../evidence/schema/task.ts';

export interface Target {
  job: string;
  /** The newest version that has the job. Absent for a new job. */
  methodology: LabMethodology | undefined;
  methodologies: Methodology[];
  tools: ToolEntry[];
  tasks: Task[];
  /** Each under its tool's present id. */
  runs: (Run & { tool: string })[];
  reports: Report[];
  /** Of the runs and reports of every job. */
  setups: { tool: string; setup: RecordedSetup; isOfJob: boolean }[];
}

/** Without a dataset, an empty one. */
export function targetOf(dataset: LabDataset | undefined, job: string): Target {
  const { tools = [], tasks = [], runs = [], reports = [], methodologies = [] } = dataset ?? {};
  const present = presentToolIds(tools);
  const versions = methodologies.map(({ value }) => value);
  const methodology = greatest(
    versions.filter(({ jobs }) => Object.hasOwn(jobs, job)),
    ({ effective }) => effective,
  );
  if (methodology && methodology.method !== 'lab')
    throw new UsageError(
      `${shown(job)} is scored by the ${methodology.method} method, which reads no imported runs. Choose another --job.`,
    );
  const ofJob = new Set(tasks.flatMap(({ value }) => (value.jobs.includes(job) ? value.id : [])));
  return {
    job,
    methodology: methodology as LabMethodology | undefined,
    methodologies: versions,
    tools,
    tasks: tasks.map(({ value }) => value),
    runs: runs.map((run) => ({ ...run, tool: present.get(run.manifest.value.tool)! })),
    reports: reports
      .filter(({ value }) => value.job === job)
      .map(({ value }) => ({
        ...value,
        figures: value.figures.map((figure) => ({ ...figure, tool: present.get(figure.tool)! })),
      })),
    setups: [
      ...reports.flatMap(({ value }) =>
        Object.entries(value.setups ?? {}).flatMap(([tool, setup]) =>
          present.has(tool) ? { tool: present.get(tool)!, setup, isOfJob: value.job === job } : [],
        ),
      ),
      ...runs.flatMap(
        ({
          manifest: {
            value: { tool, setup, prompts },
          },
        }) =>
          setup
            ? {
                tool: present.get(tool)!,
                setup,
                isOfJob: Object.keys(prompts).some((task) => ofJob.has(task)),
              }
            : [],
      ),
    ],
  };
}
