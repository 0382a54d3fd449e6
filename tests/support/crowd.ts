/** A site of invented tools with boards of 1, 20 and 200, and names that are long, foreign or hostile. */
import { mulberry32 } from '../../src/stats/random.ts';
import { Board } from './dataset.ts';
import { sha256 } from './folder.ts';

export const HOSTILE = '<img src=x onerror=alert(1)>" href="/x';
const NAMES = [
  HOSTILE,
  'כלי לתמלול פגישות 2',
  '会议记录助手专业版',
  `Unbroken${'name'.repeat(16)}`,
  'A very long name of a tool (high reasoning effort, 2026-01-01 preview)',
];
const FED = ['accuracy', 'quality', 'style', 'safety'];

export function crowd(sizes = { twenty: [20, 30], crowd: [200, 2], alone: [1, 102] }) {
  const random = mulberry32(1);
  const word = () => Math.floor(random() * 36 ** 6).toString(36);
  // Text from a thousand words is about as hard to compress as English.
  const words = Array.from({ length: 1000 }, word);
  const sentence = (length) =>
    Array.from({ length }, () => words[Math.floor(1000 * random() ** 2)]).join(' ');
  const anchor = (of, below) => ({ of, steps: [{ below, score: 9 }], otherwise: 4 });
  const weights = { accuracy: 31, quality: 23, style: 11, safety: 7, speed: 13, value: 17 };

  const tasks = Object.entries(sizes).flatMap(([job, [, count]]) =>
    Array.from({ length: count }, () => ({
      jobs: [job],
      prompt: sentence(40),
      checks: Object.fromEntries(FED.map((id) => [id, id])),
    })),
  );
  const data = new Board({
    tasks,
    dimensions: Object.fromEntries(Object.keys(weights).map((id) => [id, { name: id }])),
    category: {
      weights,
      anchors: { speed: anchor('latency_ms', 3000), value: anchor('cost_per_usable_output', 0.1) },
    },
    jobs: Object.fromEntries(
      Object.keys(sizes).map((job) => [job, { name: job, category: 'things', description: sentence(40) }]),
    ),
  });
  for (let at = 0; at < Math.max(...Object.values(sizes).map(([tools]) => tools)); at++)
    data.tool(`tool-${at}`, { name: NAMES[at] ?? sentence(3), vendor: words[at % 12], categories: [] });

  for (const [job, [tools]] of Object.entries(sizes)) {
    const ofJob = tasks
      .map((task, at) => ({ ...task, id: `t${at + 1}` }))
      .filter(({ jobs }) => jobs[0] === job);
    const prompts = Object.fromEntries(ofJob.map(({ id, prompt }) => [id, sha256(prompt)]));
    for (let at = 0; at < tools; at++) {
      const [skill, cost_usd, latency_ms] = [0.3 + 0.4 * random(), 10 ** (-3 * random()), 9000 * random()];
      const results = ofJob.map(({ id }) => ({
        ...{
          task: id,
          repetition: 1,
          outcome: 'ok',
          output: 'outputs/a.txt',
          metrics: { cost_usd, latency_ms },
        },
        checks: Object.fromEntries(FED.map((check) => [check, skill + 0.3 * random()])),
      }));
      data.run(`tool-${at}`, results, { id: `${job}-${at}`, prompts, files: { 'outputs/a.txt': HOSTILE } });
    }
  }
  return data;
}
