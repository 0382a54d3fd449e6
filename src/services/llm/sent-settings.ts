/** A client drops or lowers settings that it believes a model does not take. Evidence states what was sent. */
import type { Api } from '../../core/dataset/schema/api.ts';
import { connect } from './providers.ts';

const SETTINGS = ['temperature', 'max_tokens', 'size', 'quality'] as const;

export type RequestSettings = { [Name in (typeof SETTINGS)[number]]: Api[Name] | undefined };

export interface Sent {
  settings: RequestSettings;
  /** One for each setting that differs from what was asked for. */
  warnings: string[];
}

interface RequestBody extends Partial<RequestSettings> {
  max_completion_tokens?: number;
  generationConfig?: {
    temperature?: number;
    maxOutputTokens?: number;
    imageConfig?: { aspectRatio?: string; imageSize?: string };
  };
}

/** Has the client build a request without sending it, so that the settings are known before anything is paid for. */
export async function sentSettings(api: Api): Promise<Sent> {
  let body: RequestBody = {};
  const send = await connect(api, 'unused', async (_, init) => {
    body = JSON.parse(init?.body as string) as RequestBody;
    throw new Error('This request is only read.');
  });
  const question = { messages: [{ role: 'user' as const, parts: ['Hello.'] }] };
  await send(question, new AbortController().signal).catch(() => undefined);

  const gemini = body.generationConfig;
  const settings = {
    temperature: body.temperature ?? gemini?.temperature,
    max_tokens: body.max_tokens ?? body.max_completion_tokens ?? gemini?.maxOutputTokens,
    size: body.size ?? gemini?.imageConfig?.aspectRatio,
    quality: body.quality ?? gemini?.imageConfig?.imageSize,
  };
  const warnings = SETTINGS.flatMap((name) => {
    const [asked, sent] = [api[name], settings[name]];
    // Every file has a max_tokens by default, also one for an endpoint that knows none.
    if (asked === sent || (name === 'max_tokens' && sent === undefined)) return [];
    return sent === undefined
      ? `The ${name} of ${asked} is not sent, since ${api.model} does not take it here. The service's own applies.`
      : `The ${name} of ${asked} is sent as ${sent}, the most that ${api.model} takes.`;
  });
  return { settings, warnings };
}
