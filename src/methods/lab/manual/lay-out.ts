import { copyFileSync, existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { Document, isScalar, type YAMLMap } from 'yaml';
import type { Day } from '../../../base/day.ts';
import { digestOf } from '../../../base/digest.ts';
import { withStaging } from '../../../base/safe-write.ts';
import { PRIVATE, privatePlace } from '../../../core/dataset/private-folder.ts';
import { MODEL_NOT_SHOWN } from '../../../services/masking/names.ts';
import type { LabDataset } from '../evidence/files.ts';
import type { Task } from '../evidence/schema/task.ts';
import { trialsOf, type RunPlan } from '../harness/plan.ts';
import { spreadsheetText } from '../rating/pack-sheet.ts';
import { checkHeading, checkHeadings, enteredChecks, FILES, enteredMetrics, outputFolder } from './form.ts';
import { protocolText } from './protocol.ts';

const COMMENTS: Record<string, string> = {
  date: 'The day of the test, in UTC. If it took several, the first.',
  plan: 'The plan of the account, spelled as in the tool\'s prices. Such as "free".',
  model: `The model or version that the app shows, in quotes. Or "${MODEL_NOT_SHOWN}".`,
  tasks: 'Leave these as they are. They show that the tasks have not changed since.',
};

/** What the tester was given. */
export function taskDigest({ scan }: RunPlan, { prompt, inputs }: Task): string {
  return digestOf([prompt, inputs.map((path) => scan.files.get(path)?.sha256)]);
}

/** Makes the tester's folder, and returns its path from the root. It is private, so that no rater sees it. */
export function layOut(dataset: LabDataset, plan: RunPlan, date: Day): Promise<string> {
  const { root } = plan.scan;
  const measures = enteredMetrics(dataset, plan, date);
  return withStaging(root, (staging) => {
    const draft = join(staging, 'manual');
    const place = (path: string): string => {
      mkdirSync(dirname(join(draft, path)), { recursive: true });
      return join(draft, path);
    };
    writeFileSync(place(FILES.form), formText(plan, date));
    writeFileSync(place(FILES.protocol), protocolText(plan, measures));
    const checks = checkHeadings(plan);
    const rows = trialsOf(plan).map(({ task, repetition }) => {
      const own = enteredChecks(task).map(checkHeading);
      return [
        task.id,
        repetition,
        '',
        ...measures.map(() => ''),
        ...checks.map((heading) => (own.includes(heading) ? '' : 'n/a')),
        '',
      ];
    });
    const header = [
      'task',
      'repetition',
      'outcome',
      ...measures.map(({ heading }) => heading),
      ...checks,
      'note',
    ];
    writeFileSync(place('sheet.csv'), spreadsheetText([header, ...rows]));
    for (const { value: task } of plan.tasks) {
      writeFileSync(place(`tasks/${task.id}/prompt.txt`), task.prompt);
      const names = task.inputs.map((path) => posix.basename(path));
      const clash = new Set([...names, 'prompt.txt']).size <= names.length;
      for (const [index, path] of task.inputs.entries())
        copyFileSync(join(root, path), place(`tasks/${task.id}/${clash ? path : names[index]}`));
    }
    for (const folder of [FILES.recordings, ...trialsOf(plan).map(outputFolder)]) mkdirSync(place(folder));

    const stem = `${PRIVATE}/manual/${date}-${plan.tool.id}-${plan.job}`;
    let folder = stem;
    for (let number = 2; existsSync(join(root, folder)); number++) folder = `${stem}-${number}`;
    mkdirSync(dirname(privatePlace(root, folder)), { recursive: true });
    renameSync(draft, join(root, folder));
    return folder;
  });
}

function formText(plan: RunPlan, date: Day): string {
  const { tool, job, repetitions } = plan;
  const tasks = Object.fromEntries(plan.tasks.map(({ value }) => [value.id, taskDigest(plan, value)]));
  const document = new Document({
    tool: tool.id,
    job,
    repetitions,
    date,
    plan: plan.plan ?? '',
    model: '',
    tasks,
  });
  for (const { key } of (document.contents as YAMLMap).items) {
    if (isScalar(key) && COMMENTS[String(key.value)]) key.commentBefore = ` ${COMMENTS[String(key.value)]}`;
  }
  return document.toString();
}
