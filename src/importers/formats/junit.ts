/** JUnit XML. Every case is a task, and the counts in headers are never used. */
import { SaxesParser } from 'saxes';
import type { Day } from '../../dataset/day.ts';
import { tooDeep, tooMany } from '../../dataset/limits.ts';
import { lineAt } from '../../dataset/read/text.ts';
import { counted } from '../../dataset/wording.ts';
import { distinctNames } from '../files/file-names.ts';
import { findFiles } from '../files/find.ts';
import { openFile, textOf, type OpenFile } from '../files/open.ts';
import { dayOfTimestamp } from '../files/timestamp.ts';
import { fatal } from '../findings.ts';
import { IMPORT_LIMITS } from '../limits.ts';
import type { Reading } from '../reading.ts';
import type { Row } from '../rows.ts';
import { numbersIn } from '../table/numbers.ts';

interface Case {
  line: number;
  name: string;
  seconds: number;
  /** Its children's names and its own status: "error", "failure", "skipped" and so on. */
  marks: Set<string>;
}

interface Report {
  cases: Case[];
  date: Day | undefined;
  statedCount: number | undefined;
}

/** A case with several outcomes has the first of these. GoogleTest and CTest use an attribute for some. */
const VERDICTS: [marks: string[], word: string, Pick<Row, 'value' | 'outcome'>][] = [
  [['error'], 'errored', { value: 0, outcome: 'failed' }],
  [['failure', 'fail', 'failed'], 'failed', { value: 0 }],
  [['skipped', 'notrun', 'disabled', 'suppressed'], 'skipped', { value: null, outcome: 'interrupted' }],
];

export async function read(paths: string[], reading: Reading): Promise<void> {
  const { options, findings } = reading;
  const files = findFiles(paths, /\.xml$/i);
  const names = distinctNames(files);
  const occurrences = new Map<string, number>();
  await reading.each(files, (path) => {
    const file = openFile(path);
    const { cases, date, statedCount } = parseReport(file, options.encoding);
    const tool = options.tool ?? names.get(path)!;
    const counts: Record<string, number> = { passed: 0, failed: 0, errored: 0, skipped: 0 };
    if (options.repeats) occurrences.clear();
    for (const { line, name, seconds, marks } of cases) {
      const [, word = 'passed', verdict = { value: 1 }] =
        VERDICTS.find(([signs]) => signs.some((sign) => marks.has(sign))) ?? [];
      counts[word]!++;
      const occurrence = (occurrences.get(`${tool}\0${name}`) ?? 0) + 1;
      occurrences.set(`${tool}\0${name}`, occurrence);
      if (occurrence > 1) findings.note('Cases that share a name are numbered, and each counts.');
      const task = { key: occurrence === 1 ? name : `${name} (#${occurrence})` };
      const metrics = { latency_ms: seconds >= 0 ? 1000 * seconds : null };
      reading.add({ origin: file.origin, at: line, tool, task, measure: 'pass', date, metrics, ...verdict });
    }
    const tally = Object.entries(counts).map(([word, count]) => `${count} ${word}`);
    const header = (statedCount ?? cases.length) === cases.length ? '' : ` Its header says ${statedCount}.`;
    findings.note(`${path} has ${counted(cases.length, 'case')}: ${tally.join(', ')}.${header}`);
    if (counts.skipped) findings.note('A skipped case is incomplete evidence: neither a pass nor a failure.');
  });
}

function parseReport(file: OpenFile, encoding: string | undefined): Report {
  const parser = new SaxesParser();
  const refusal = (message: string): Error => fatal({ origin: file.origin, at: parser.line }, message);
  const report: Report = { cases: [], date: undefined, statedCount: undefined };
  const open: { name: string; attributes: Record<string, string> }[] = [];
  parser.on('error', ({ message }) => {
    throw refusal(`This is not valid XML: ${message.replace(/^\d+:\d+: /, '')} Write the report again.`);
  });
  parser.on('closetag', () => open.pop());
  parser.on('opentag', (tag) => {
    const { name, classname, time, timestamp, tests, status = '', result = '' } = tag.attributes;
    const parent = open.at(-1);
    if (open.push(tag) > IMPORT_LIMITS.nesting) throw refusal(tooDeep(IMPORT_LIMITS.nesting));
    if (/^testsuites?$/.test(tag.name)) {
      report.date ??= dayOfTimestamp(timestamp);
      if (!parent && /^\d+$/.test(tests ?? '')) report.statedCount = Number(tests);
    } else if (!parent)
      throw refusal(
        `This starts with <${tag.name}>. A JUnit report starts with <testsuites> or <testsuite>.`,
      );
    else if (parent.name === 'testcase') report.cases.at(-1)!.marks.add(tag.name);
    else if (tag.name === 'testcase') {
      const names = new Set([classname || parent.attributes.name, name].map((part) => part?.trim()));
      report.cases.push({
        line: parser.line,
        name: [...names].filter(Boolean).join(' › ') || 'Unnamed case',
        seconds: secondsIn(time),
        marks: new Set([status.toLowerCase(), result.toLowerCase()]),
      });
    }
  });
  const text = textOf(file, encoding).trimEnd();
  refuseTooManyCases(file, text);
  parser.write(text).close();
  return report;
}

/** They are counted first, since as many as the limit allows would fill a small heap. */
function refuseTooManyCases({ origin }: OpenFile, text: string): void {
  const start = /<testcase[\s/>]/g;
  for (let count = 1; start.test(text); count++)
    if (count > IMPORT_LIMITS.rows)
      throw fatal({ origin, at: lineAt(text, start.lastIndex - 1) }, tooMany(IMPORT_LIMITS.rows, 'case'));
}

/** Some writers follow their locale, as in "1,234.5" or "0,25". NaN where that leaves the time in doubt. */
function secondsIn(time = ''): number {
  const readings = numbersIn(time.trim(), time.includes(',') ? undefined : 'point');
  return readings.length === 1 ? readings[0]! : NaN;
}
