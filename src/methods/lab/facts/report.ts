/** The monitor's report, for a terminal, a pull request or a program. */
import { counted } from '../../../base/wording.ts';
import { SNAPSHOTS } from '../../../core/dataset/schema/citation.ts';
import type { ChangedPassage } from '../../../services/monitor/text/passages.ts';
import type { PageReport } from './check-pages.ts';
import type { ClaimFinding } from './findings.ts';

/** Only `lines` holds untrusted text. */
interface Section {
  heading: string;
  advice: string;
  entries: string[][];
}

const MOST_PASSAGES = 20;
const LONGEST_PASSAGE = 900;
/** GitHub refuses a description of more than 65,536 characters. */
const LONGEST_MARKDOWN = 60_000;

const isPrice = ({ claim }: ClaimFinding): boolean => claim.kind === 'price';

const FINDINGS: [heading: string, advice: string, holds: (finding: ClaimFinding) => boolean][] = [
  [
    'Price changes on a tested plan',
    "Add the new price to the tool's file, and test the plan again.",
    (finding) => finding.kind === 'vanished' && finding.claim.isTestedPlan,
  ],
  [
    'Other price changes',
    "Add the new price to the tool's file.",
    (finding) => finding.kind === 'vanished' && isPrice(finding) && !finding.claim.isTestedPlan,
  ],
  [
    'Quotes that vanished',
    'Each fact counts as it is until you add a newer one with "ledgerboard fact".',
    (finding) => finding.kind === 'vanished' && !isPrice(finding),
  ],
  [
    'Changes beside a quote',
    'The quote is still on the page. See that it means what it did.',
    ({ kind }) => kind === 'nearby',
  ],
  [
    'Items that were not stated',
    'The page has changed since. Read it again, and answer with "ledgerboard fact".',
    ({ kind }) => kind === 'reread',
  ],
];

function reportSummary(pages: readonly PageReport[]): string {
  const outcomes = (['changed', 'new', 'unchanged', 'failed'] as const).flatMap((outcome) => {
    const { length } = pages.filter((page) => page.outcome === outcome);
    return length > 0 ? `${length} ${outcome}` : [];
  });
  if (pages.length === 0) return 'No fact or price cites a page yet.';
  const vanished = findingsIn(pages).filter(({ kind }) => kind === 'vanished').length;
  const gone = vanished > 0 ? ` ${counted(vanished, 'quote is', 'quotes are')} gone.` : '';
  return `Checked ${counted(pages.length, 'page')}: ${outcomes.join(', ')}.${gone}`;
}

export function reportText(pages: readonly PageReport[]): string {
  const sections = sectionsOf(pages).map(
    ({ heading, advice, entries }) => `${heading.toUpperCase()}\n${advice}\n\n${linesOf(entries)}`,
  );
  return [reportSummary(pages), ...sections].join('\n\n');
}

/** The first line serves as a title. A page's words are fenced, so that they can mention nobody and link nowhere. */
export function reportMarkdown(pages: readonly PageReport[]): string {
  let room = LONGEST_MARKDOWN;
  const sections = sectionsOf(pages).map(({ heading, advice, entries }) => {
    const fitting = entries.filter((entry) => (room -= linesOf([entry]).length + 2) > 0);
    const cut = entries.length - fitting.length;
    // No line starts with a backtick, so none can close the fence.
    const fenced = fitting.length > 0 ? `\n\n\`\`\`diff\n${linesOf(fitting)}\n\`\`\`` : '';
    return `### ${heading}\n\n${advice}${fenced}${cut > 0 ? `\n\nThere is no room for ${cut} more.` : ''}`;
  });
  return [reportSummary(pages), ...sections].join('\n\n');
}

export function reportJson(pages: readonly PageReport[]): object[] {
  const bare = (passages: ChangedPassage[]): object[] =>
    passages.map(({ before, after }) => ({ before, after }));
  return pages.map((page) => {
    if (page.outcome === 'failed') return page;
    const { url, outcome, text } = page;
    const findings = page.findings.map(({ kind, claim, passages }) => {
      const { tool, label, quote, path, line, isTestedPlan } = claim;
      return {
        kind,
        tool,
        about: claim.kind,
        claim: label,
        tested_plan: isTestedPlan,
        quote,
        path,
        line,
        passages: bare(passages),
      };
    });
    return {
      url,
      outcome,
      snapshot: text.snapshot,
      sha256: text.sha256,
      passages: bare(page.passages),
      findings,
    };
  });
}

function findingsIn(pages: readonly PageReport[]): ClaimFinding[] {
  return pages.flatMap((page) => (page.outcome === 'failed' ? [] : page.findings));
}

function sectionsOf(pages: readonly PageReport[]): Section[] {
  const findings = findingsIn(pages);
  const sections: Section[] = [
    ...FINDINGS.map(([heading, advice, holds]) => ({
      heading,
      advice,
      entries: findings.filter(holds).map(findingLines),
    })),
    {
      heading: 'Failed checks',
      advice:
        'The last good snapshot stands. Save the page from a browser, and pass it with --url and --file.',
      entries: pages.flatMap((page) =>
        page.outcome === 'failed' ? [[page.url, `  ${page.reason} Failing since ${page.since}.`]] : [],
      ),
    },
    {
      heading: 'Snapshots',
      advice: `They are in ${SNAPSHOTS}/.`,
      entries: pages.flatMap((page) => {
        // When one page is checked alone, its snapshot is listed even if unchanged, so that it can be cited.
        if (page.outcome === 'failed' || (page.outcome === 'unchanged' && pages.length > 1)) return [];
        const { snapshot, sha256 } = page.text;
        return [[page.url, `  snapshot: ${snapshot}`, `  sha256: ${sha256}`, ...diffLines(page.passages)]];
      }),
    },
  ];
  return sections.filter(({ entries }) => entries.length > 0);
}

function findingLines({ claim, passages }: ClaimFinding): string[] {
  const { path, line, tool, label, url, quote } = claim;
  return [
    `${path}:${line}: ${tool}, ${label}`,
    `  ${url}`,
    ...(quote === null ? [] : [`  Quote: ${shortened(quote)}`]),
    ...diffLines(passages),
  ];
}

function diffLines(passages: readonly ChangedPassage[]): string[] {
  const more = passages.length - MOST_PASSAGES;
  return [
    ...passages
      .slice(0, MOST_PASSAGES)
      .flatMap(({ before, after }, index) => [
        ...(index > 0 ? ['  …'] : []),
        `- ${shortened(before)}`,
        `+ ${shortened(after)}`,
      ]),
    ...(more > 0 ? [`  And ${counted(more, 'more passage')}: compare the snapshots.`] : []),
  ];
}

function shortened(text: string): string {
  if (text.length <= LONGEST_PASSAGE) return text;
  const half = LONGEST_PASSAGE / 2;
  return `${text.slice(0, half).replace(/ \S*$/, '')} […] ${text.slice(-half).replace(/^\S* /, '')}`;
}

function linesOf(entries: readonly string[][]): string {
  return entries.map((lines) => lines.map((line) => line.replace(/[\r\n]+/g, ' ')).join('\n')).join('\n\n');
}
