import type { Findings } from '../../../../services/files/findings.ts';
import { discrepancyOf } from '../../evidence/stated-total.ts';
import type { Row } from '../rows.ts';

/** Checks the total of one part of a run. In the run's own total, two errors could cancel out. */
export function checkPart(
  part: string,
  stated: number,
  rows: readonly Pick<Row, 'task' | 'value'>[],
  findings: Findings,
): void {
  const results = rows.flatMap(({ task, value }) =>
    value === null ? [] : { task: task.key, checks: { value } },
  );
  const discrepancy = discrepancyOf(100 * stated, results);
  if (discrepancy)
    findings.note(
      `For ${part}, the source states ${discrepancy.stated}, and the rows give ${discrepancy.from_rows}.`,
    );
}
