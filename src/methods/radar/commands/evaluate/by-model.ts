/** Drafts by the researcher, from the pages that the editor chose for it. */
import { UsageError } from '../../../../base/problem.ts';
import { counted } from '../../../../base/wording.ts';
import type { ToolEntry } from '../../../../core/dataset/parts.ts';
import type { Api } from '../../../../core/dataset/schema/api.ts';
import { methodologyKey } from '../../../../core/dataset/schema/methodology-base.ts';
import { openModel } from '../../../../services/llm/open.ts';
import { sentSettings } from '../../../../services/llm/sent-settings.ts';
import { CheckFailure } from '../../../../services/monitor/capture.ts';
import type { ReadOptions } from '../../../../services/monitor/read-page.ts';
import { clusteringOf } from '../../evidence/clustering.ts';
import { conflictOf } from '../../evidence/conflict.ts';
import type { EvaluationDraft } from '../../evidence/evaluation.ts';
import { GATHERING } from '../../evidence/gathering.ts';
import type { RadarContext, CommandResult } from '../context.ts';
import { PAGE_LENGTH, type Reference } from './brief.ts';
import { withOpenConditions, writeDraft, type DraftOptions, type DraftTarget } from './draft-file.ts';
import { Pages } from './pages.ts';
import { research } from './research.ts';

/** Each provider's maker, whose tools its model may not evaluate, whatever the file says. */
const PROVIDERS: Partial<Record<Api['provider'], string>> = {
  openai: 'OpenAI',
  anthropic: 'Anthropic',
  gemini: 'Google',
};

export async function startByModel(
  context: RadarContext,
  subjects: readonly DraftTarget[],
  options: DraftOptions,
  areNamed: boolean,
  outcome: CommandResult,
): Promise<void> {
  const { researcher } = context.gathering;
  if (researcher === undefined)
    throw new UsageError(`${GATHERING} names no "researcher". Add one, or write by hand with --author NAME.`);
  const makers = [...new Set([researcher.makers, PROVIDERS[researcher.api.provider] ?? []].flat())];
  const model = await openModel(researcher.api);
  for (const warning of (await sentSettings(researcher.api)).warnings)
    options.onStep?.(`Warning: ${warning}`);
  const pages = new Pages(context);
  const drafts: EvaluationDraft[] = [];
  for (const subject of subjects) {
    const { tool, methodology } = subject;
    const conflict = conflictOf(tool.value, makers);
    const bar = conflict
      ? `${conflict} Only a person can evaluate it: pass --author NAME.`
      : context.configuredSources(tool).pages.length === 0 &&
        `It has no "pages" in ${GATHERING} for the researcher to read.`;
    if (bar) {
      outcome[areNamed ? 'failures' : 'lines'].push(`${tool.id}: ${bar}`);
      continue;
    }
    options.onStep?.(`Researching ${tool.id}…`);
    const references = await referencesOf(context, tool, pages, options, outcome);
    const peers = context
      .tools([])
      .filter(
        (other) => other !== tool && other.value.categories.some((id) => tool.value.categories.includes(id)),
      )
      .map(({ value }) => value.name);
    const result = references ? await research(model, { ...subject, peers, references }) : { faults: [] };
    if ('faults' in result) {
      outcome.failures.push([`${tool.id}: No draft was written.`, ...result.faults].join('\n  '));
      continue;
    }
    drafts.push({
      tool: tool.id,
      methodology: methodologyKey(methodology),
      date: context.today,
      researcher: { model: result.model ?? researcher.api.model, makers },
      ...result.findings,
      conditions: withOpenConditions(context, subject, result.findings.conditions),
    });
    const path = writeDraft(context, tool, methodology, drafts.at(-1)!);
    const quotes = counted(result.findings.evidence.length, 'quote');
    outcome.lines.push(`${tool.id}: Wrote ${path}, with ${quotes} found in snapshots.`);
  }
  for (const methodology of new Set(subjects.map((subject) => subject.methodology))) {
    const batch = drafts.filter((one) => one.methodology === methodologyKey(methodology));
    const fault = clusteringOf(batch, methodology.aces.clustering);
    if (fault) outcome.failures.push(`${fault} These drafts cannot be approved.`);
  }
  if (drafts.length > 0)
    outcome.lines.push('No draft counts yet. Read them, and run "ledgerboard radar review".');
}

/**
 * Returns nothing if any page can be neither read nor found in the archive, since the missing one may be
 * unfavourable.
 */
async function referencesOf(
  context: RadarContext,
  tool: ToolEntry,
  pages: Pages,
  options: ReadOptions,
  outcome: CommandResult,
): Promise<Reference[] | undefined> {
  const wanted = context.configuredSources(tool).pages;
  const references: Reference[] = [];
  for (const { url, kind, name, date } of wanted) {
    const found = await pages.read(url, options).catch((error: unknown) => {
      if (!(error instanceof CheckFailure)) throw error;
      const kept = pages.latest(url);
      const remedy = 'Save it from a browser, and pass it to "ledgerboard radar archive".';
      if (kept) outcome.lines.push(`${url}: ${error.message} Its snapshot of ${kept.seen} stands in.`);
      else outcome.failures.push(`${url}: ${error.message} ${remedy}`);
      return kept;
    });
    if (!found) continue;
    if (found.page.text.length > PAGE_LENGTH)
      outcome.lines.push(`${url}: The researcher reads only its first ${counted(PAGE_LENGTH, 'character')}.`);
    references.push({
      ...found,
      url,
      kind,
      name: name ?? url.replace(/^https?:\/\//i, ''),
      date: date ?? found.seen,
    });
  }
  return references.length === wanted.length ? references : undefined;
}
