import { exclusively } from '../../base/lock.ts';
import { printError } from './print.ts';

/** For a command that reads a folder and then changes it. A second one waits, and says so. */
export function withFolderLock<T>(folder: string, work: () => Promise<T>): Promise<T> {
  return exclusively(folder, work, waitingNotice());
}

export function waitingNotice(): () => void {
  let isSaid = false;
  return () => {
    if (!isSaid) printError('Waiting for another command that is changing the same files.');
    isSaid = true;
  };
}
