/** What an Inspect log says of the model's settings, its solver and the task's arguments. */
import type { Settings, Setup } from '../rows.ts';
import type { Header } from './inspect-log.ts';
import { answerSettings } from './run-settings.ts';

/** These belong to the model, even where a task sets them. */
const EFFORT = /^(reasoning_(effort|tokens)|effort)$/;

export function inspectSetup({ eval: spec, plan }: Header): Setup {
  const { task, task_args, model_args, model_generate_config, solver, solver_args, solver_args_passed } =
    spec;
  const { message_limit, token_limit, time_limit, working_limit } = spec.config ?? {};
  const generation = answerSettings(plan?.config);
  const effort = Object.entries(generation).filter(([name]) => EFFORT.test(name));
  return {
    settings: {
      ...answerSettings(model_args),
      ...answerSettings(model_generate_config),
      ...Object.fromEntries(effort),
      // Only a solver that replaces the task's own is named here.
      solver,
      solver_args: solver_args_passed ?? solver_args,
    },
    sets: {
      [task]: {
        arguments: task_args ?? {},
        settings: { ...generation, ...stepsOf(plan), message_limit, token_limit, time_limit, working_limit },
      },
    },
  };
}

/** Only the parameters that were passed, so that a new default in Inspect makes no new tool. */
function stepsOf(plan: Header['plan']): Settings {
  const steps = plan?.steps ?? [];
  const parameters = steps.map(({ solver, params, params_passed }, index) => [
    steps.findIndex((step) => step.solver === solver) === index ? solver : `${solver}-${index + 1}`,
    params_passed ?? params,
  ]);
  return { ...Object.fromEntries(parameters), solver: steps.map(({ solver }) => solver).join('+') };
}
