import { resolve } from 'node:path';
import type { z } from 'zod';
import type { Day } from '../dataset/day.ts';
import { DatasetError, shown } from '../dataset/problem.ts';
import { describeFailure } from '../dataset/read/schema-messages.ts';
import { LARGEST } from '../dataset/schema/fields.ts';
import { counted } from '../dataset/wording.ts';
import { unreadFiles } from './files/find.ts';
import { fatal, type Findings } from './findings.ts';
import { IMPORT_LIMITS } from './limits.ts';
import { measureId } from './names.ts';
import type { ImportOptions } from './options.ts';
import type { Row, Total, Where } from './rows.ts';
import { shareOf, UNIT_SCALE } from './scale.ts';

/** Tells how far a step has come. */
export type OnProgress = (step: string, done: number, total: number) => void;

/** What the job has already, by the names that a source would use. */
export interface Held {
  /** Their keys. */
  tasks: ReadonlySet<string>;
  /** Those with evidence, and its dates. */
  tools: ReadonlyMap<string, ReadonlySet<Day>>;
}

/** What a format is handed: the flags, and somewhere to put all that it finds. */
export class Reading {
  readonly rows: Row[] = [];
  readonly totals: Total[] = [];
  readonly options: ImportOptions;
  readonly findings: Findings;
  readonly progress: OnProgress;
  /** What the job is scored on, by id. Absent for a new job. */
  readonly jobMeasures: ReadonlyMap<string, unknown> | undefined;
  readonly held: Held;
  readonly #wanted: Set<string> | undefined;
  readonly #offered = new Set<string>();
  readonly #opened = new Set<string>();
  readonly #consulted = new Set<PropertyKey>();

  constructor(
    options: ImportOptions,
    findings: Findings,
    progress: OnProgress,
    jobMeasures?: ReadonlyMap<string, unknown>,
    held: Held = { tasks: new Set(), tools: new Map() },
  ) {
    this.options = new Proxy(options, {
      get: (given, flag: keyof ImportOptions) => {
        this.#consulted.add(flag);
        return given[flag];
      },
    });
    this.findings = findings;
    this.progress = progress;
    this.jobMeasures = jobMeasures;
    this.held = held;
    this.#wanted = options.only && new Set(options.only.map(measureId));
  }

  /** Reads each file, so that a broken one hides no problem of the others. */
  async each(paths: readonly string[], read: (path: string) => void | Promise<void>): Promise<void> {
    for (const [index, path] of paths.entries()) {
      this.opened(path);
      try {
        await read(path);
      } catch (error) {
        if (!(error instanceof DatasetError)) throw error;
        for (const { path, line, message } of error.problems)
          this.findings.refuse({ origin: { path, name: path, sha256: '' }, at: line }, 'file', message);
      }
      this.progress('Reading files', index + 1, paths.length);
    }
  }

  /** For a file that is read outside `each`. */
  opened(path: string): void {
    this.#opened.add(resolve(path));
  }

  /** Once all is read: names each file below the folders among `paths` that was not. */
  nameUnread(paths: readonly string[]): void {
    for (const sentence of unreadFiles(paths, this.#opened)) this.findings.note(sentence);
  }

  /** Once all is read: names each of `flags` that was given, and that the format never looked at. */
  nameUnused(flags: readonly (keyof ImportOptions)[]): void {
    for (const flag of flags.filter((flag) => !this.#consulted.has(flag) && this.options[flag] !== undefined))
      if (flag !== 'only')
        this.unused(`--${flag.replace(/[A-Z]/g, '-$&').toLowerCase()}`, 'nothing in these files needs it');
    for (const name of this.options.only ?? [])
      if (!this.#offered.has(measureId(name)))
        this.unused(`--only ${name}`, 'the files have no such check or criterion');
  }

  /** A flag that did nothing would leave its user believing that it had. */
  unused(flag: string, reason: string): void {
    this.findings.note(`${flag} had no effect: ${reason}.`);
  }

  /** Asked before a value is read, so that --only also passes over one that could not be. */
  wants(measure: string, where: Where): boolean {
    if (this.#wanted === undefined) return true;
    const id = measureId(measure);
    this.#offered.add(id);
    if (this.#wanted.has(id)) return true;
    this.findings.leaveOut(where, `"${measure}", which --only does not name`);
    return false;
  }

  weighs(measure: string): boolean {
    return this.jobMeasures?.has(measureId(measure)) ?? false;
  }

  add(row: Row): void {
    if (this.rows.length === IMPORT_LIMITS.rows)
      throw fatal(row, `One import takes ${counted(IMPORT_LIMITS.rows, 'score')} at most. Split it by tool.`);
    this.#requireTool(row);
    for (const [name, value] of Object.entries(row.metrics ?? {}))
      if (typeof value === 'number' && (value < 0 || value > LARGEST))
        this.findings.refuse(
          row,
          'number',
          `The ${name} here is ${value < 0 ? 'negative' : 'too large'}. Correct it.`,
        );
    if (row.value !== null || row.outcome) this.rows.push(row);
    else this.findings.leaveOut(row, 'a missing score, which does not count as 0');
  }

  addTotal(total: Total): void {
    this.#requireTool(total);
    this.totals.push(total);
  }

  #requireTool(found: Row | Total): void {
    if (found.tool.trim() === '')
      this.findings.refuse(found, 'tool', "The tool's name is blank. Fill it in.");
  }

  /** A number on the source's scale, as a value from 0 to 1. The scale is never guessed. */
  share(value: number, where: Where, measure?: string): number | undefined {
    const { scale } = this.options;
    const remedy = scale
      ? `--scale ${scale.join('..')}. Correct the score or the scale.`
      : '0..1. Give the scale with --scale LOW..HIGH, such as 0..100 or 1..5.';
    const message =
      measure === undefined
        ? `The score ${value} is outside ${remedy}`
        : `The ${shown(measure)} of ${value} is outside ${remedy} If it is a count and no score, name the other checks with --only NAME.`;
    return shareOf(value, scale ?? UNIT_SCALE) ?? this.findings.refuse(where, 'scale', message);
  }

  /** The value, if it has the shape that the format documents. */
  shaped<T>(schema: z.ZodType<T>, value: unknown, { origin, at }: Where): T | undefined {
    const result = schema.safeParse(value);
    if (result.success) return result.data;
    for (const { keys, message } of describeFailure(schema, value, () => undefined))
      this.findings.refuse({ origin, at: typeof at === 'number' ? at : [...at, ...keys] }, 'shape', message);
    return undefined;
  }
}
