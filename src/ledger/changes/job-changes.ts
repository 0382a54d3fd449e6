import { own } from '../../dataset/own.ts';
import { listed } from '../../dataset/wording.ts';
import type { AnyStanding } from '../../scoring/boards.ts';
import { groupOf, roundScore } from '../../scoring/standing.ts';
import { forDisplay, roundFields } from '../../stats/round-once.ts';
import type { Change } from '../edition.ts';
import type { AnyJobRecord } from '../records/job.ts';
import { keyOf } from '../records/record.ts';
import { correctionCause, differ, ENGINE, type Cause, type Comparison } from './comparison.ts';
import { evidenceCauses } from './evidence-causes.ts';
import type { Entry, Finding, JobCauses, MethodCauses, Pair } from './findings.ts';
import { labCauses } from './lab-causes.ts';
import { moveOf, nameOfPair, pushersAmong } from './rivals.ts';
import { detailsOf, headlineOf, sentence } from './sentences.ts';

export interface FoundChange extends Change {
  /** Nothing states why it happened, so it cannot be published. */
  lacksReason: boolean;
}

/** One change for each standing that moved. Where none did, one for the job. */
export function jobChanges(
  before: AnyJobRecord | undefined,
  after: AnyJobRecord | undefined,
  comparison: Comparison,
): FoundChange[] {
  if (before && after && before.method !== after.method)
    return [...jobChanges(before, undefined, comparison), ...jobChanges(undefined, after, comparison)];
  const { job, name } = (after ?? before)!;
  const shared = jobCausesOf(before, after, comparison);
  const reasons = comparison.newCorrections
    .filter(({ jobs, engine }) => engine || jobs.includes(job))
    .map(correctionCause);
  const changeOf = (headline: string, { causes, needsReason }: Finding, pair?: Pair): FoundChange => {
    const all = needsReason ? [...causes, ...reasons] : causes;
    const [from, to] = [pair?.before?.standing, pair?.after?.standing];
    return {
      record: keyOf.job(job),
      subject: name,
      tool: pair?.tool ?? null,
      ...(pair?.group !== undefined && { group: pair.group }),
      causes: [...new Set(all.map(({ kind }) => kind))],
      text: sentence(headline, all, detailsOf(forDisplay(from), forDisplay(to))),
      from: figuresOf(pair?.before, before),
      to: figuresOf(pair?.after, after),
      lacksReason: needsReason && reasons.length === 0,
    };
  };
  if (after === undefined)
    return [changeOf('This job was retired', { causes: shared.methodology, needsReason: false })];

  const method =
    after.method === 'lab'
      ? labCauses(before as typeof after | undefined, after, shared, comparison)
      : evidenceCauses(after, shared, comparison);
  const pairs = pairsOf(before, after, method, comparison).filter(
    (pair) => before !== undefined || pair.after?.standing.score !== null,
  );
  const pushersOf = pushersAmong(pairs);
  const rated = method.ratedBy(pairs);
  const changes = pairs.flatMap((pair) => {
    const [from, to] = [pair.before?.standing, pair.after?.standing];
    const differs = (...fields: (keyof AnyStanding)[]): boolean => !from || !to || differ(from, to, fields);
    if (pair.causes.length === 0 && !differs('rank', 'confidence', 'status', 'freshness')) return [];
    const hasNewConfidence = differs('confidence') && !differs('freshness', 'status');
    const raters = hasNewConfidence && !rated.includes(pair) ? rated : [];
    const causes = [...pair.causes, ...moveOf([...pushersOf(pair), ...raters])];
    const finding = causes.length > 0 ? { ...pair, causes } : lastResort(shared);
    return [
      changeOf(
        `${nameOfPair(pair)}${whereOf(pair, before, after)} ${headlineOf(forDisplay(from), forDisplay(to))}`,
        finding,
        pair,
      ),
    ];
  });
  if (before === undefined)
    return [changeOf('First published', { causes: shared.methodology, needsReason: false }), ...changes];
  return changes.length > 0 ? changes : [changeOf('No standing moved', method.ofRest())];
}

