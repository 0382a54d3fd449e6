/** Wording that pages and `explain` share. */
import { listed, percent } from '../../../base/wording.ts';
import { forDisplay } from '../../../stats/round-once.ts';
import type { Anchor } from '../evidence/schema/methodology.ts';
import type { DimensionLabel } from '../ledger/job-record.ts';
import type { ScoredStanding, SelectionSummary } from '../scoring/published.ts';

export const STALE_CAUSES = {
  age: 'It is past its re-test window, so results may be outdated.',
  prompt: "A task's prompt has changed since the test.",
  methodology: 'The methodology has since gained dimensions that this test cannot score.',
} as const;

/** A record words the coverage from its four decimals. That wording is frozen, so the figure is put right here. */
export function unmetConditions(
  standing: Pick<ScoredStanding, 'unmet' | 'coverage' | 'unrounded'>,
): string[] {
  const { unmet, coverage } = forDisplay(standing);
  return unmet.map((text) => text.replace(/^Coverage is [\d.]+%/, `Coverage is ${percent(coverage)}`));
}

export function configurationOf({ model, plan }: { model: string | null; plan: string | null }): string {
  const stated = [...(model === null ? [] : [`model ${model}`]), ...(plan === null ? [] : [`plan ${plan}`])];
  return stated.join(', ') || 'model and plan not stated';
}

export function anchorSteps({ steps, otherwise }: Anchor): { condition: string; score: number }[] {
  return [
    ...steps.map(({ below, up_to, score }) => ({
      condition: below === undefined ? `up to ${inFull(up_to!)}` : `below ${inFull(below)}`,
      score,
    })),
    { condition: 'otherwise', score: otherwise },
  ];
}

export function noScoreReason(
  evidence: SelectionSummary | null,
  dimensions: readonly DimensionLabel[],
): string {
  if (evidence === null || evidence.tasks === 0) return 'no run counts for this job';
  const awaited = dimensions.filter(({ id }) => evidence.awaits.includes(id)).map(({ name }) => name);
  return awaited.length > 0 ? `awaits a score for ${listed(awaited)}` : 'its runs await checks or ratings';
}

const inFull = new Intl.NumberFormat('en-US', { maximumFractionDigits: 20 }).format;
export function priceText({ usd, per, promotion }: { usd: number; per: string; promotion: boolean }): string {
  return `${usd === 0 ? 'free' : `$${usd}`} per ${per}${promotion ? ' (a promotion, left out of costs)' : ''}`;
}
