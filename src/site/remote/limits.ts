const MIB = 1024 * 1024;

/** What verifying a site may take. `docs/auditing.md` states the same figures. */
export const REMOTE_LIMITS = {
  fileBytes: 64 * MIB,
  databaseBytes: 512 * MIB,
  totalBytes: 4096 * MIB,
  requests: 200_000,
  requestSeconds: 30,
  bytesASecond: 50 * 1024,
  totalSeconds: 1800,
  heapMebibytes: 2048,
};

export type RemoteLimits = typeof REMOTE_LIMITS;
