/** The context of every `radar` command: a checked dataset, and today's date. */
import { compareText } from '../../../base/collections.ts';
import type { Day } from '../../../base/day.ts';
import { UsageError } from '../../../base/problem.ts';
import { jobsInForce } from '../../../core/board/versions.ts';
import { findTool, type Dataset } from '../../../core/dataset/dataset.ts';
import { loadFolder } from '../../../core/dataset/load.ts';
import { methodologyFiles } from '../../../core/dataset/of-method.ts';
import { presentToolIds, type ToolEntry } from '../../../core/dataset/parts.ts';
import type { Method } from '../../../core/method.ts';
import { radarEvidenceIn } from '../evidence/files.ts';
import { gatheringSchema, type CollectionSettings, type ToolSources } from '../evidence/gathering.ts';
import type { RadarMethodology } from '../evidence/methodology.ts';
import type { SignalSource } from '../evidence/source.ts';

/** What a command did, and what it could not do. Any failure makes its exit code 1. */
export interface CommandResult {
  lines: string[];
  failures: string[];
}

export class RadarContext {
  readonly dataset: Dataset;
  readonly today: Day;
  /** Oldest first. */
  readonly versions: RadarMethodology[];
  readonly gathering: CollectionSettings;
  readonly #ids: Map<string, string>;

  constructor(dataset: Dataset, today: Day) {
    this.dataset = dataset;
    this.today = today;
    this.versions = methodologyFiles<RadarMethodology>(dataset, 'radar')
      .map(({ value }) => value)
      .sort((a, b) => compareText(a.effective, b.effective));
    this.gathering = radarEvidenceIn(dataset).gathering?.value ?? gatheringSchema.parse({});
    this.#ids = presentToolIds(dataset.tools);
  }

  isTool(spelled: string, { id }: ToolEntry): boolean {
    return this.#ids.get(spelled) === id;
  }

  /** The versions in force that have the tool on a board. */
  radarsOf({ value }: ToolEntry): RadarMethodology[] {
    const jobs = value.status === 'discontinued' ? [] : jobsInForce(this.versions, this.today);
    return [
      ...new Set(jobs.flatMap((one) => (value.categories.includes(one.job.category) ? one.methodology : []))),
    ];
  }

  sourcesOf(tool: ToolEntry): SignalSource[] {
    const all = this.radarsOf(tool).flatMap(({ sources }) => sources);
    // Where two radars share a source, the wider window serves both.
    const byWindow = all.toSorted((a, b) => a.window_days - b.window_days);
    return [...new Map([...all, ...byWindow].map((source) => [source.id, source])).values()];
  }

  configuredSources(tool: ToolEntry): ToolSources {
    const found = Object.entries(this.gathering.tools).find(([id]) => this.isTool(id, tool));
    return found?.[1] ?? { pages: [] };
  }

  /** The tools with these names, or every tool on a radar if none is given. */
  tools(typed: readonly string[]): ToolEntry[] {
    if (typed.length === 0) return this.dataset.tools.filter((tool) => this.radarsOf(tool).length > 0);
    return [...new Set(typed.map((name) => findTool(this.dataset, name)))].map((tool) => {
      if (this.radarsOf(tool).length > 0) return tool;
      throw new UsageError(
        `${tool.id} is on no radar. It must be in the category of a radar's job, and not discontinued.`,
      );
    });
  }
}

export async function loadContext(
  root: string,
  methods: readonly Method[],
  today: Day,
): Promise<RadarContext> {
  const context = new RadarContext(await loadFolder(root, methods, today), today);
  if (jobsInForce(context.versions, today).length > 0) return context;
  throw new UsageError(
    'No methodology in force has "method: radar". "ledgerboard init DIR --template radar" shows one.',
  );
}
