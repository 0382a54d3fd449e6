/** Not every record of a report is a test: some are earlier attempts, and some stand for a group that never ran. */
import { bisectLeft, group } from 'd3-array';
import { sortedUnique } from '../../../../base/collections.ts';
import type { Findings } from '../../../../services/files/findings.ts';
import type { Case, JunitReport } from './junit-report.ts';

/** A module, class or hook that failed or was skipped, in place of its tests. */
export interface CaseGroup {
  /** Each of its tests has a path that starts with one of these. */
  prefixes: string[];
  /** A hook's name does not give its file, so tests in another report of the tool may wrongly seem to be its own. */
  isHook?: boolean;
  /** It ran after its tests, which have their own results. */
  isCleanUp?: boolean;
  /** An ordinary test is written the same way, so only tests below it show that it is a group. */
  mayBeTest?: boolean;
}

const SEPARATOR = ' › ';
const MOCHA_HOOK = /"(before|after) (?:all|each)" hook(?:$|:| for | in ).*$/s;
/** The names that Surefire, Gradle and gotestsum give to a class or package as a whole. */
const WHOLE_CLASS = ['', 'initializationError', 'classMethod', 'TestMain'];

export function caseKey({ classname, suite, name }: Case): string {
  return [...new Set([classname || suite.name, name])].filter(Boolean).join(SEPARATOR) || 'Unnamed case';
}

/**
 * Cases with the same name are separate tests, unless they are retries: either pytest wrote them, whose names
 * are unique, or their suite's header counts them once.
 */
export function finalCases({ origin, cases }: JunitReport, findings: Findings): Case[] {
  const final = new Set(
    [...group(cases, ({ suite }) => suite)].flatMap(([{ runner, statedCount }, records]) => {
      const last = new Map(records.map((record) => [caseKey(record), record]));
      if (runner !== 'pytest' && statedCount !== last.size) return records;
      return records.filter((record) => {
        const where = { origin, at: record.line };
        if (runner === 'pytest' && (record.name === '' || caseKey(record) === `pytest${SEPARATOR}internal`))
          return findings.leaveOut(where, 'a record that pytest wrote as it was stopped, which is no test');
        if (last.get(caseKey(record)) === record) return true;
        return findings.leaveOut(where, 'an earlier record of a test, since the last one decides');
      });
    }),
  );
  return cases.filter((record) => final.has(record));
}

export function caseGroupOf(record: Case): CaseGroup | undefined {
  const { classname, name, suite, verdict, message } = record;
  if (verdict === 'passed') return undefined;
  const isUncollected =
    /^collection (failure|skipped)$/.test(message) ||
    (suite.runner === 'pytest' && !classname && verdict === 'errored' && !message.startsWith('failed on'));
  if (isUncollected || classname === 'unittest.loader._FailedTest') {
    const module = isUncollected && classname ? `${classname}.${name}` : name;
    return { prefixes: [module + SEPARATOR, `${module}.`] };
  }
  const [title, when] = MOCHA_HOOK.exec(name) ?? [];
  if (title && verdict !== 'skipped') {
    const describe = classname === title ? name.slice(0, -title.length).trim() : classname;
    const prefixes = title.startsWith('"after all"') ? [] : [describe && `${describe} `];
    return { prefixes, isHook: true, isCleanUp: when === 'after' };
  }
  const owner = classname || suite.name;
  if (name === classname || WHOLE_CLASS.includes(name))
    return { prefixes: [owner + SEPARATOR, `${owner}$`], mayBeTest: name === classname };
  const isSuite = suite.runner === 'vitest' && verdict !== 'skipped';
  return isSuite ? { prefixes: [`${caseKey(record)} > `], mayBeTest: true } : undefined;
}

/** Finds a group's tests among `keys`. */
export function testFinder(keys: Iterable<string>): (of: CaseGroup) => string[] {
  const byPath = group(keys, pathOf);
  const paths = [...byPath.keys()].sort();
  const startingWith = (prefix: string): string[] =>
    paths.slice(bisectLeft(paths, prefix), bisectLeft(paths, `${prefix}\uffff`));
  return ({ prefixes }) => sortedUnique(prefixes.flatMap(startingWith).flatMap((path) => byPath.get(path)!));
}

/**
 * The path from the outermost group to the test. mocha-junit-reporter writes the title as the class, and this
 * path as the name.
 */
function pathOf(key: string): string {
  const [title, name] = key.replace(/ \(#\d+\)$/, '').split(SEPARATOR);
  return name?.endsWith(` ${title}`) ? name : key;
}
