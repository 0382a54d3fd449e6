import type { PartScores, Revision } from '../../evidence/judgment.ts';
import type { Seen } from '../../evidence/observation.ts';
import type { Render } from '../../evidence/suite.ts';

/** All that a judge is given. It has no place for the prompt, the model's name, or the automated checks. */
export interface JudgeInput {
  html: string;
  seen: Seen;
  screenshot: { name: string; bytes: Buffer } | null;
}

export interface JudgeVerdict extends PartScores {
  rationale: string;
}

export interface Judge {
  revision: (render: Render) => Revision;
  /** Returns a message if there is no verdict. The page then stays unjudged. */
  assess: (
    input: JudgeInput,
    occasion: string,
    options?: { stopsAtTimeout: boolean },
  ) => Promise<JudgeVerdict | string>;
  /** Asked apart from `assess`, since it needs the prompt. */
  fulfilment?: (input: JudgeInput, prompt: string) => Promise<number | undefined>;
  /** Drops the saved answers, once they are in the dataset. */
  forget?: () => void;
}
