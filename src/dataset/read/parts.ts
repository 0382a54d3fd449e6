/** Finds each kind of file in a scan and reads it against its schema. */
import type { Dataset, ToolEntries } from '../dataset.ts';
import { readMethodEvidence } from '../methods.ts';
import { shown, type Problem } from '../problem.ts';
import { programSchema } from '../schema/affiliate.ts';
import { configSchema } from '../schema/config.ts';
import { correctionSchema } from '../schema/correction.ts';
import { factSchema } from '../schema/fact.ts';
import { id } from '../schema/fields.ts';
import { mediaListPath, mediaListSchema } from '../schema/media.ts';
import { reportSchema } from '../schema/reported.ts';
import { reviewSchema } from '../schema/review.ts';
import { taskSchema } from '../schema/task.ts';
import { toolSchema } from '../schema/tool.ts';
import { WATCHED_PAGES, watchedPagesSchema } from '../schema/watched-pages.ts';
import { parseJson, parseYaml, validate, validateList, type Parsed } from './document.ts';
import type { Entry } from './entry.ts';
import { filesOfKind, stem, YAML } from './files-of-kind.ts';
import { readJsonLines } from './json-lines.ts';
import { readMethodology } from './methodology.ts';
import { readProse } from './prose.ts';
import { readRuns } from './runs.ts';
import type { Scan, ScannedFile } from './scan.ts';

/** All that passed its schema. Nothing is known yet about how the parts fit together. */
export type Parts = Omit<Dataset, 'config'> & Partial<Pick<Dataset, 'config'>>;

export async function readParts(scan: Scan, problems: Problem[]): Promise<Parts> {
  const yaml = (file: ScannedFile | undefined): Parsed | undefined => file && parseYaml(file, problems);
  const json = (file: ScannedFile | undefined): Parsed | undefined => file && parseJson(file, problems);
  const within = (folder: string, endings: string[]): ScannedFile[] =>
    filesOfKind(scan, folder, endings, problems);
  const byTool = <T>(files: ScannedFile[], read: (file: ScannedFile) => Entry<T>[]): ToolEntries<T>[] =>
    files.map((file) => ({ tool: stem(file), path: file.path, entries: read(file) }));

  return {
    scan,
    config: validate(yaml(scan.files.get('ledgerboard.yaml')), configSchema, problems),
    methodologies: within('lab/methodologies', YAML).flatMap(
      (file) => readMethodology(yaml(file), problems) ?? [],
    ),
    tasks: within('lab/benchmarks', YAML).flatMap((file) =>
      validateList(yaml(file), 'tasks', taskSchema, problems),
    ),
    tools: within('data/tools', YAML).flatMap((file) => {
      const tool = validate(yaml(file), toolSchema, problems);
      return tool ? [{ ...tool, id: toolId(file, problems) }] : [];
    }),
    reports: within('data/reported', YAML).flatMap(
      (file) => validate(yaml(file), reportSchema, problems) ?? [],
    ),
    runs: readRuns(scan, problems).map((run) => ({
      ...run,
      media: validate(json(scan.files.get(mediaListPath(run.id))), mediaListSchema, problems),
    })),
    facts: byTool(within('data/facts', YAML), (file) =>
      validateList(yaml(file), 'facts', factSchema, problems),
    ),
    reviews: byTool(within('data/reviews', ['.jsonl']), (file) =>
      readJsonLines(file, reviewSchema, problems),
    ),
    programs: validateList(
      yaml(scan.files.get('data/affiliate_programs.yaml')),
      'programs',
      programSchema,
      problems,
    ),
    ...readMethodEvidence(scan, problems),
    corrections: readCorrections(scan, problems),
    watched: validate(json(scan.files.get(WATCHED_PAGES)), watchedPagesSchema, problems),
    prose: await readProse(scan, problems),
  };
}

export function readCorrections(scan: Scan, problems: Problem[]): Dataset['corrections'] {
  return filesOfKind(scan, 'data/corrections', YAML, problems).flatMap((file) => {
    const entry = validate(parseYaml(file, problems), correctionSchema, problems);
    return entry ? [{ ...entry, value: { id: stem(file), ...entry.value } }] : [];
  });
}

function toolId(file: ScannedFile, problems: Problem[]): string {
  const name = stem(file);
  const [issue] = id.safeParse(name).error?.issues ?? [];
  if (issue) {
    const message = `The file's name, ${shown(name)}, must be ${issue.message}. Rename the file.`;
    problems.push({ path: file.path, line: 1, message });
  }
  return name;
}
