import { index } from 'd3-array';
import type { Dataset } from '../../../../core/dataset/dataset.ts';
import { PageHistory } from '../../../../services/monitor/history.ts';
import type { Living } from '../../../../ui/views/method-views.ts';
import { labCatalogue, type LabCatalogue } from '../../evidence/catalogue.ts';
import { withLab } from '../../evidence/files.ts';
import { readTasks, type StoredTask } from '../../evidence/store/tasks.ts';
import { storedFilesOf, type StoredFiles } from '../runs/stored-files.ts';
import { studiesOf, type Studies } from '../study.ts';

export interface LabLiving extends Living {
  catalogue: LabCatalogue;
  tasks: Map<string, StoredTask>;
  pageHistory: PageHistory;
  storedFiles: StoredFiles;
  studyOf: Studies;
}

export function labLiving(living: Living, dataset: Dataset): LabLiving {
  const catalogue = labCatalogue(living.catalogue);
  return {
    ...living,
    catalogue,
    tasks: index(readTasks(catalogue.store), ({ id }) => id),
    pageHistory: new PageHistory(dataset, living.until),
    storedFiles: storedFilesOf(withLab(dataset)),
    studyOf: studiesOf(catalogue),
  };
}
