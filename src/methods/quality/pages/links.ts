import type { JobRecordOf } from '../../../core/ledger/records/record.ts';
import { address, type Neighbours } from '../../../ui/views/addresses.ts';
import type { QualityBoard } from '../scoring/published.ts';

export type QualityRecord = JobRecordOf<QualityBoard>;

/** The addresses of the pages below a job's, living or frozen. */
export interface JobLinks {
  to: Neighbours;
  job: string;
  charts: string;
  suites: string;
  group: (id: string) => string;
  /** Null on frozen pages, which cite pictures and pages by hash alone. */
  gallery: string | null;
  run: (id: string) => string | null;
  /** Whether its charts are files too. A frozen page's are not. */
  hasFiles: boolean;
}

export function frozenLinks(job: string, to: Neighbours): JobLinks {
  const here = to.job(job);
  return {
    to,
    job: here,
    charts: `${here}charts/`,
    suites: `${here}suites/`,
    group: (id) => `${here}groups/${id}/`,
    gallery: null,
    run: () => null,
    hasFiles: false,
  };
}

export function livingLinks(job: string): JobLinks {
  const here = address.job(job);
  return {
    ...frozenLinks(job, address),
    gallery: `${here}gallery/`,
    run: (id) => `${here}runs/${id}/`,
    hasFiles: true,
  };
}
