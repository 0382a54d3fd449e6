import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { own } from '../dataset/own.ts';
import { PACKAGE } from '../dataset/package-root.ts';
import { reportFailure, reportStrayFailures } from './failure.ts';

// Where memory is plentiful, V8 lets the heap grow to four times what is in use before it collects.
setFlagsFromString('--heap-growing-percent=50');

/** In the order of the help. */
const COMMANDS: Record<string, () => Promise<(program: Command) => void>> = {
  init: async () => (await import('./commands/init.ts')).addInit,
  import: async () => (await import('./commands/import.ts')).addImport,
  check: async () => (await import('./commands/check.ts')).addCheck,
  score: async () => (await import('./commands/score.ts')).addScore,
  explain: async () => (await import('./commands/explain.ts')).addExplain,
  db: async () => (await import('./commands/db.ts')).addDb,
  build: async () => (await import('./commands/build.ts')).addBuild,
  dev: async () => (await import('./commands/dev.ts')).addDev,
  preview: async () => (await import('./commands/preview.ts')).addPreview,
  publish: async () => (await import('./commands/publish.ts')).addPublish,
  diff: async () => (await import('./commands/diff.ts')).addDiff,
  verify: async () => (await import('./commands/verify.ts')).addVerify,
  run: async () => (await import('./commands/run.ts')).addRun,
  seal: async () => (await import('./commands/seal.ts')).addSeal,
  'export-blind': async () => (await import('./commands/export-blind.ts')).addExportBlind,
  'import-ratings': async () => (await import('./commands/import-ratings.ts')).addImportRatings,
  hide: async () => (await import('./commands/hide.ts')).addHide,
  fact: async () => (await import('./commands/fact.ts')).addFactCommand,
  monitor: async () => (await import('./commands/monitor.ts')).addMonitor,
  radar: async () => (await import('./commands/radar.ts')).addRadar,
  due: async () => (await import('./commands/due.ts')).addDue,
  quality: async () => (await import('./commands/quality.ts')).addQuality,
  media: async () => (await import('./commands/media.ts')).addMedia,
};

const program = new Command('ledgerboard')
  .description('Publishes leaderboards that anyone can audit, from evidence kept in git.')
  .version(PACKAGE.version)
  .showHelpAfterError('Add --help to see how to call it.')
  .exitOverride();

// Only the command that is called is loaded, so that none pays for another's start-up.
const called = own(COMMANDS, process.argv[2] ?? '');
for (const load of called ? [called] : Object.values(COMMANDS)) (await load())(program);

reportStrayFailures();
await program.parseAsync().catch(reportFailure);
