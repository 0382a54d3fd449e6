import { counted, listed, oneDecimal } from '../../../base/wording.ts';
import type { LabRecord } from '../ledger/job-record.ts';
import type { ScoredStanding } from '../scoring/published.ts';

/** Who leads a job, and whether the lead is real. */
export function answerOf(record: LabRecord): string {
  const scored = record.standings.filter((standing) => standing.status !== 'NOT_YET_TESTED');
  const ranked = scored.filter(({ rank }) => rank !== null);
  const [first] = ranked;
  if (first === undefined) {
    if (scored.length === 0 && record.reported.length > 0)
      return 'This job has only reported figures. They were not reproduced, so no tool is ranked.';
    if (scored.length === 0) return 'No tool has a score for this job yet.';
    const haveExpired = scored.every(({ freshness }) => freshness === 'EXPIRED');
    return `No tool is ranked: ${haveExpired ? 'every result has expired' : 'none has enough current evidence'}.`;
  }
  const leaders = ranked.filter(({ tool }) => record.leaders.includes(tool));
  const stale = leaders.filter(({ freshness }) => freshness !== 'FRESH').map(({ tool }) => tool);
  const caveat =
    stale.length === 0
      ? ''
      : ` The ${stale.length === 1 ? 'result' : 'results'} for ${namesOf(stale, record)} may be outdated.`;
  return leadOf(first, ranked, record) + caveat;
}

function leadOf(first: ScoredStanding, ranked: ScoredStanding[], record: LabRecord): string {
  const name = namesOf([first.tool], record);
  const score = oneDecimal(first.score);
  const tied = ranked.filter(({ rank }) => rank === 1).map(({ tool }) => tool);
  if (ranked.length === 1) return `${name} is the only ranked tool, with ${score}.`;
  if (tied.length > 1) {
    const who =
      tied.length === ranked.length && tied.length > 4
        ? `All ${counted(tied.length, 'ranked tool')}`
        : namesOf(tied, record);
    return `${who} share first place: the evidence cannot tell them apart.`;
  }
  if (record.leaders.length > 1) {
    return `${name} ranks first with ${score}, but is not ahead on the dimensions that all ranked tools share, so no tool leads alone.`;
  }
  const close = first.indistinguishable_from ?? [];
  if (close.length > 0)
    return `${name} leads with ${score}, though it cannot be told from ${namesOf(close, record)}.`;
  return `${name} leads with ${score}, clear of every other ranked tool.`;
}

function namesOf(tools: readonly string[], record: LabRecord): string {
  return listed(
    tools.map((tool) => record.tools[tool]!.name),
    3,
  );
}
