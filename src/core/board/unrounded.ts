import { z } from 'zod';

/** The field that `roundFields` adds. Every published object that it rounds spreads this into its schema. */
export const unroundedField = {
  unrounded: z
    .record(z.string(), z.number())
    .optional()
    .describe('By path, the true value of each figure here that was rounded to a last digit of 5.'),
};
