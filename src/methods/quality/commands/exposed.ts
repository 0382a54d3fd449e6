import { resolve, sep } from 'node:path';
import { PRIVATE } from '../../../core/dataset/private-folder.ts';
import type { Desk } from './desk.ts';

/** Whether a file lies in the dataset where git would commit it. */
export function isExposed({ root }: Desk, path: string): boolean {
  const isIn = (folder: string): boolean => resolve(path).startsWith(resolve(root, folder) + sep);
  return isIn('.') && !isIn(PRIVATE);
}
