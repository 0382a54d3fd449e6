import { select, type Store } from './store.ts';

export interface Affiliation {
  tool: string;
  url: string;
  terms: string | null;
}

/** For the disclosures on living pages, and for nothing else. */
export function readAffiliations(store: Store): Affiliation[] {
  return select(store, 'SELECT tool_id AS tool, url, terms FROM affiliate_programs ORDER BY tool_id, rowid');
}
