/** A pair in words. The browser runs this too. */
import { counted, oneDecimal } from '../../../../base/wording.ts';
import { forDisplay } from '../../../../stats/round-once.ts';
import type { Paired } from '../../scoring/paired.ts';

export function signed(value: number): string {
  const size = oneDecimal(Math.abs(value));
  return value === 0 ? size : `${value < 0 ? '−' : '+'}${size}`;
}

export function intervalText([low, high]: Paired['interval']): string {
  return `${signed(low)} to ${signed(high)}`;
}

/** The verdict, then its grounds, from the side of whichever is ahead. */
export function pairText(first: string, second: string, pair: Paired | null): [string, string] {
  if (pair === null) return [`${first} and ${second} have no scored task in common.`, ''];
  const { wins, ties, losses, difference, interval } = forDisplay(pair);
  if (difference < 0) {
    const [low, high] = interval;
    return pairText(second, first, {
      wins: losses,
      ties,
      losses: wins,
      difference: -difference,
      interval: [-high, -low],
    });
  }
  const lead =
    difference === 0
      ? `${first} and ${second} are level on these tasks.`
      : `${first} is ahead of ${second} on these tasks, but not by enough to be sure.`;
  return [
    interval[0] > 0 ? `${first} does better than ${second} on these tasks.` : lead,
    `Of ${counted(wins + ties + losses, 'shared task')}, ${first} wins ${wins}, ties ${ties} and loses ${losses}. Its task scores differ by ${signed(difference)} on average, with a 90% interval of ${intervalText(interval)}.`,
  ];
}
