/** Reads what a dataset defines: its settings, methodologies and tools. */
import type { Day } from '../../base/day.ts';
import type { Config } from '../dataset/schema/config.ts';
import type { Methodology } from '../dataset/schema/methodology-base.ts';
import type { Tool } from '../dataset/schema/tool.ts';
import { select, type Store } from './store.ts';

export interface SiteSettings {
  config: Config;
  defaultDate: Day;
  /** The date of the boards that the store holds, if it holds any. */
  scoredOn: Day | null;
}

type ToolDetails = Pick<Tool, 'description' | 'account' | 'former_ids' | 'former_names'>;

export interface StoredTool
  extends ToolDetails, Pick<Tool, 'name' | 'status' | 'first_round' | 'categories'> {
  id: string;
  vendor: string | null;
  url: string | null;
}

export function readSettings(store: Store): SiteSettings {
  const [row] = select<Omit<SiteSettings, 'config'> & { config: string }>(
    store,
    'SELECT config_json AS config, default_date AS defaultDate, as_of AS scoredOn FROM site',
  );
  if (!row) throw new Error('The store has no site.');
  return { ...row, config: JSON.parse(row.config) as Config };
}

/** Every version, those of one methodology together and the oldest first. */
export function readMethodologies(store: Store): Methodology[] {
  const rows = select<{ json: string }>(
    store,
    'SELECT definition_json AS json FROM methodologies ORDER BY id, effective',
  );
  return rows.map(({ json }) => JSON.parse(json) as Methodology);
}

export function readTools(store: Store): StoredTool[] {
  type Row = Pick<StoredTool, 'id' | 'name' | 'vendor' | 'url' | 'status'> &
    Record<'details' | 'categories', string>;
  const rows = select<Row & { first_round: number }>(
    store,
    `SELECT id, name, vendor, url, status, first_round, details_json AS details,
       (SELECT json_group_array(category_id ORDER BY category_id) FROM tool_categories WHERE tool_id = id) AS categories
     FROM tools ORDER BY id`,
  );
  return rows.map(({ details, categories, first_round, ...tool }) => ({
    ...tool,
    ...(JSON.parse(details) as ToolDetails),
    first_round: first_round === 1,
    categories: JSON.parse(categories) as string[],
  }));
}
