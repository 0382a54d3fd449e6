import { suggestion } from '../../base/nearest.ts';
import { shown, UsageError } from '../../base/problem.ts';
import type { Engines } from '../method.ts';
import { presentToolIds, type DatasetParts, type ToolEntry } from './parts.ts';
import type { Entry } from './read/entry.ts';
import type { Config } from './schema/config.ts';

/** A dataset that has passed every rule, and the engines that it was read with. */
export interface Dataset extends DatasetParts {
  config: Entry<Config>;
  engines: Engines;
}

/** The tool that a command's argument names, by its present or a former id. */
export function findTool({ tools }: Pick<Dataset, 'tools'>, typed: string): ToolEntry {
  const ids = presentToolIds(tools);
  const tool = tools.find(({ id }) => id === ids.get(typed));
  if (!tool) throw new UsageError(`Unknown tool ${shown(typed)}. ${suggestion(typed, ids.keys())}`);
  return tool;
}
