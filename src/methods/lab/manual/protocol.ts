import type { Task } from '../evidence/schema/task.ts';
import type { RunPlan } from '../harness/plan.ts';
import { UNSHOWABLE } from '../rating/blinder.ts';
import { checkHeading, enteredChecks, FILES, type EnteredMetric } from './form.ts';

const PLAIN_STEPS = [
  'Start a new project or chat, with default settings.',
  'Give it the prompt and the inputs, unchanged.',
  'Save the first output.',
];

/** The tester's instructions. */
export function protocolText(
  { tool, job, tasks, repetitions }: RunPlan,
  measures: readonly EnteredMetric[],
): string {
  return [
    `# ${tool.value.name} on ${job}`,
    `Do each task ${repetitions === 1 ? 'once' : `${repetitions} times`}, in the order of sheet.csv. Keep the first output of each attempt, however poor.`,
    numbered([
      `Fill in the plan and the model in ${FILES.form}.`,
      `Record the screen throughout, and put the videos in ${FILES.recordings}/. They are published: keep names, addresses and keys out of view.`,
      `Put each output in outputs/<task>/<repetition>/. If there are several files, name the one to be checked and rated "output", such as output.pdf. ${UNSHOWABLE}`,
      'Fill in the row of sheet.csv. Save it as CSV, or as sheet.xlsx.',
      'Run "ledgerboard seal" on this folder.',
    ]),
    '## The sheet',
    [
      '- outcome: ok, failed, timeout or refused. If the trouble was yours (network, login, no credits left), interrupted.',
      ...measures.map(({ heading, meaning }) => `- ${heading}: ${meaning}`),
      '- note: What went wrong, if the outcome is not ok. It is published.',
    ].join('\n'),
    ...tasks.flatMap(({ value }) => taskSection(value)),
  ]
    .join('\n\n')
    .concat('\n');
}

function taskSection(task: Task): string[] {
  const checks = enteredChecks(task).map(
    (name) => `- ${checkHeading(name)}: ${task.checks[name]?.description?.trim()}`,
  );
  return [
    `## ${task.id}${task.name ? `: ${task.name}` : ''}`,
    `The prompt is tasks/${task.id}/prompt.txt${task.inputs.length > 0 ? ', and the other files there are its inputs' : ''}.`,
    numbered(task.protocol ?? PLAIN_STEPS),
    ...(checks.length > 0 ? ['Enter these from 0 to 1, as 0.75, 75% or "3 of 4":', checks.join('\n')] : []),
  ];
}

function numbered(steps: readonly string[]): string {
  return steps.map((step, index) => `${index + 1}. ${step.trim()}`).join('\n');
}
