import { suggestion } from '../../base/nearest.ts';
import { shown, UsageError } from '../../base/problem.ts';
import type { Dataset } from './dataset.ts';
import { presentToolIds, type ToolEntry } from './parts.ts';

/** The tool that a command's argument names, by its present or a former id. */
export function findTool({ tools }: Pick<Dataset, 'tools'>, typed: string): ToolEntry {
  const ids = presentToolIds(tools);
  const tool = tools.find(({ id }) => id === ids.get(typed));
  if (!tool) throw new UsageError(`Unknown tool ${shown(typed)}. ${suggestion(typed, ids.keys())}`);
  return tool;
}
