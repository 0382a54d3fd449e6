import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Question } from '../../../../services/llm/model.ts';
import { partOf } from '../../../../services/llm/question.ts';
import type { Task } from '../../evidence/schema/task.ts';

/** The prompt, then each input. */
export function questionOf(root: string, { prompt, inputs }: Task): Question {
  const given = inputs.map((path) => partOf(path, readFileSync(join(root, path))));
  return { messages: [{ role: 'user', parts: [prompt, ...given] }] };
}
