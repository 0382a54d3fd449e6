import { DRAWS } from '../../core/board/interval.ts';

const draws = DRAWS.toLocaleString('en-US');

/** For a methodology page: all that it takes to repeat an interval's draws. */
export const INTERVAL_DRAWS = `Each of ${draws} draws gives each of the tool's tasks, and one more task that was not seen, an independent exponential weight (a Bayesian bootstrap). The generator is Mulberry32. For each tool it starts afresh from the first four bytes of the SHA-256 of the job's id, read as a big-endian number. An output x gives the weight −ln((x + ½) ÷ 2³²), in single precision. The first ${draws} outputs go to the unseen task, one a draw, and the next ${draws} to each of the tool's tasks in order of id.`;
