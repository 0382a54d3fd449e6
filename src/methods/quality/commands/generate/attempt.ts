/** One attempt at a page: a request, and more of them while the answer is cut off. */
import { sum } from 'd3-array';
import type { Answer, Question, Reply } from '../../../../services/llm/model.ts';
import type { RunPage } from '../../evidence/run.ts';
import type { Settings } from '../../evidence/suite.ts';
import { continued, htmlIn, unusable } from './html.ts';

export const INSTRUCTION =
  'Answer with one complete HTML document that holds all of its styles and scripts. It will be opened without a network.';
const GO_ON = 'Your answer was cut off. Go on from its very last character, and repeat nothing.';

export type PageAttempt = Omit<RunPage, 'task' | 'attempt' | 'sha256'> & { html?: Buffer };

export async function attemptPage(
  first: Question,
  settings: Settings,
  ask: (question: Question) => Promise<Reply>,
): Promise<PageAttempt> {
  const answers: (Answer & { milliseconds: number })[] = [];
  let text = '';
  do {
    // A model may spend its whole budget on reasoning, and services refuse an empty message.
    const soFar: Question['messages'] =
      text.trim() === ''
        ? []
        : [
            { role: 'assistant', parts: [text] },
            { role: 'user', parts: [GO_ON] },
          ];
    const reply = await ask({ ...first, messages: [...first.messages, ...soFar] });
    // The service's own words may quote the private prompt.
    if (reply.outcome === 'refused') return { outcome: 'no_html', error: 'The service refused the request.' };
    if (reply.outcome !== 'answered') return { outcome: 'interrupted', error: reply.error };
    answers.push(reply);
    text = continued(text, reply.text);
  } while (answers.at(-1)!.ending === 'length' && answers.length <= settings.max_continuations);

  const total = (field: 'inputTokens' | 'outputTokens'): number | undefined =>
    answers.every((answer) => answer[field] !== undefined)
      ? sum(answers, (answer) => answer[field])
      : undefined;
  const usage = {
    continuations: answers.length - 1,
    seconds: Math.round(sum(answers, ({ milliseconds }) => milliseconds)) / 1000,
    input_tokens: total('inputTokens'),
    output_tokens: total('outputTokens'),
  };
  const html = Buffer.from(htmlIn(text));
  const error = unusable(html, settings.max_html_size_bytes);
  return error ? { outcome: 'no_html', error, ...usage } : { outcome: 'ok', html, ...usage };
}
