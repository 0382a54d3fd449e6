/** Starts drafts: by the researcher, as a form for a person, or from the approved evaluation. */
import { daysBetween } from '../../../../base/day.ts';
import { UsageError } from '../../../../base/problem.ts';
import { listed } from '../../../../base/wording.ts';
import type { ToolEntry } from '../../../../core/dataset/parts.ts';
import { methodologyKey } from '../../../../core/dataset/schema/methodology-base.ts';
import { retestDays, type RadarMethodology } from '../../evidence/methodology.ts';
import type { Desk, Outcome } from '../desk.ts';
import {
  approvedOf,
  blankForm,
  draftFileOf,
  withOpenConditions,
  withoutApproval,
  writeDraft,
  type DraftOptions,
  type Subject,
} from './draft-file.ts';

export async function draft(desk: Desk, typed: readonly string[], options: DraftOptions): Promise<Outcome> {
  const byHand = options.author !== undefined || options.revise;
  if (byHand && typed.length === 0) throw new UsageError('Name the tools to draft.');
  const outcome: Outcome = { lines: [], failures: [] };
  const subjects = desk.tools(typed).flatMap((tool): Subject[] => {
    const methodology = methodologyOf(desk, tool, options.methodology, typed.length > 0);
    if (!methodology || (typed.length === 0 && !isDue(desk, { tool, methodology }))) return [];
    const waiting = options.replace ? undefined : draftFileOf(desk, tool);
    if (!waiting) return [{ tool, methodology }];
    const note = `${tool.id}: ${waiting.path} awaits review, and was left as it is. --replace starts again.`;
    outcome[typed.length === 0 ? 'lines' : 'failures'].push(note);
    return [];
  });
  if (byHand) for (const subject of subjects) startByHand(desk, subject, options, outcome);
  else if (subjects.length > 0) {
    const { startByModel } = await import('./by-model.ts');
    await startByModel(desk, subjects, options, typed.length > 0, outcome);
  }
  if (outcome.lines.length + outcome.failures.length === 0)
    outcome.lines.push('Every tool has a fresh evaluation. Name one to draft it again.');
  return outcome;
}

function methodologyOf(
  desk: Desk,
  tool: ToolEntry,
  id: string | undefined,
  isNamed: boolean,
): RadarMethodology | undefined {
  const radars = desk.radarsOf(tool);
  const [only, other] = radars.filter((radar) => radar.id === (id ?? radar.id));
  if (other || (!only && isNamed))
    throw new UsageError(
      `${tool.id} is on ${listed(radars.map(({ id }) => id))}. Say which with --methodology.`,
    );
  return only;
}

function isDue(desk: Desk, { tool, methodology }: Subject): boolean {
  const date = approvedOf(desk, tool, methodology)?.value.date;
  return Object.values(methodology.jobs)
    .filter(({ category }) => tool.value.categories.includes(category))
    .some((job) => !date || daysBetween(date, desk.today) > (retestDays(methodology, job) ?? Infinity));
}

function startByHand(desk: Desk, subject: Subject, { author, revise }: DraftOptions, outcome: Outcome): void {
  const { tool, methodology } = subject;
  const head = { tool: tool.id, methodology: methodologyKey(methodology) };
  const approved = approvedOf(desk, tool, methodology)?.value;
  if (revise && !approved)
    return void outcome.failures.push(`${tool.id}: It has no approved evaluation to revise.`);
  const form = revise
    ? { ...withoutApproval(approved!), ...head }
    : {
        ...head,
        date: desk.today,
        author,
        ...blankForm(methodology, desk.today),
        conditions: withOpenConditions(desk, subject),
      };
  const path = writeDraft(desk, tool, methodology, form);
  outcome.lines.push(`${tool.id}: Wrote ${path}. Edit it, then run "ledgerboard radar review ${tool.id}".`);
}
