/** Starts drafts: by the researcher, as a form for a person, or from the approved evaluation. */
import { daysBetween } from '../../../../base/day.ts';
import { UsageError } from '../../../../base/problem.ts';
import { listed } from '../../../../base/wording.ts';
import type { ToolEntry } from '../../../../core/dataset/parts.ts';
import { methodologyKey } from '../../../../core/dataset/schema/methodology-base.ts';
import { retestDays, type RadarMethodology } from '../../evidence/methodology.ts';
import type { RadarContext, CommandResult } from '../context.ts';
import {
  approvedOf,
  blankForm,
  draftFileOf,
  withOpenConditions,
  withoutApproval,
  writeDraft,
  type DraftOptions,
  type DraftTarget,
} from './draft-file.ts';

export async function draft(
  context: RadarContext,
  typed: readonly string[],
  options: DraftOptions,
): Promise<CommandResult> {
  const byHand = options.author !== undefined || options.revise;
  if (byHand && typed.length === 0) throw new UsageError('Name the tools to draft.');
  const outcome: CommandResult = { lines: [], failures: [] };
  const subjects = context.tools(typed).flatMap((tool): DraftTarget[] => {
    const methodology = methodologyOf(context, tool, options.methodology, typed.length > 0);
    if (!methodology || (typed.length === 0 && !isDue(context, { tool, methodology }))) return [];
    const waiting = options.replace ? undefined : draftFileOf(context, tool);
    if (!waiting) return [{ tool, methodology }];
    const note = `${tool.id}: ${waiting.path} awaits review, and was left as it is. --replace starts again.`;
    outcome[typed.length === 0 ? 'lines' : 'failures'].push(note);
    return [];
  });
  if (byHand) for (const subject of subjects) startByHand(context, subject, options, outcome);
  else if (subjects.length > 0) {
    const { startByModel } = await import('./by-model.ts');
    await startByModel(context, subjects, options, typed.length > 0, outcome);
  }
  if (outcome.lines.length + outcome.failures.length === 0)
    outcome.lines.push('Every tool has a fresh evaluation. Name one to draft it again.');
  return outcome;
}

function methodologyOf(
  context: RadarContext,
  tool: ToolEntry,
  id: string | undefined,
  isNamed: boolean,
): RadarMethodology | undefined {
  const radars = context.radarsOf(tool);
  const [only, other] = radars.filter((radar) => radar.id === (id ?? radar.id));
  if (other || (!only && isNamed))
    throw new UsageError(
      `${tool.id} is on ${listed(radars.map(({ id }) => id))}. Say which with --methodology.`,
    );
  return only;
}

function isDue(context: RadarContext, { tool, methodology }: DraftTarget): boolean {
  const date = approvedOf(context, tool, methodology)?.value.date;
  return Object.values(methodology.jobs)
    .filter(({ category }) => tool.value.categories.includes(category))
    .some((job) => !date || daysBetween(date, context.today) > (retestDays(methodology, job) ?? Infinity));
}

function startByHand(
  context: RadarContext,
  subject: DraftTarget,
  { author, revise }: DraftOptions,
  outcome: CommandResult,
): void {
  const { tool, methodology } = subject;
  const head = { tool: tool.id, methodology: methodologyKey(methodology) };
  const approved = approvedOf(context, tool, methodology)?.value;
  if (revise && !approved)
    return void outcome.failures.push(`${tool.id}: It has no approved evaluation to revise.`);
  const form = revise
    ? { ...withoutApproval(approved!), ...head }
    : {
        ...head,
        date: context.today,
        author,
        ...blankForm(methodology, context.today),
        conditions: withOpenConditions(context, subject),
      };
  const path = writeDraft(context, tool, methodology, form);
  outcome.lines.push(`${tool.id}: Wrote ${path}. Edit it, then run "ledgerboard radar review ${tool.id}".`);
}
