/** Which standing of the earlier board each one of the later board continues. */
import { group } from 'd3-array';
import { groupOf, type Standing } from '../../board/standing.ts';
import type { JobRecord } from '../records/record.ts';
import type { StateComparison } from './comparison.ts';
import type { LabelledStanding, MethodCauses, StandingPair } from './findings.ts';

export function pairsOf(
  before: JobRecord | undefined,
  after: JobRecord,
  { ofStanding, lineageOf = () => undefined }: MethodCauses,
  { formerId }: StateComparison,
): StandingPair[] {
  const entriesOf = (record: JobRecord | undefined): LabelledStanding[] =>
    record?.standings.map((standing) => ({ standing, label: record.tools[standing.tool]! })) ?? [];
  const [earlier, later] = [entriesOf(before), entriesOf(after)];
  const ofTool = group(earlier, ({ standing }) => standing.tool);
  const groupsNow = new Set(later.map(({ standing }) => groupOf(standing)));

  const isRegrouped = (was: Standing, is: Standing): boolean =>
    !groupsNow.has(groupOf(was)) && lineageOf(is) !== undefined && lineageOf(was) === lineageOf(is);
  const pair = (was: LabelledStanding | undefined, is: LabelledStanding | undefined): StandingPair => {
    const { standing } = (is ?? was)!;
    const { tool } = standing;
    return { tool, group: groupOf(standing), before: was, after: is, ...ofStanding(tool, was, is) };
  };

  const staying = later.map((entry) => {
    const own = ofTool.get(formerId(entry.standing.tool)) ?? [];
    const was =
      own.find(({ standing }) => groupOf(standing) === groupOf(entry.standing)) ??
      own.find(({ standing }) => isRegrouped(standing, entry.standing));
    return pair(was, entry);
  });
  const matched = new Set(staying.map((one) => one.before));
  const gone = earlier.filter((entry) => !matched.has(entry)).map((entry) => pair(entry, undefined));

  // A tool without results waits outside the groups. It neither joins nor leaves the board by giving up that row.
  const remaining = new Set(
    later.map(({ standing }) => formerId(standing.tool)).filter((id) => ofTool.has(id)),
  );
  const isWaitingRow = ({ tool, group, before: was, after: is }: StandingPair): boolean =>
    group === undefined && !(was && is) && remaining.has(formerId(tool));
  return [...staying, ...gone].filter((one) => !isWaitingRow(one));
}
