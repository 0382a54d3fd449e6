import { shown } from '../../../../base/problem.ts';
import { LabFault } from '../fault.ts';

/** What a check makes of one output. */
export interface CheckResult {
  /** From 0 to 1. */
  value: number;
  /** What it saw, for the result's `notes`. */
  note?: string | undefined;
}

const DECIMAL = /^(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** A check's program prints its number on the first line. Any further lines say what it saw. */
export function readPrintedNumber(printed: string): CheckResult {
  const [first = '', ...rest] = printed.trim().split(/\r?\n/);
  const value = DECIMAL.test(first.trim()) ? Number(first) : NaN;
  if (value <= 1) return { value, note: rest.join('\n').trim() || undefined };
  throw new LabFault(
    `The check's program printed ${shown(first)}. Make it print a number from 0 to 1 first.`,
  );
}
