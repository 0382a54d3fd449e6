import type { Settings } from '../rows.ts';

/**
 * Settings for where, how fast and how reliably a model runs. A seed only gives another repetition of the same
 * tool.
 */
const OF_THE_RUN = new RegExp(
  `^(${[
    '.*(timeout|seed|retries|batch_size|parallel_size|_url|_dir|_folder)',
    'batch|cache|cache_prompt|(max|adaptive)_connections|num_concurrent|(top_)?logprobs|reasoning_summary|stream(ing)?',
    'device(_map)?|gpus|parallelize|max_(cpu_memory|memory_per_gpu|num_seqs|num_batched_tokens)|low_cpu_mem_usage',
    'gpu_memory_utilization|swap_space|enforce_eager|enable_prefix_caching|disable_log_.*|distributed_executor_backend',
    'trust_remote_code|local_files_only|verify_certificate|tokenizer_backend|tokenized_requests|host|port',
  ].join('|')})$`,
);

/** The settings that can change a model's answers. An unknown setting is assumed to. */
export function answerSettings(settings: Settings | null | undefined): Settings {
  return Object.fromEntries(
    Object.entries(settings ?? {}).filter(([name, value]) => value !== null && !OF_THE_RUN.test(name)),
  );
}
