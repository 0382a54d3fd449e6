/** A tool's ids say which evidence is its own. When an id passes between published tools, its evidence does too. */
import { listed } from '../../../base/wording.ts';
import type { ToolRecord } from '../records/record.ts';
import { correctionCause, type Cause, type StateComparison } from './comparison.ts';

export interface Merger {
  /** With the corrections that say why. */
  causes: Cause[];
  lacksReason: boolean;
}

/** By the id, in either state, of each tool that was merged or split. One that was only renamed is not among them. */
export function mergersIn(comparison: StateComparison): Map<string, Merger> {
  const [earlier, later] = [comparison.before, comparison.after].map(({ records }) =>
    comparison.changed.flatMap((key) =>
      key.startsWith('tools/') ? ((records.get(key)?.read() as ToolRecord | undefined) ?? []) : [],
    ),
  ) as [ToolRecord[], ToolRecord[]];
  const sourcesOf = ownersAmong(earlier);
  const heirsOf = ownersAmong(later);

  const mergers = new Map<string, Merger>();
  const note = (tool: ToolRecord, words: string, others: ToolRecord[], involved: ToolRecord[]): void => {
    const ids = involved.flatMap(idsOf);
    const boards = involved.flatMap(({ standings }) => standings.map(({ job }) => job));
    const reasons = comparison.newCorrections.filter(
      ({ tools, jobs }) => tools.some((id) => ids.includes(id)) || jobs.some((job) => boards.includes(job)),
    );
    if (others.length === 0) return;
    const cause: Cause = {
      kind: 'merger',
      text: `${words} ${listed(
        others.map(({ name }) => name),
        3,
      )}`,
    };
    mergers.set(tool.id, {
      causes: [cause, ...(mergers.get(tool.id)?.causes ?? []), ...reasons.map(correctionCause)],
      lacksReason: reasons.length === 0,
    });
  };
  const apartFrom = (id: string, tools: ToolRecord[]): ToolRecord[] => tools.filter((tool) => tool.id !== id);

  for (const tool of later) {
    const sources = sourcesOf(tool);
    const splits = sources.filter((source) => heirsOf(source).length > 1);
    if (sources.length < 2 && splits.length === 0) continue;
    const involved = [tool, ...sources];
    const others = apartFrom(comparison.formerId(tool.id), sources);
    const whole = others.filter((source) => !splits.includes(source));
    note(tool, 'merged with', whole, involved);
    for (const source of whole) note(source, 'merged into', [tool], involved);
    const givers = apartFrom(tool.id, splits);
    note(tool, 'took over evidence of', givers, involved);
    for (const source of givers) note(source, 'gave up evidence to', [tool], involved);
  }
  return mergers;
}

function idsOf({ id, former_ids }: ToolRecord): string[] {
  return [id, ...former_ids];
}

/** Gives those of `tools` that hold any id of a tool. */
function ownersAmong(tools: readonly ToolRecord[]): (tool: ToolRecord) => ToolRecord[] {
  const owners = new Map(tools.flatMap((tool) => idsOf(tool).map((id) => [id, tool] as const)));
  return (tool) => [...new Set(idsOf(tool).flatMap((id) => owners.get(id) ?? []))];
}
