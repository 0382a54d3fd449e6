import { compareText } from './collections.ts';
import { counted } from './wording.ts';

/** A line of a file, named by its path from the dataset's root. */
export interface Place {
  path: string;
  line: number;
}

/** One thing wrong with the data. The message gives the value and what to do. */
export interface Problem extends Place {
  message: string;
}

/** A failure that the user can mend. It is printed as it is, with exit code 1. */
export class UserError extends Error {}

/** A wrong call: exit code 2. */
export class UsageError extends UserError {}

/** Everything that is wrong with the data, at once. */
export class DatasetError extends UserError {
  readonly problems: Problem[];

  constructor(problems: readonly Problem[]) {
    const sorted = problems.toSorted((a, b) => compareText(a.path, b.path) || a.line - b.line);
    const lines = linesOf(sorted);
    super(`${lines.join('\n')}\n\n${lines.length} ${lines.length === 1 ? 'problem' : 'problems'} found.`);
    this.problems = sorted;
  }
}

/** Past this many places, rows with the same problem are counted. */
const MOST_REPEATS = 3;

/** One slip, such as a renamed criterion, can be a problem on every row of every run. */
function linesOf(problems: readonly Problem[]): string[] {
  const distinct = new Map(problems.map((one) => [`${one.path}:${one.line}: ${one.message}`, one]));
  // Line 1 also stands for a file as a whole, and each such file should be named.
  const onRows = new Set(problems.filter(({ line }) => line > 1).map(({ message }) => message));
  const isRow = ({ path, message }: Problem): boolean => path.endsWith('.jsonl') && onRows.has(message);
  const rows = new Map<string, Problem[]>();
  for (const problem of [...distinct.values()].filter(isRow)) {
    if (!rows.get(problem.message)?.push(problem)) rows.set(problem.message, [problem]);
  }
  return [...distinct].flatMap(([line, problem]) => {
    const alike = isRow(problem) ? rows.get(problem.message)! : [];
    if (alike.length <= MOST_REPEATS) return line;
    if (problem !== alike[0]) return [];
    const files = new Set(alike.map(({ path }) => path)).size;
    return `${line} The same goes for ${counted(alike.length - 1, 'other line')} in ${files === 1 ? 'this file' : `${counted(files, 'file')} in all`}.`;
  });
}

/** A value as a message shows it: quoted, on one line, and cut short. */
export function shown(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? 'nothing');
  return text.length > 100 ? `${text.slice(0, 99)}…` : text;
}
