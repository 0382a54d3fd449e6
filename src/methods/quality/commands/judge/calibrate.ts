/** Tries a judge on working pages, on their copies without scripts, and on the same pages again. */
import { index } from 'd3-array';
import { sha256 } from '../../../../base/digest.ts';
import { shown, UsageError, UserError } from '../../../../base/problem.ts';
import { counted } from '../../../../base/wording.ts';
import { looseFile } from '../../../../core/dataset/private-folder.ts';
import type { WithId } from '../../evidence/files.ts';
import { byPart, revisionId, type Calibration, type PartScores } from '../../evidence/judgment.ts';
import { renderOf } from '../../evidence/suite.ts';
import { calibrationResult } from '../../scoring/calibration.ts';
import { weightsOf } from '../../scoring/page-score.ts';
import { addEvidence, findEvidence, finishedPages, readSavedPage, type QualityContext } from '../context.ts';
import type { PageUnderTest } from '../observe/browser.ts';
import { observePage } from '../observe/observe-page.ts';
import { observed } from '../observe/observe.ts';
import { assetsOf } from '../suite.ts';
import { methodologyOf, openJudge } from './open-judge.ts';
import { withoutScripts } from './source.ts';

export interface CalibrateOptions {
  suite: string;
  judge?: string | undefined;
  repeats: number;
}

const SAMPLES = 3;

export async function calibrate(
  context: QualityContext,
  paths: readonly string[],
  options: CalibrateOptions,
): Promise<void> {
  const suite = findEvidence(context, 'suites', options.suite);
  const methodology = methodologyOf(context, suite.job);
  const render = renderOf(suite.settings);
  const samples = paths.length > 0 ? paths.map(givenSample) : savedSamples(context, suite);
  const judge = await openJudge(context, options.judge);

  /** Each judgment has an observation of its own, since a page that is seen differently is judged differently. */
  async function assess({ html, assets }: PageUnderTest, occasion: string): Promise<PartScores> {
    context.signal.throwIfAborted();
    const { seen, screenshot } = await observePage(
      { html, assets },
      { ...render, recording_duration_seconds: 0 },
    );
    const picture = screenshot && { name: 'screenshot.jpg', bytes: screenshot };
    const input = { html: html.toString(), seen, screenshot: picture };
    // A slow service says nothing of how well the judge tells pages apart, and a failed calibration is published.
    const verdict = await judge.assess(input, occasion, { stopsAtTimeout: true });
    context.remark(
      `${occasion}: ${typeof verdict === 'string' ? verdict : Object.values(byPart((part) => verdict[part] ?? 'none')).join(', ')}`,
    );
    return byPart((part) => (typeof verdict === 'string' ? null : verdict[part]));
  }
  const pages: Calibration['pages'] = [];
  for (const [at, sample] of samples.entries()) {
    const repeats: PartScores[] = [];
    while (repeats.length < options.repeats)
      repeats.push(await assess(sample, `Page ${at + 1}, judgment ${repeats.length + 1}`));
    const stripped = { ...sample, html: Buffer.from(withoutScripts(sample.html.toString())) };
    pages.push({
      sha256: sha256(sample.html),
      repeats,
      without_scripts: await assess(stripped, `Page ${at + 1} without scripts`),
    });
  }

  const calibration = { date: context.date, revision: judge.revision(render), pages };
  const id = await addEvidence(
    context,
    'calibrations',
    `${context.date}-${revisionId(calibration.revision)}`,
    calibration,
  );
  judge.forget?.();
  const { min_separation, max_spread } = methodology.calibration;
  const { separation, spread, passed } = calibrationResult(
    calibration,
    weightsOf(methodology),
    methodology.calibration,
  );
  const figures =
    separation === null
      ? 'some pages got no score'
      : `without scripts, ${counted(pages.length, 'page')} lost ${separation} points on average (${min_separation} needed), and repeated scores lay at most ${spread} apart (${max_spread} allowed)`;
  const summary = `${calibration.revision.judge} ${passed ? 'passed' : 'failed'}: ${figures}. Added ${id}.`;
  if (!passed) throw new UserError(summary);
  context.print(summary);
}

function givenSample(path: string): PageUnderTest {
  const html = looseFile('.', path)?.bytes;
  if (!html) throw new UsageError(`There is no file ${shown(path)}.`);
  if (withoutScripts(html.toString()) === html.toString())
    throw new UsageError(`${shown(path)} has no script to take away. Give a page that works by its scripts.`);
  return { html, assets: new Map() };
}

/**
 * Saved pages of different tasks that were seen to work. Removing the scripts of a broken page would change
 * nothing.
 */
function savedSamples(context: QualityContext, suite: WithId<'suites'>): PageUnderTest[] {
  const tasks = index(suite.tasks, ({ id }) => id);
  const working = context.records.runs
    .filter((run) => run.suite === suite.id)
    .flatMap((run) => finishedPages(context, run).map((key) => ({ run: run.id, key })))
    .filter(({ run, key }) => {
      const page = observed(context, run, key)?.page;
      return (
        page?.ending === 'observed' &&
        page.errors?.length === 0 &&
        (page.clicks?.responded || page.keys?.responded)
      );
    });
  const chosen = [...new Map(working.map((one) => [one.key.task, one])).values()].slice(0, SAMPLES);
  if (chosen.length === 0)
    throw new UserError(
      `No page of ${suite.id} has been seen to answer a click or a key. Run "ledgerboard quality observe" first, or name some HTML files.`,
    );
  return chosen.map(({ run, key }) => ({
    html: readSavedPage(context, run, key),
    assets: assetsOf(context, tasks.get(key.task)),
  }));
}
