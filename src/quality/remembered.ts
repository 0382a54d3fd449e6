import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf, sha256 } from '../dataset/digest.ts';
import { PRIVATE, privatePlace } from '../dataset/private/folder.ts';
import { replaceFile } from '../dataset/replace-file.ts';
import type { Api } from '../dataset/schema/api.ts';
import type { Question, Reply } from '../llm/model.ts';
import { openModel } from '../llm/open.ts';

/** A model whose answers are saved as they arrive, so that a command that stops pays for none of them again. */
export interface Remembered {
  /** `occasion` tells apart the same question asked on purpose more than once. */
  ask: (question: Question, occasion: string) => Promise<Reply>;
  /** Once the answers are in the dataset. */
  forget: () => void;
}

export async function remembered(root: string, api: Api, signal: AbortSignal): Promise<Remembered> {
  const model = await openModel(api);
  const used = new Set<string>();
  return {
    async ask(question, occasion) {
      const parts = question.messages.flatMap((message) => message.parts);
      const asked = parts.map((part) => sha256(typeof part === 'string' ? part : part.bytes));
      const settings = [api.url, api.model, api.max_tokens, api.temperature];
      const path = `${PRIVATE}/unfinished/quality/${digestOf([settings, question.system, asked, occasion])}.json`;
      used.add(path);
      if (existsSync(join(root, path))) return JSON.parse(readFileSync(join(root, path), 'utf8')) as Reply;
      const reply = await model.ask(question, signal);
      if (reply.outcome === 'answered')
        replaceFile(privatePlace(root, path), JSON.stringify({ ...reply, image: undefined }));
      return reply;
    },
    forget() {
      for (const path of used) rmSync(join(root, path), { force: true });
      used.clear();
    },
  };
}
