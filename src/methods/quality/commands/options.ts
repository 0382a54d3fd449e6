/** The flags that `quality generate` and `quality bring-in` share. */
import type { Command } from 'commander';
import { someText, wholeNumberFrom } from '../../../ui/terminal/options.ts';
import { MOST_ATTEMPTS, type Configuration } from '../evidence/run.ts';

export interface ConfigurationFlags {
  model?: string;
  hardware?: string;
  parameters?: string;
  activeParameters?: string;
  quantisation?: string;
  subscriptionUnit?: string;
  tokenCeiling?: number;
}

export function addConfiguration(command: Command): Command {
  return command
    .option('--attempts <count>', 'the best of so many attempts counts', wholeNumberFrom(1, MOST_ATTEMPTS), 1)
    .option('--hardware <words>', 'what a local model ran on', someText('a few words'))
    .option('--parameters <count>', 'such as 30B', someText('a count, such as 30B'))
    .option('--active-parameters <count>', 'such as 3B', someText('a count, such as 3B'))
    .option('--quantisation <name>', 'such as Q4_K_M', someText('a name, such as Q4_K_M'))
    .option(
      '--token-ceiling <count>',
      "the model's longest answer, if that is below the suite's max_tokens",
      wholeNumberFrom(1, 10_000_000),
    );
}

export function configurationOf(flags: ConfigurationFlags): Partial<Configuration> {
  const { model, hardware, parameters, quantisation } = flags;
  return {
    ...{ model, hardware, parameters, quantisation },
    active_parameters: flags.activeParameters,
    subscription_unit: flags.subscriptionUnit,
    token_ceiling: flags.tokenCeiling,
  };
}
