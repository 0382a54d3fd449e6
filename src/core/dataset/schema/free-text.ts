import { z } from 'zod';

/**
 * In the schema of a board or a record, this marks text that comes from the evidence. An edition can never be
 * changed, so it holds only the text's hash there. It is known by identity: describe a wrapper, and not this.
 */
export const freeText = z
  .string()
  .describe('An edition and its exports have "sha256:" and the hash of this text in its place.');
