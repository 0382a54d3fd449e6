/** What the schema of a radar methodology cannot say. */
import { sum } from 'd3-array';
import { suggestion } from '../../../base/nearest.ts';
import { own } from '../../../base/collections.ts';
import { shown, type Problem } from '../../../base/problem.ts';
import { stripFloatError } from '../../../base/round.ts';
import { problemAt, type Entry, type KeyPath } from '../../../core/dataset/read/entry.ts';
import { TOP_SCORE } from './aces.ts';
import { axisWeights, type RadarMethodology } from './methodology.ts';
import { ACES } from './source.ts';

const COMMUNITY_ONLY = ['reliability', 'community'];

type Fault = [keys: KeyPath, message: string];

export function radarMethodologyProblems(versions: readonly Entry<RadarMethodology>[]): Problem[] {
  return versions.flatMap((entry) =>
    [nameFaults, weightFaults, orderFaults, sourceFaults]
      .flatMap((faults) => [...faults(entry.value, versions)])
      .map(([keys, message]) => problemAt(entry, keys, message)),
  );
}

function* nameFaults({ axes, sources, aces }: RadarMethodology): Generator<Fault> {
  const lists: [KeyPath, { id: string }[]][] = [
    [['axes'], axes],
    [['sources'], sources],
    [['aces', 'caps'], aces.caps],
  ];
  for (const [keys, list] of lists)
    for (const [index, { id }] of list.entries())
      if (id === ACES.id || list.findIndex((other) => other.id === id) < index)
        yield [[...keys, index, 'id'], `The id ${shown(id)} is taken. Choose another.`];
  const dimensions = Object.keys(aces.weights);
  for (const [index, cap] of aces.caps.entries())
    for (const name of cap.dimensions.filter((name) => !dimensions.includes(name)))
      yield [
        ['aces', 'caps', index, 'dimensions'],
        `An evaluation scores no ${shown(name)}. ${suggestion(name, dimensions)}`,
      ];
}

function* weightFaults(methodology: RadarMethodology): Generator<Fault> {
  const { axes, sources, aces, jobs } = methodology;
  const known = axes.map(({ id }) => id);
  const voters: [KeyPath, Record<string, number>][] = [
    [['aces'], aces.weights],
    ...sources.map(({ weights }, index): (typeof voters)[number] => [['sources', index], weights]),
  ];
  const ofJobs = Object.entries(jobs).map(([id, job]): (typeof voters)[number] => [
    ['jobs', id],
    job.weights,
  ]);
  for (const [keys, weights] of [...voters, ...ofJobs])
    for (const axis of Object.keys(weights).filter((axis) => !known.includes(axis)))
      yield [[...keys, 'weights', axis], `Unknown axis ${shown(axis)}. ${suggestion(axis, known)}`];
  for (const [index, axis] of known.entries())
    if (!voters.some(([, weights]) => own(weights, axis)))
      yield [['axes', index], `No source votes on ${shown(axis)}. Give it a weight in one, or remove it.`];
  for (const axis of COMMUNITY_ONLY.filter((axis) => Object.hasOwn(aces.weights, axis)))
    yield [['aces', 'weights', axis], `An evaluation never votes on ${axis}. Remove this weight.`];
  if (Object.keys(aces.weights).length === 0)
    yield [['aces', 'weights'], 'An evaluation would score nothing. Name its dimensions.'];
  for (const [id, job] of Object.entries(jobs))
    if (sum(axisWeights(methodology, job).values()) === 0)
      yield [['jobs', id], 'Every axis has the weight 0, so there is no headline. Give one a weight.'];
}

function* orderFaults({ aces }: RadarMethodology): Generator<Fault> {
  const { bands, tiers, grade, clustering } = aces;
  const rising: [KeyPath, number[], string][] = [
    [['bands'], bands.map(({ up_to }) => up_to), 'Put the lowest band first.'],
    [['tiers'], [tiers.emerging, tiers.proven, tiers.leading], 'Leading must be highest.'],
    [['grade', 'from'], [grade.from.C, grade.from.B, grade.from.A], 'A must be highest.'],
    [['grade', 'recency'], grade.recency.map(({ up_to_days }) => up_to_days), 'Put the youngest first.'],
    [['clustering', 'band'], [...new Set(clustering.band)], 'Put the lower end first.'],
  ];
  for (const [keys, values, remedy] of rising)
    if (values.some((value, index) => index > 0 && value <= values[index - 1]!))
      yield [['aces', ...keys], `${values.join(', ')} do not rise. ${remedy}`];
  if (bands.at(-1)!.up_to !== TOP_SCORE)
    yield [['aces', 'bands'], `The last band ends at ${bands.at(-1)!.up_to}. Let it end at ${TOP_SCORE}.`];
  const total = stripFloatError(sum(Object.values(grade.weights)));
  if (total !== 1) yield [['aces', 'grade', 'weights'], `These add up to ${total}. Make them add up to 1.`];
}

function* sourceFaults(
  { sources }: RadarMethodology,
  versions: readonly Entry<RadarMethodology>[],
): Generator<Fault> {
  for (const [index, { id, collector, scale, wait_days, window_days }] of sources.entries()) {
    const at = (field: string, message: string): Fault => [['sources', index, field], message];
    if (wait_days >= window_days)
      yield at('wait_days', `After ${wait_days} days an item has left the window. Wait less, or widen it.`);
    if (collector === 'github' && scale[0] < scale[1])
      yield at(
        'scale',
        'An issue counts by the days that it stayed open. Put the worst first, like [30, 0].',
      );
    else if (collector === 'github' && wait_days < scale[0])
      yield at('wait_days', `An open issue has no value until it is ${scale[0]} days old. Wait that long.`);
    // Signals outlive versions, and a rating means nothing apart from its scale.
    const first = versions.find(({ value }) => value.sources.some((source) => source.id === id))!;
    const then = first.value.sources.find((source) => source.id === id)!;
    if (then.collector !== collector || (collector === 'table' && String(then.scale) !== String(scale)))
      yield at('id', `In ${first.path}, the signals of ${shown(id)} mean something else. Use a new id.`);
  }
}
