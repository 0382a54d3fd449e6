/** A column of promptfoo's table is one provider with one prompt. Its settings stand in the configuration alone. */
import { group, groups, sort } from 'd3-array';
import { isRecord } from '../../../../services/files/json.ts';
import type { Settings } from '../rows.ts';
import { withoutCredentials, type PromptfooOutput, type Trial } from './promptfoo-output.ts';

export interface Column extends Pick<Trial, 'provider' | 'prompt'> {
  output: PromptfooOutput;
  trials: Trial[];
  /** The provider's. Absent if the file does not give them. */
  settings: Settings | undefined;
  /** The prompt's text and its own configuration. */
  promptSettings: Settings;
  /** promptfoo's own count of these trials. */
  stated: { passed: number; all: number } | undefined;
}

/** Settings that cannot change an answer. */
const INCIDENTAL = /^(apiKey\w+|basePath|organization|maxRetries|\w*cost|\w*timeout(Ms)?|pythonExecutable)$/i;

export function columnsOf(output: PromptfooOutput): Column[] {
  const found = sort(
    groups(output.trials, ({ provider, prompt, result }) => `${provider}\0${prompt}\0${result.promptIdx}`),
    ([, [first]]) => first!.result.promptIdx ?? 0,
  ).map(([, trials]) => trials);
  const firsts = found.map(([first]) => first!);
  const entries = entriesFor(firsts, output.providers);
  const sharing = group(firsts, ({ result }) => result.promptIdx);
  return found.map((trials) => {
    const first = trials[0]!;
    const { provider, prompt, result } = first;
    const { raw, config, metrics } = output.prompts?.[result.promptIdx ?? -1] ?? {};
    const entry = entries.get(first);
    // A test may bring a provider of its own, whose trials are then counted in another's column.
    const isCounted = metrics && sharing.get(result.promptIdx)!.length === 1;
    const { stats } = output;
    return {
      ...{ output, trials, provider, prompt },
      settings: entry && settingsOf(entry, first),
      promptSettings: { ...config, prompt: raw ?? prompt },
      stated: isCounted
        ? {
            passed: metrics.testPassCount,
            all: metrics.testPassCount + metrics.testFailCount + metrics.testErrorCount,
          }
        : stats && found.length === 1
          ? { passed: stats.successes, all: stats.successes + stats.failures + stats.errors }
          : undefined,
    };
  });
}

/**
 * The entry of the configuration for the first trial of each column. Entries are found by name, or else by their
 * order, which the columns follow: a provider may report another id than it was listed under.
 */
function entriesFor(firsts: Trial[], providers: unknown): Map<Trial, Settings | undefined> {
  const entries = [providers ?? []].flat().map(entryOf);
  const listings: Trial[][] = [];
  for (const first of firsts) {
    const last = listings.at(-1);
    if (last?.[0]!.provider === first.provider && last.every(({ prompt }) => prompt !== first.prompt))
      last.push(first);
    else listings.push([first]);
  }
  const named = group(entries, ({ id, label }) => withoutCredentials(String(label || id)));
  const namesakes = group(listings, ([first]) => first!.provider);
  return new Map(
    listings.flatMap((listing, index) => {
      const { provider } = listing[0]!;
      const [ours, theirs] = [namesakes.get(provider)!, named.get(provider) ?? []];
      const byOrder = entries.length === listings.length ? entries[index] : undefined;
      const entry = ours.length === theirs.length ? theirs[ours.indexOf(listing)] : byOrder;
      return listing.map((first) => [first, entry]);
    }),
  );
}

/** An entry is an id, an object with one, or an object under one. */
function entryOf(entry: unknown): Settings {
  if (!isRecord(entry)) return { id: entry };
  const [id, inner] = Object.entries(entry)[0] ?? [];
  return 'id' in entry || id === 'config' || !isRecord(inner) ? entry : { id, ...inner };
}

function settingsOf({ config, transform }: Settings, { result: { provider } }: Trial): Settings {
  const own = Object.entries(isRecord(config) ? config : {}).filter(([name]) => !INCIDENTAL.test(name));
  // A label may stay while the model behind it changes.
  const id = provider?.label && provider.id ? withoutCredentials(provider.id) : undefined;
  return { provider: id, transform, ...Object.fromEntries(own) };
}
