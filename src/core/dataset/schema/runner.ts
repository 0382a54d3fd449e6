import { z } from 'zod';
import { between, choice, distinct, relativePath, text, wholeNumber } from './fields.ts';

const command = z.array(z.string()).min(1).describe('The program, then each argument. No shell reads them.');

const seconds = between(0.01, 86_400, ' (seconds)');

export const fileType = z
  .string()
  .regex(/^[a-z0-9]{1,10}$/, { error: 'the ending of a file name, without its dot, such as txt or wav' });

const probeSchema = z.strictObject({
  command,
  pattern: text
    .optional()
    .describe('A regular expression. Its first group, or else its match, is the version.'),
  exit_code: wholeNumber(0, 255).optional().describe('For a program that does not exit with 0 here.'),
});

/** `[tool, --version]` is short for `{command: [tool, --version]}`. */
const version = z
  .union([command.transform((command) => ({ command })), probeSchema], {
    error: 'a command that prints the version, such as [tesseract, --version]',
  })
  .transform((probe): Probe => probe)
  .describe('A command that prints the version. If it fails, the program counts as not installed.');

/** A program of the lab's own, which is given a tool's output and answers on standard output. */
export const filterSchema = z.strictObject({
  command,
  version: version.optional(),
  files: distinct(relativePath)
    .optional()
    .describe('Files under lab/ that it reads, and that its command does not name.'),
  timeout: seconds.optional().describe('Seconds that it may take. By default 60.'),
});

/** How `run` starts a command-line tool. */
export const runnerSchema = z.strictObject({
  command: command.describe('The program and its arguments, with {prompt}, {input}, {inputs} and {output}.'),
  version,
  stdin: choice(['prompt', 'input']).optional().describe('What it reads from standard input.'),
  output: fileType.default('txt').describe('The type of what it writes to {output}, or else prints.'),
  timeout: seconds.default(60).describe('Seconds that one repetition may take.'),
  refusal_exit_code: wholeNumber(1, 125).optional().describe('The exit code by which it declines a task.'),
  convert: filterSchema
    .extend({ to: fileType.describe('The type of what it prints.') })
    .optional()
    .describe('Re-encodes each output, off the clock, before it is checked and stored.'),
});

export type Probe = z.output<typeof probeSchema>;
export type Filter = z.output<typeof filterSchema>;
export type Runner = z.output<typeof runnerSchema>;
