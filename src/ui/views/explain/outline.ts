import type { Place } from '../../../base/problem.ts';
import { roundHalfUp } from '../../../base/round.ts';

/** A statement, and the working that supports it. */
export interface Step {
  text: string;
  steps: Step[];
}

export function step(text: string, ...steps: (Step | Step[])[]): Step {
  return { text, steps: steps.flat() };
}

/** Enough decimals to redo the arithmetic by hand. */
export function figure(value: number): string {
  return String(Math.abs(value) < 0.01 ? Number(value.toPrecision(4)) : roundHalfUp(value, 4));
}

export function at({ path, line }: Place): string {
  return `[${path}:${line}]`;
}

export function outlineText({ text, steps }: Step): string {
  const lines = (current: Step, indent: string): string[] => [
    `${indent}${current.text}`,
    ...current.steps.flatMap((inner) => lines(inner, `${indent}  `)),
  ];
  return [text, ...steps.map((section) => lines(section, '').join('\n'))].join('\n\n');
}
