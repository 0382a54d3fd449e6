/** `import reviews`, which shares the table's flags and belongs to no job. */
import type { Command } from 'commander';
import { today } from '../../../base/day.ts';
import { UsageError } from '../../../base/problem.ts';
import type { Method } from '../../../core/method.ts';
import { refuseOtherRoles } from '../../../services/tables/flags.ts';
import { REVIEW_ROLES } from '../../../services/tables/reviews/headings.ts';
import { print } from '../../../ui/terminal/print.ts';
import type { ImportOptions } from '../importers/options.ts';

const FLAGS = ['root', 'scale', 'tool', 'column', 'sheet', 'decimal', 'dateOrder', 'encoding', 'dryRun'];

export async function runReviewImport(
  methods: readonly Method[],
  command: Command,
  paths: string[],
  options: ImportOptions,
): Promise<void> {
  const misplaced = command.options.find(
    (option) => option.attributeName() in options && !FLAGS.includes(option.attributeName()),
  );
  if (misplaced) throw new UsageError(`${misplaced.long} is not for reviews. Leave it out.`);
  refuseOtherRoles(options, REVIEW_ROLES, 'reviews');
  const { importReviews } = await import('../importers/reviews/import-reviews.ts');
  const { onProgress: progress, stop } = (await import('../../../ui/terminal/progress.ts')).stepProgress();
  print(await importReviews({ methods, paths, options, today: today(), progress }).finally(stop));
}
