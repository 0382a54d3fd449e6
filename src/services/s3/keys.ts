import { UsageError } from '../../base/problem.ts';

export interface Keys {
  accessKey: string;
  secretKey: string;
}

/** Names of our own, so that keys meant for another service never sign a request to a dataset's endpoint. */
export const KEY_NAMES = ['LEDGERBOARD_S3_ACCESS_KEY_ID', 'LEDGERBOARD_S3_SECRET_ACCESS_KEY'] as const;

/** Nothing if neither is set. No file and no metadata service is ever asked. */
export function keysIn(environment: NodeJS.ProcessEnv): Keys | undefined {
  const [accessKey, secretKey] = KEY_NAMES.map((name) => environment[name]?.trim());
  if (accessKey && secretKey) return { accessKey, secretKey };
  if (accessKey || secretKey) throw new UsageError(`Set both ${KEY_NAMES.join(' and ')}, or neither.`);
  return undefined;
}
