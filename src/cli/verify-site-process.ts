/** The process that reads a site for `verify`. Whatever the site sends can at worst end this one. */
import { getOneMessage, sendMessage } from 'execa';
import { DatasetError, shown, UserError } from '../base/problem.ts';
import { METHODS } from '../methods/index.ts';
import { verifySite, type SiteCheck } from '../site/remote/verify-site.ts';
import type { Outcome } from './verify-site.ts';

function failureOf(error: Error): Outcome {
  if (error instanceof DatasetError) return { problems: error.problems };
  if (process.env.LEDGERBOARD_DEBUG) console.error(error);
  return {
    failure:
      error instanceof UserError
        ? error.message
        : `The site holds what Ledgerboard never writes: ${shown(error.message)}.`,
  };
}

const check = (await getOneMessage()) as SiteCheck;
await sendMessage(await verifySite(check, METHODS).then((verified): Outcome => ({ verified }), failureOf));
// Requests that were under way at a failure would keep it alive.
process.exit();
