/** What a task tells its tester and its raters. */
import { humanised } from '../../../../base/wording.ts';
import type { Task } from '../../evidence/schema/task.ts';

export interface TaskGuide {
  protocol: string[];
  checks: { name: string; description: string }[];
  criteria: { name: string; description: string | null; anchors: { score: number; text: string }[] }[];
}

export function taskGuide({ protocol = [], checks, criteria }: Task): TaskGuide {
  return {
    protocol,
    checks: Object.entries(checks).flatMap(([name, { description }]) =>
      description ? [{ name: humanised(name), description }] : [],
    ),
    criteria: Object.entries(criteria)
      .map(([name, { description = null, scale = {} }]) => ({
        name: humanised(name),
        description,
        anchors: Object.entries(scale).map(([score, text]) => ({ score: Number(score), text })),
      }))
      .filter(({ description, anchors }) => description !== null || anchors.length > 0),
  };
}
