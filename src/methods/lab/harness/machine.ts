import { arch, availableParallelism, cpus, loadavg, platform, totalmem } from 'node:os';
import { PACKAGE } from '../../../base/package-root.ts';

/** The facts about this machine that affect a measurement. None identifies its owner. */
export function describeMachine(): Record<string, string | number | null> {
  return {
    os: platform(),
    architecture: arch(),
    cpu: cpus()[0]?.model.trim() ?? null,
    cores: availableParallelism(),
    memory_gib: Math.round(totalmem() / 2 ** 30),
    node: process.versions.node,
    ledgerboard: PACKAGE.version,
  };
}

/** Over the last minute. Windows has no such figure, and would report 0. */
export function loadAverage(): number | null {
  return platform() === 'win32' ? null : Number(loadavg()[0]?.toFixed(2));
}
