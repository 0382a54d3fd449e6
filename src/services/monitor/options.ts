/** The flags of the commands that read an official page. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import { today, type Day } from '../../base/day.ts';
import { UsageError } from '../../base/problem.ts';
import { parseDay, rootOption, secondsFrom, type RootOption } from '../../ui/terminal/options.ts';
import type { ReadOptions } from './read-page.ts';

export interface PageFlags extends RootOption, ReadOptions {
  url?: string;
  date?: Day;
}

export function addPageOptions(command: Command, urlMeaning: string): Command {
  command
    .option('--url <address>', urlMeaning, parseAddress)
    .option(
      '--file <path>',
      'a copy of that page saved by hand (.html, .txt or .md), in place of fetching it',
    )
    .option('--date <date>', 'the day on which the copy was saved (default: today)', parseDay)
    .option('--accept', 'take it for the page, though it looks like a challenge, a shell or an error');
  return addRequestOptions(command);
}

export function addRequestOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--timeout <seconds>', 'the limit for one request').default(30).argParser(secondsFrom(0.01)),
    )
    .addOption(
      new Option('--delay <seconds>', 'the pause between requests to one host')
        .default(1)
        .argParser(secondsFrom(0)),
    )
    .addOption(rootOption());
}

/** The day on which the page was read, once the flags are known to fit together. */
export function dayOfReading({ url, file, date, accept }: PageFlags): Day {
  if (url === undefined && (file !== undefined || accept))
    throw new UsageError('--file and --accept are about one page. Name it with --url.');
  if (date !== undefined && file === undefined)
    throw new UsageError('--date is the day of a saved copy. Pass --file too.');
  if (date !== undefined && date > today())
    throw new UsageError(`The date ${date} is in the future: today is ${today()} in UTC.`);
  return date ?? today();
}

function parseAddress(text: string): string {
  const address = text.trim();
  if (!/^https?:\/\/\S+$/i.test(address) || !URL.canParse(address))
    throw new InvalidArgumentError('Give a whole address that starts with https:// or http://.');
  const { username, password } = new URL(address);
  if (username || password)
    throw new InvalidArgumentError('The address is published. Leave the password out.');
  return address;
}
