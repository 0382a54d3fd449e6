/** The lab method's rules in words, with the figures of the file that scoring uses. */
import { percent } from '../../../base/wording.ts';
import { DRAWS } from '../../../core/board/interval.ts';
import { given, ours, type Rule, type RuleSection } from '../../../ui/views/rules.ts';
import type { LabMethodology } from '../evidence/schema/methodology.ts';

export function rulesOf({ floor, combine, max_missing, thresholds: t }: LabMethodology): RuleSection[] {
  const forgiven =
    max_missing === 0 ? 'one task' : `${percent(max_missing)} of the tasks (rounded down, and at least one)`;
  const sections: Record<string, Rule[]> = {
    'Which evidence counts': [
      ours(
        `A tool's runs are grouped by model and plan, and groups are never mixed. The group with the newest run counts, among those that left out at most ${forgiven}; if none did, among all. Each task comes from that group's newest run of it.`,
      ),
      ours(
        'Interrupted results are ignored. A task is missing if it was not run, or if a successful repetition lacks one of its checks.',
      ),
      given('Only ratings by people count. Ratings by a model are shown, labelled, and never counted.'),
      ours(
        "A rater's newest rating of an output replaces their earlier one, and the newest fact on an item replaces older ones.",
      ),
    ],
    'From results to dimensions': [
      given(
        `A check from 0 to 1 is worth ${floor} + ${10 - floor} × its value. A criterion is worth the ${combine.raters} of its raters. A repetition has a measured part, the mean of its checks, and a judged part, the mean of its criteria.`,
      ),
      given(
        `A refusal scores ${floor}, unless refusing is right: then it scores 10, and anything else ${floor}.`,
      ),
      ours(
        `A crash or timeout scores ${floor} too. If every repetition failed, so does every dimension without a rubric.`,
      ),
      given(
        `A task contributes the ${combine.repetitions} of its repetitions for each part, and a dimension is the mean of all contributions to it.`,
      ),
      ours('Judged contributions count only once some output of the tool has been rated for that dimension.'),
      given(
        `The cost per usable output is the mean cost of an attempt times the attempts that a usable output takes, at most ${t.max_attempts}. An output is usable from a score of ${t.usable_score}. An unknown cost stays unknown.`,
      ),
      ours(
        'Any other metric is the mean over tasks of the median over successful repetitions. The failure rate is the share of repetitions that did not succeed.',
      ),
      given(
        `A rubric scores max(1, 10 × points ÷ possible points) once every item has an answer. An item earns 0 if it is not stated, if a test contradicts it, or if it is for enterprise plans only and another plan was tested. A fact unchecked for ${t.fact_days} days is flagged, and still counts.`,
      ),
    ],
    'The score': [
      given(
        'Score = 10 × Σ(weight × dimension) ÷ Σ weight, over the dimensions that have a score. That Σ weight is the coverage.',
      ),
      given(
        `A tool is TESTED with no task missing and coverage of ${percent(t.tested_coverage)} or more, and otherwise PARTIALLY TESTED. With no run it is NOT YET TESTED, and has no score of any kind.`,
      ),
      ours(
        'Scores are rounded once, half up, to two decimals. Ranks follow from those numbers, and pages show them to one decimal.',
      ),
    ],
    'The 90% interval': [
      ours(
        `The tool's n tasks, in order of id, are drawn with replacement ${DRAWS.toLocaleString('en-US')} times, and the score is recomputed for each draw. The ends are the 5% and 95% quantiles, interpolated linearly. Documented dimensions, and any that a draw leaves without evidence, keep their value.`,
      ),
      ours(
        "The generator is Mulberry32. For each tool it starts afresh from the first four bytes of the SHA-256 of the job's id, read as a big-endian number. Each output u picks the task at position ⌊u × n⌋.",
      ),
      ours(
        'Both distances from the score are stretched by √(n ÷ (n − 1)) × t(0.95, n − 1) ÷ z(0.95), unless there is only one task.',
      ),
      ours(
        `The interval is then widened, where needed, to what one more task scoring ${floor} or 10 could do, and clipped to ${10 * floor}–100.`,
      ),
      ours(
        'The reason for both steps: in simulation, a plain bootstrap held the truth only 60% of the time with 3 tasks, and 85% with 8. With the steps it held 90–94% on rubric scores, and at worst about 75% on pass/fail tasks that nearly all pass. It can do worse for a tool that passes every task: with a true pass rate of 95% and 20 tasks, it holds the truth about 64% of the time.',
      ),
    ],
    'Ranks and ties': [
      ours(
        `A tool is ranked with at most ${forgiven} missing, coverage of ${percent(t.ranked_coverage)} or more, and a result that has not expired.`,
      ),
      ours(
        'One tool is above another when its whole interval is higher. Going down by score, a tool shares the rank of the group before it unless a member of that group is above it.',
      ),
      ours(
        'When ranked tools differ in the dimensions that they have, each is also scored on the shared ones, and a sole leader must lead on both.',
      ),
    ],
    Confidence: [
      given(
        `High: TESTED, with ${t.high_repetitions} or more repetitions of every task, ${t.panel_raters} or more raters for every rated output, every criterion rated, and Krippendorff's interval α of ${t.alpha} or more on each.`,
      ),
      given(
        `Medium: at most ${forgiven} missing, coverage of ${percent(t.ranked_coverage)} or more, ${t.medium_repetitions} or more repetitions, and the same raters. Anything less is low.`,
      ),
      ours(
        'A lower α still allows medium confidence, with a warning on the page. An α that cannot be computed lowers nothing.',
      ),
    ],
    Ageing: [
      given(
        'A result is FRESH through its re-test window and STALE through twice that, which costs one level of confidence. Then it is EXPIRED and leaves the ranking. No score is ever extrapolated.',
      ),
      ours(
        `Age is counted from the oldest run used. A result is also STALE when a prompt has changed since, or when a new version adds dimensions that it lacks and that could move it by more than ${t.material_points} points.`,
      ),
    ],
    Reviews: [
      given(
        `Only verified, approved reviews with no tie to the vendor count: fully when they are about the job, else as ${t.other_review_weight}. The community score is 10 × their weighted mean.`,
      ),
      given(
        `From ${t.min_reviews} such reviews, the decision score gives the community a share that grows to ${percent(t.max_review_share)} at ${t.full_reviews}. Neither score affects a rank.`,
      ),
    ],
  };
  return Object.entries(sections).map(([title, rules]) => ({ title, rules }));
}
