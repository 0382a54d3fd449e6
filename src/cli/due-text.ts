import { group } from 'd3-array';
import type { Day } from '../base/day.ts';
import { counted } from '../base/wording.ts';
import type { DueItem } from '../core/due/item.ts';

export function dueText(items: readonly (DueItem & { heading: string })[], day: Day): string {
  if (items.length === 0) return `Nothing is due as of ${day}.`;
  const sections = [...group(items, ({ heading }) => heading)].map(([heading, same]) =>
    [heading, ...same.map(lineOf)].join('\n'),
  );
  return [`${counted(items.length, 'thing is', 'things are')} due as of ${day}.`, ...sections].join('\n\n');
}

function lineOf({ date, tool, job, why }: DueItem): string {
  const subject = [tool, job].filter(Boolean).join(' on ');
  return `  ${date ? `${date}  ` : ''}${subject && `${subject}: `}${why.replace(/\s+/g, ' ')}`;
}
