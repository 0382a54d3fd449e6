import type { Day } from '../../../base/day.ts';
import { sha256 } from '../../../base/digest.ts';
import { sortedUnique } from '../../../base/collections.ts';
import { costBasis, costOf, type Tariff } from '../../../core/dataset/cost.ts';
import { keepPrivately, PRIVATE } from '../../../core/dataset/private-folder.ts';
import { Secrets } from '../../../services/secrets/secrets.ts';
import { answersOf, saltOf } from '../evidence/answers.ts';
import { RunWriter, type RunDescription } from '../evidence/run-writer.ts';
import type { Result } from '../evidence/schema/run.ts';
import { isRated } from '../evidence/schema/task.ts';
import { revealsFolders } from './anonymous.ts';
import type { Attempt } from './attempt.ts';
import type { Checker } from './checks/checker.ts';
import { describeMachine } from './machine.ts';
import { tariffFor, type RunPlan, type Trial } from './plan.ts';
import type { ToolOutput } from './programs/filter.ts';
import type { Workspace } from './programs/workspace.ts';

export interface SealedRun {
  id: string;
  /** Whether it awaits ratings in `private/pending/`. */
  isPending: boolean;
  results: Result[];
  /** Outputs that hold the path of the dataset or of the user's home. */
  revealing: string[];
  /** The variables whose values were masked. */
  masked: string[];
  /** Why its cost is unknown, if a plan was tested and it is. */
  unpriced: string | undefined;
}

/** Turns attempts into a sealed run, however they were made: it checks, prices, masks and stores each. */
export class Recorder {
  readonly #plan: RunPlan;
  readonly #checkers: Map<string, Checker[]>;
  readonly #date: Day;
  readonly #tariff: Tariff;
  readonly #writer: RunWriter;
  readonly #signal: AbortSignal;
  readonly #secrets: Secrets;
  readonly #results: Result[] = [];
  readonly #revealing = new Set<string>();
  readonly #privateFiles: string[] = [];
  #awaitsRating = false;

  constructor(workspace: Workspace, plan: RunPlan, checkers: Map<string, Checker[]>, date: Day) {
    this.#plan = plan;
    this.#checkers = checkers;
    this.#date = date;
    this.#tariff = tariffFor(plan, date);
    this.#writer = new RunWriter(workspace.staging);
    this.#signal = workspace.signal;
    this.#secrets = new Secrets(process.env, plan.tool.value.api?.key_env);
  }

  async add({ task, repetition }: Trial, attempt: Attempt): Promise<void> {
    const { root } = this.#plan.scan;
    const { outcome } = attempt;
    // Checks are given the output as it was, so that no score depends on the environment.
    const output = attempt.output && this.#masked(attempt.output, `The output for ${task.id}`);
    const cost = outcome === 'interrupted' ? undefined : costOf(this.#tariff, attempt.metrics);
    const metrics = { ...attempt.metrics, ...(cost !== undefined && { cost_usd: cost }) };
    const result: Result = { task: task.id, repetition, outcome, metrics, checks: {} };
    if (attempt.outcome === 'ok') {
      this.#awaitsRating ||= isRated(task);
      for (const { name, judge } of this.#checkers.get(task.id) ?? []) {
        const { value, note } = await judge(attempt.output, metrics);
        // Nine decimals are all that scoring compares, and they spare the reader 0.30000000000000004.
        result.checks[name] = Number(value.toFixed(9));
        if (note !== undefined && !task.private)
          result.notes = { ...result.notes, [name]: this.#secrets.mask(note) };
      }
    } else {
      const error = this.#secrets.maskError(attempt.error);
      // An error may quote the prompt.
      const hidden = task.private && keepPrivately(root, Buffer.from(error), 'txt');
      result.error = hidden ? `The message is private. Its SHA-256 is ${hidden.sha256}.` : error;
    }
    if (output && task.private) result.private_output = keepPrivately(root, output.bytes, output.type);
    else if (output) {
      result.output = this.#writer.addOutput(`${repetition}-${task.id}.${output.type}`, output.bytes);
      if (revealsFolders(output.bytes, root)) this.#revealing.add(result.output);
    }
    this.#results.push(result);
  }

  /** Adds evidence that no result names, such as a screen recording. */
  attach(name: string, file: ToolOutput, isPrivate: boolean): void {
    const { bytes, type } = this.#masked(file, `The file for ${name}`);
    if (isPrivate)
      this.#privateFiles.push(`${name}: ${keepPrivately(this.#plan.scan.root, bytes, type).sha256}`);
    else this.#writer.addFile(`${name}.${type}`, bytes);
  }

  seal(model: string | null, environment: Record<string, unknown>): SealedRun {
    this.#signal.throwIfAborted();
    const { scan, tool, job, plan = null, repetitions, unrated } = this.#plan;
    const programs = [...this.#checkers.values()]
      .flat()
      .flatMap(({ programVersion }) => programVersion ?? []);
    const isPending = this.#awaitsRating && !unrated;
    this.#writer.addResults(this.#results);
    const description: RunDescription = {
      tool: tool.id,
      date: this.#date,
      plan,
      model: model && this.#secrets.mask(model),
      ...this.#describeTasks(),
      environment: {
        ...describeMachine(),
        ...this.#secrets.maskStrings(environment),
        repetitions,
        check_programs: programs.length > 0 ? sortedUnique(programs) : undefined,
        cost_basis: plan === null ? undefined : costBasis(this.#tariff),
        private_files: this.#privateFiles.length > 0 ? this.#privateFiles : undefined,
      },
    };
    const id =
      this.#writer.sealedAlready(scan.root, description, { isPending }) ??
      this.#writer.seal(scan.root, `${this.#date}-${tool.id}-${job}`, description, { isPending });
    return {
      id,
      isPending,
      results: this.#results,
      revealing: [...this.#revealing],
      masked: [...this.#secrets.found],
      unpriced: this.#unpriced(),
    };
  }

  #masked({ bytes, type }: ToolOutput, label: string): ToolOutput {
    return { bytes: this.#secrets.maskFile(bytes, label), type };
  }

  #unpriced(): string | undefined {
    if (!this.#tariff.known) return this.#plan.tool.value.prices.length > 0 ? this.#tariff.reason : undefined;
    const lacking = this.#results.some(
      ({ outcome, metrics }) => outcome === 'ok' && metrics.cost_usd === undefined,
    );
    return lacking ? 'not every result states the units that the price counts' : undefined;
  }

  #describeTasks(): Pick<RunDescription, 'prompts' | 'inputs' | 'check_versions' | 'answers'> {
    const { scan, tasks } = this.#plan;
    const inputs = tasks.flatMap(({ value }) => value.inputs).flatMap((path) => scan.files.get(path) ?? []);
    const versions = (list: Checker[]): Record<string, string> =>
      Object.fromEntries(list.map(({ name, fingerprint }) => [name, fingerprint]));
    return {
      prompts: Object.fromEntries(tasks.map(({ value }) => [value.id, sha256(value.prompt)])),
      // Even the name of a private file may reveal too much.
      inputs: Object.fromEntries(
        inputs.map(({ path, sha256: hash }) => [
          path.startsWith(`${PRIVATE}/`) ? `${PRIVATE}/${hash}` : path,
          hash,
        ]),
      ),
      check_versions: Object.fromEntries([...this.#checkers].map(([task, list]) => [task, versions(list)])),
      answers: Object.fromEntries(
        tasks.map(({ value }) => [value.id, answersOf(scan, value, saltOf(value))]),
      ),
    };
  }
}
