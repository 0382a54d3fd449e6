import { sum } from 'd3-array';
import { stripFloatError } from '../../../base/round.ts';
import type { RunPage, Usage } from '../evidence/run.ts';
import type { Resources } from './published.ts';

/** Every attempt counts. A total that would lack one of them is unknown, and never a smaller number. */
export function resourcesOf(pages: readonly RunPage[]): Resources {
  const total = (...fields: (keyof Usage)[]): number | null => {
    const values = pages.flatMap((page) => fields.map((field) => page[field]));
    return values.length === 0 || values.includes(undefined) ? null : stripFloatError(sum(values));
  };
  return {
    seconds: total('seconds'),
    tokens: total('input_tokens', 'output_tokens'),
    charged_usd: total('charged_usd'),
    subscription_use: total('subscription_use'),
    api_equivalent_usd: total('api_equivalent_usd'),
  };
}
