import { rollup } from 'd3-array';
import { sha256 } from '../../../base/digest.ts';
import { counted, listed } from '../../../base/wording.ts';
import { Secrets } from '../../../services/secrets/secrets.ts';
import { pageName, type Run, type RunPage } from '../evidence/run.ts';
import { addEvidence, type QualityContext } from './context.ts';

export type MadePage = Omit<RunPage, 'sha256'> & { html?: Buffer | undefined };

const OUTCOMES = { ok: 'finished', no_html: 'without usable HTML', interrupted: 'interrupted' };

/** Masks secrets before sealing: a page that an agent made may hold a key from its environment. */
function masked(made: readonly MadePage[], secrets = new Secrets()): MadePage[] {
  return made.map((page) =>
    page.html ? { ...page, html: secrets.maskFile(page.html, pageName(page)) } : page,
  );
}

export function listedPages(made: readonly MadePage[]): RunPage[] {
  return masked(made).map(({ html, ...page }) => ({ ...page, ...(html && { sha256: sha256(html) }) }));
}

export async function saveRun(
  context: QualityContext,
  run: Omit<Run, 'pages'>,
  made: readonly MadePage[],
): Promise<void> {
  const secrets = new Secrets();
  const files = new Map(
    masked(made, secrets).flatMap((page) => (page.html ? [[`pages/${pageName(page)}.html`, page.html]] : [])),
  );
  const name = `${run.date}-${run.tool.slice(0, 80)}-${run.repairs === null ? 'pages' : 'repairs'}`;
  const id = await addEvidence(context, 'runs', name, { ...run, pages: listedPages(made) }, files);
  if (secrets.found.size > 0)
    context.remark(
      `The value of ${listed([...secrets.found], 5)} appeared in a page, and is masked in what was added.`,
    );
  const counts = [
    ...rollup(
      made,
      (same) => same.length,
      ({ outcome }) => outcome,
    ),
  ].map(([outcome, count]) => `${count} ${OUTCOMES[outcome]}`);
  context.print(
    `Added the run ${id} with ${counted(made.length, 'page')}: ${listed(counts)}.\nNext: ledgerboard quality observe ${id}`,
  );
}
