/** Wording that the radar's pages and `explain` share. */
import { roundHalfUp } from '../../../base/round.ts';
import { humanised, listed } from '../../../base/wording.ts';
import { roundShare } from '../../../core/board/standing.ts';
import type { EvidenceKind } from '../evidence/aces.ts';
import type { PublishedEvaluation } from '../scoring/published.ts';

export type Names = readonly { id: string; name: string }[];

export const KIND_NAMES: Record<EvidenceKind, string> = {
  hands_on: 'Hands-on',
  independent: 'Independent',
  vendor: 'Vendor',
  mention: 'Mention',
};

export function nameIn(names: Names, id: string): string {
  return names.find((one) => one.id === id)?.name ?? humanised(id);
}

export function capEffect(names: Names, dimensions: readonly string[], limit: number): string {
  return `${listed(dimensions.map((id) => nameIn(names, id)))} at most ${limit}`;
}

/** Two decimals, unless those would carry it over the threshold that it misses. */
export function confidenceText(value: number, threshold = 0): string {
  const rounded = roundHalfUp(value, 2);
  return value < threshold && rounded >= threshold ? String(roundShare(value)) : rounded.toFixed(2);
}

export function limitsThatBit({ dimensions }: PublishedEvaluation, names: Names): string[] {
  return dimensions.flatMap(({ id, drafted, score, limits: [limit] }) =>
    limit ? `${nameIn(names, id)} ${drafted} → ${score}: ${limit.name}` : [],
  );
}