/** A tool may stand in several groups of one board, so a change names its own. */
function whereOf({ group }: Pair, ...records: (AnyJobRecord | undefined)[]): string {
  const groups = records.flatMap((record) => (record && record.method !== 'lab' ? record.groups : []));
  const name = groups.findLast(({ id }) => id === group)?.name;
  return name === undefined ? '' : ` (${name})`;
}

function figuresOf(entry: Entry | undefined, record: AnyJobRecord | undefined): Change['from'] {
  if (entry === undefined) return null;
  const { tool, score, rank, freshness } = forDisplay(entry.standing);
  const basis =
    record?.method === 'lab'
      ? (own(record.evidence, tool)?.prompts_sha256.slice(0, 12) ?? 'untested')
      : (groupOf(entry.standing) ?? record?.method);
  return roundFields(
    { score, rank, freshness, basis: `${record?.methodology} ${basis}` },
    { score: roundScore },
  );
}

function jobCausesOf(
  before: AnyJobRecord | undefined,
  after: AnyJobRecord | undefined,
  { differingIn, newCorrections }: Comparison,
): JobCauses {
  const { job, methodology } = (after ?? before)!;
  const isEdited = differingIn('methodologies').some(({ name }) => name === methodology);
  const tasks = differingIn(`tasks/${job}`);
  const taskCauses = (verb: string, isNew: boolean): Cause[] => {
    const names = tasks.filter((task) => task.isNew === isNew).map(({ name }) => name);
    return names.length === 0
      ? []
      : [{ kind: 'tasks', text: `${verb} ${names.length === 1 ? 'task' : 'tasks'} ${listed(names, 3)}` }];
  };
  const text = after ? `methodology ${methodology}` : `the methodology after ${methodology}`;
  return {
    methodology:
      isEdited || before?.methodology !== after?.methodology ? [{ kind: 'methodology', text }] : [],
    hasNewWindow: before?.retest_days !== after?.retest_days,
    addedTasks: taskCauses('new', true),
    editedTasks: taskCauses('edited', false),
    corrections: newCorrections
      .filter(({ id }) => after?.corrections.some((notice) => notice.id === id))
      .map(correctionCause),
  };
}

function pairsOf(
  before: AnyJobRecord | undefined,
  after: AnyJobRecord,
  { ofStanding }: MethodCauses,
  { formerId }: Comparison,
): Pair[] {
  const entriesOf = (record: AnyJobRecord | undefined): Entry[] =>
    record?.standings.map((standing) => ({ standing, label: record.tools[standing.tool]! })) ?? [];
  const pair = (was: Entry | undefined, is: Entry | undefined): Pair => {
    const { standing } = (is ?? was)!;
    const { tool } = standing;
    return { tool, group: groupOf(standing), before: was, after: is, ...ofStanding(tool, was, is) };
  };
  const earlier = new Map(
    entriesOf(before).map((entry) => [`${entry.standing.tool} ${groupOf(entry.standing)}`, entry]),
  );
  const staying = entriesOf(after).map((entry) =>
    pair(earlier.get(`${formerId(entry.standing.tool)} ${groupOf(entry.standing)}`), entry),
  );
  const matched = new Set(staying.map(({ before }) => before));
  const gone = [...earlier.values()].filter((entry) => !matched.has(entry));
  return [...staying, ...gone.map((entry) => pair(entry, undefined))];
}

/** For a rank or confidence that neither the tool nor a rival has moved. */
function lastResort({ methodology, editedTasks }: JobCauses): Finding {
  if (methodology.length > 0) return { causes: methodology, needsReason: false };
  return { causes: editedTasks.length > 0 ? editedTasks : [ENGINE], needsReason: true };
}
