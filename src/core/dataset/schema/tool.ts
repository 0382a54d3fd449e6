import { z } from 'zod';
import { apiSchema } from './api.ts';
import { blindSchema } from './blind.ts';
import { citation } from './citation.ts';
import { address, amount, choice, day, distinct, id, taskId, text } from './fields.ts';
import { runnerSchema } from './runner.ts';

const count = amount.positive({ error: 'more than 0' });

const priceSchema = z.strictObject({
  plan: text,
  usd: amount,
  per: text.describe('What the price buys, such as "month" or "1,000 characters".'),
  buys: z
    .strictObject({
      count,
      unit: taskId.describe('A metric of results, such as input_tokens, images or credits.'),
    })
    .optional()
    .describe('What the price buys, in a form that gives each attempt a cost.'),
  fair_use_cap: count.optional().describe('For a flat plan: the attempts that it allows for the price.'),
  promotion: z.boolean().optional().describe('A passing offer. It is shown, and gives no cost.'),
  ...citation,
  quote: text.describe('The words that state the price. They must occur in the snapshot.'),
});

const eventSchema = z.strictObject({
  date: day,
  kind: choice(['release', 'model_swap', 'price_change', 'regression']),
  note: text,
  url: address.optional(),
});

export const toolSchema = z
  .strictObject({
    name: text,
    categories: distinct(id),
    url: address.optional(),
    vendor: text.optional(),
    description: text.optional(),
    status: choice(['active', 'pivoted', 'discontinued']).default('active'),
    first_round: z.boolean().default(false).describe('Chosen for the first round of tests.'),
    former_ids: distinct(id)
      .default([])
      .describe('Runs under these ids still count, and their addresses redirect.'),
    former_names: z.array(text).default([]),
    imported_as: text.optional().describe('What imported files call it, so that its name is free to change.'),
    account: text
      .optional()
      .describe('How the tested account was got: bought at retail, free, or given by the vendor.'),
    prices: z.array(priceSchema).default([]),
    events: z.array(eventSchema).default([]).describe('News that flags older results for a re-test.'),
    run: runnerSchema.optional().describe('How `ledgerboard run` starts it.'),
    api: apiSchema.optional().describe('How `ledgerboard run` reaches it, if it is a model behind an API.'),
    blind: blindSchema.optional().describe('What packs for raters must hide.'),
  })
  .describe('data/tools/<id>.yaml');

export type Tool = z.output<typeof toolSchema>;
export type Price = z.output<typeof priceSchema>;
export type ToolEvent = z.output<typeof eventSchema>;
