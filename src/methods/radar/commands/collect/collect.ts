/** Collects public signals. A source that fails half way writes nothing, since half a list is a biased one. */
import { addDays } from '../../../../base/day.ts';
import { suggestion } from '../../../../base/nearest.ts';
import { shown, UsageError } from '../../../../base/problem.ts';
import type { ToolEntry } from '../../../../core/dataset/parts.ts';
import { CheckFailure } from '../../../../services/monitor/capture.ts';
import { requestOptionsOf, type ReadOptions } from '../../../../services/monitor/read-page.ts';
import { GATHERING } from '../../evidence/gathering.ts';
import type { Signal } from '../../evidence/signal.ts';
import type { SignalSource } from '../../evidence/source.ts';
import type { Desk, Outcome } from '../desk.ts';
import { Client } from './client.ts';
import { discourseSignals } from './discourse.ts';
import { githubClient, githubSignals } from './github.ts';
import { hackerNewsSignals } from './hacker-news.ts';
import { keepSignals } from './signal-file.ts';
import type { Span } from './span.ts';

export interface CollectOptions extends ReadOptions {
  source?: string | undefined;
  dryRun?: boolean | undefined;
  /** Told of each source before it is asked. */
  onStep?: (words: string) => void;
}

type Collector = (tool: ToolEntry, span: Span, scale: SignalSource['scale']) => Promise<Signal[]> | undefined;

export async function collect(
  desk: Desk,
  typed: readonly string[],
  options: CollectOptions,
): Promise<Outcome> {
  const wanted = desk
    .tools(typed)
    .flatMap((tool) => desk.sourcesOf(tool).map((source) => ({ tool, source })));
  const known = new Set(wanted.flatMap(({ source }) => (source.collector === 'table' ? [] : source.id)));
  if (options.source !== undefined && !known.has(options.source))
    throw new UsageError(
      `No source ${shown(options.source)} is collected. ${suggestion(options.source, known)}`,
    );

  const collectors = collectorsOf(desk, options);
  const { today } = desk;
  const outcome: Outcome = { lines: [], failures: [] };
  for (const { tool, source } of wanted.filter(({ source }) => source.id === (options.source ?? source.id))) {
    const span = {
      first: addDays(today, 1 - source.window_days),
      last: addDays(today, -source.wait_days),
      today,
    };
    const asked = collectors[source.collector](tool, span, source.scale);
    if (asked === undefined) continue;
    options.onStep?.(`Reading ${source.name} on ${tool.id}…`);
    try {
      const signals = (await asked).filter(({ date }) => date >= span.first && date <= span.last);
      outcome.lines.push(keepSignals(desk, { tool, source, signals }, options.dryRun));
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

/** One client serves each address, so that a limit that one tool meets holds for the next. */
function collectorsOf(desk: Desk, options: ReadOptions): Record<SignalSource['collector'], Collector> {
  const manners = requestOptionsOf(desk.dataset.config.value, options);
  const clients = new Map<string, Client>();
  const at = (url: string): Client =>
    clients.get(url) ?? clients.set(url, new Client(url, manners)).get(url)!;
  let github: Client | undefined;
  return {
    table: () => undefined,
    github: (tool, span, [worst]) => {
      const place = desk.placesOf(tool).github;
      return (
        place && githubSignals((github ??= githubClient(desk.gathering.github, manners)), place, span, worst)
      );
    },
    discourse: (tool, span, scale) => {
      const place = desk.placesOf(tool).discourse;
      return place && discourseSignals(at(place.url), place, span, Math.max(...scale));
    },
    hacker_news: (tool, span) => {
      const place = desk.placesOf(tool).hacker_news;
      return place && hackerNewsSignals(at(desk.gathering.hacker_news.url), place, span);
    },
  };
}
