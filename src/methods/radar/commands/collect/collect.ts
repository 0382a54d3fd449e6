/** Collects public signals. A source that fails half way writes nothing, since a partial list would be biased. */
import { addDays } from '../../../../base/day.ts';
import { suggestion } from '../../../../base/nearest.ts';
import { shown, UsageError } from '../../../../base/problem.ts';
import type { ToolEntry } from '../../../../core/dataset/parts.ts';
import { CheckFailure } from '../../../../services/monitor/capture.ts';
import { requestOptionsOf, type ReadOptions } from '../../../../services/monitor/read-page.ts';
import { GATHERING } from '../../evidence/gathering.ts';
import type { Signal } from '../../evidence/signal.ts';
import type { SignalSource } from '../../evidence/source.ts';
import type { CommandResult, RadarContext } from '../context.ts';
import { Client, type DateRange } from './client.ts';
import { discourseSignals } from './discourse.ts';
import { githubClient, githubSignals } from './github.ts';
import { hackerNewsSignals } from './hacker-news.ts';
import { saveSignals } from './signal-file.ts';

export interface CollectOptions extends ReadOptions {
  source?: string | undefined;
  dryRun?: boolean | undefined;
  /** Called before each source is requested. */
  onStep?: (words: string) => void;
}

type Collector = (
  tool: ToolEntry,
  range: DateRange,
  scale: SignalSource['scale'],
) => Promise<Signal[]> | undefined;

export async function collect(
  context: RadarContext,
  typed: readonly string[],
  options: CollectOptions,
): Promise<CommandResult> {
  const wanted = context
    .tools(typed)
    .flatMap((tool) => context.sourcesOf(tool).map((source) => ({ tool, source })));
  const known = new Set(wanted.flatMap(({ source }) => (source.collector === 'table' ? [] : source.id)));
  if (options.source !== undefined && !known.has(options.source))
    throw new UsageError(
      `No source ${shown(options.source)} is collected. ${suggestion(options.source, known)}`,
    );

  const collectors = collectorsOf(context, options);
  const { today } = context;
  const outcome: CommandResult = { lines: [], failures: [] };
  for (const { tool, source } of wanted.filter(({ source }) => source.id === (options.source ?? source.id))) {
    const range = {
      first: addDays(today, 1 - source.window_days),
      last: addDays(today, -source.wait_days),
      today,
    };
    const asked = collectors[source.collector](tool, range, source.scale);
    if (asked === undefined) continue;
    options.onStep?.(`Reading ${source.name} on ${tool.id}…`);
    try {
      const signals = (await asked).filter(({ date }) => date >= range.first && date <= range.last);
      outcome.lines.push(saveSignals(context, { tool, source, signals }, options.dryRun));
    } catch (error) {
      if (!(error instanceof CheckFailure)) throw error;
      outcome.failures.push(`${tool.id}, ${source.name}: ${error.message} Nothing was written for it.`);
    }
  }
  if (outcome.lines.length + outcome.failures.length === 0)
    outcome.lines.push(
      `Nothing to collect. Under "tools" in ${GATHERING}, give a tool its github, discourse or hacker_news.`,
    );
  return outcome;
}

/** One client is shared for each address, so that a rate limit that one tool hits also delays the next. */
function collectorsOf(
  context: RadarContext,
  options: ReadOptions,
): Record<SignalSource['collector'], Collector> {
  const requestOptions = requestOptionsOf(context.dataset.config.value, options);
  const clients = new Map<string, Client>();
  const at = (url: string): Client =>
    clients.get(url) ?? clients.set(url, new Client(url, requestOptions)).get(url)!;
  let github: Client | undefined;
  return {
    table: () => undefined,
    github: (tool, range, [worst]) => {
      const place = context.configuredSources(tool).github;
      return (
        place &&
        githubSignals(
          (github ??= githubClient(context.gathering.github, requestOptions)),
          place,
          range,
          worst,
        )
      );
    },
    discourse: (tool, range, scale) => {
      const place = context.configuredSources(tool).discourse;
      return place && discourseSignals(at(place.url), place, range, Math.max(...scale));
    },
    hacker_news: (tool, range) => {
      const place = context.configuredSources(tool).hacker_news;
      return place && hackerNewsSignals(at(context.gathering.hacker_news.url), place, range);
    },
  };
}
