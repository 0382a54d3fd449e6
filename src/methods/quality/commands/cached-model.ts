import { digestOf, sha256 } from '../../../base/digest.ts';
import type { Api } from '../../../core/dataset/schema/api.ts';
import { Journal } from '../../../services/llm/journal.ts';
import type { AskOptions, Question, Reply } from '../../../services/llm/model.ts';
import { openModel } from '../../../services/llm/open.ts';
import { sentSettings, type RequestSettings } from '../../../services/llm/sent-settings.ts';
import type { QualityContext } from './context.ts';

/** A model whose answers are saved in the journal, so that none is paid for twice. */
export interface CachedModel {
  sent: RequestSettings;
  /** `occasion` tells apart the same question asked on purpose more than once. */
  ask: (question: Question, occasion: string, mayRepeat?: AskOptions['mayRepeat']) => Promise<Reply>;
  /** Deletes the saved answers. Call it once they are in the dataset. */
  forget: () => void;
}

export async function cachedModel({ root, signal, remark }: QualityContext, api: Api): Promise<CachedModel> {
  const model = await openModel(api);
  const { settings: sent, warnings } = await sentSettings(api);
  for (const warning of warnings) remark(`Warning: ${warning}`);
  const journal = new Journal<string>(root, 'quality', (digest) => digest);
  const used = new Set<string>();
  return {
    sent,
    async ask(question, occasion, mayRepeat) {
      const parts = question.messages.flatMap((message) => message.parts);
      const asked = parts.map((part) => sha256(typeof part === 'string' ? part : part.bytes));
      const settings = [api.url, api.model, api.max_tokens, api.temperature];
      const key = digestOf([settings, question.system, asked, occasion]);
      used.add(key);
      const saved = journal.read(key);
      if (saved) return saved.reply;
      const reply = await model.ask(question, { signal, mayRepeat });
      if (reply.outcome === 'answered') journal.save(key, { reply });
      return reply;
    },
    forget() {
      for (const key of used) journal.remove(key);
      used.clear();
    },
  };
}
