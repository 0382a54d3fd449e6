/** The YAML files of an import. Each is new: none takes the name of a file that is there. */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { methodologyKey } from '../../../../core/dataset/schema/methodology-base.ts';
import { scaffoldFiles } from '../../../../core/init/scaffold.ts';
import type { Method } from '../../../../core/method.ts';
import { titleOf, type NewMethodology } from './methodology.ts';
import type { Plan } from './plan.ts';

/** Small enough for an editor to open, and far below the limit on a YAML file. */
const ITEMS_PER_FILE = 500;

export interface Staged {
  /** The methodology and the tasks. */
  lab: string[];
  tools: string[];
  reports: string[];
}

export function stageDocuments(plan: Plan, job: string, root: string, stage: string): Staged {
  const write = (path: string, value: unknown): string => writeIn(stage, path, yamlOf(value));
  // Padded, because of two figures with one date the later file by name wins.
  const writeNumbered = (folder: string, value: unknown): string => {
    for (let number = 1; ; number++) {
      const path = `${folder}/${job}-${String(number).padStart(4, '0')}.yaml`;
      if (![root, stage].some((base) => existsSync(join(base, path)))) return write(path, value);
    }
  };
  const { methodology, tools, tasks, category, reports } = plan;
  return {
    lab: [
      ...(methodology
        ? [
            writeIn(
              stage,
              `lab/methodologies/${methodologyKey(methodology)}.yaml`,
              methodologyText(methodology),
            ),
          ]
        : []),
      ...inParts(tasks).map((part) => writeNumbered('lab/benchmarks', { tasks: part })),
    ],
    tools: tools.added.map(({ id, name }) =>
      write(`data/tools/${id}.yaml`, { name, imported_as: name, categories: [category] }),
    ),
    reports: reports.flatMap((report) =>
      inParts(report.figures).map((figures) => writeNumbered('data/reported', { ...report, figures })),
    ),
  };
}

export async function stageScaffold(
  root: string,
  stage: string,
  methods: readonly Method[],
): Promise<string[]> {
  return [...(await scaffoldFiles(root, methods))].map(([path, text]) => writeIn(stage, path, text));
}

export function stageConfig(job: string, stage: string): string {
  const text = `${yamlOf({ title: `${titleOf(job)} leaderboard` })}# Put the site's own address here before you publish it.\nurl: https://example.org\n`;
  return writeIn(stage, 'ledgerboard.yaml', text);
}

/** Whether an import of `job` gives a methodology or a file of tasks this path. */
export function isLabFileOf(job: string, path: string): boolean {
  const [, name] = /^lab\/(?:methodologies|benchmarks)\/(.+)-(?:1\.0|\d{4,})\.yaml$/.exec(path) ?? [];
  return name === job || name === job.slice(0, 100);
}

const TIES_COMMENT = `# Ours, not the source's: one tool is above another when its lead exceeds their margin on the same tasks.
# The lab method's source has \`ties: overlap\`, by which its whole 90% interval must be higher.
`;

function methodologyText(methodology: NewMethodology): string {
  return yamlOf(methodology).replace(/^(?=ties:)/m, TIES_COMMENT);
}

function yamlOf(value: unknown): string {
  // Quoted text comes back exactly as it was, which the hash of a prompt depends on.
  return stringify(value, {
    aliasDuplicateObjects: false,
    lineWidth: 0,
    blockQuote: false,
    doubleQuotedAsJSON: true,
  });
}

function writeIn(stage: string, path: string, text: string): string {
  mkdirSync(dirname(join(stage, path)), { recursive: true });
  writeFileSync(join(stage, path), text);
  return path;
}

function inParts<T>(items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / ITEMS_PER_FILE) }, (_, part) =>
    items.slice(part * ITEMS_PER_FILE, (part + 1) * ITEMS_PER_FILE),
  );
}
