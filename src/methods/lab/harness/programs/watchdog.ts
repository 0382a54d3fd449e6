/**
 * A process of its own, which tidies up after a run that was killed outright. Each line of its input is
 * the id of the program now running, or 0 for none. The input ends when the run does, however it ends.
 */
import { rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { killGroup } from './kill-group.ts';

const [staging] = process.argv.slice(2);
let running = 0;
process.stdout.write('ready\n');
for await (const line of createInterface({ input: process.stdin })) running = Number(line);
if (running > 0) killGroup(running);
if (staging) rmSync(staging, { recursive: true, force: true, maxRetries: 3 });
