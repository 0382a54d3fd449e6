import { roundScore } from '../../../../core/board/standing.ts';
import { roundFields, type Unrounded } from '../../../../stats/round-once.ts';
import { address } from '../../../../ui/views/addresses.ts';
import type { Grid } from './grid.ts';

/** `tasks.json`. Every list is in the order of `tasks`, and null stands for what a tool lacks. */
export interface TaskScores {
  pass_mark: number;
  tasks: { id: string; name: string }[];
  tools: {
    id: string;
    scores: (number | null)[];
    unrounded?: Unrounded | undefined;
    /** Its run pages, relative to this file so that they hold under any base path. */
    pages: string[];
    /** Which of those holds each task's evidence. */
    page_of: (number | null)[];
  }[];
}

export function taskScoresOf({ tools, tasks, passMark }: Grid, job: string): TaskScores {
  const toRoot = address.job(job).slice(1, -1).replace(/[^/]+/g, '..');
  return {
    pass_mark: passMark,
    tasks: tasks.map(({ id, name }) => ({ id, name })),
    tools: tools.map(({ id }, tool) => {
      const held = tasks.map(({ pages }) => pages[tool] ?? null);
      const pages = [...new Set(held)].filter((page) => page !== null);
      return {
        id,
        ...roundFields(
          { scores: tasks.map(({ trueScores }) => trueScores[tool] ?? null) },
          { scores: roundScore },
        ),
        pages: pages.map((page) => toRoot + page),
        page_of: held.map((page) => (page === null ? null : pages.indexOf(page))),
      };
    }),
  };
}
