/** The PNG that stands for a page where its link is shared. */
import { cardsOf } from '../../ui/views/living/discovery.ts';
import type { RetiredAddress } from '../../ui/views/living/retired.ts';
import type { SiteContext } from '../../ui/views/method-views.ts';
import { lightAccent } from '../accent.ts';
import { cardSvg } from './draw.ts';

export function previewsOf(
  context: SiteContext,
  retired: readonly RetiredAddress[],
): [address: string, make: () => Promise<Uint8Array>][] {
  const accent = lightAccent(context.catalogue.config.accent);
  return cardsOf(context, retired).map(([address, card]) => [
    address,
    async () => (await import('./png.ts')).toPng(cardSvg(card(), accent)),
  ]);
}
