/** A real S3 server for the tests: SeaweedFS, on this machine alone. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { Client } from 'minio';
import { vi } from 'vitest';
import { Folder } from '../support/folder.ts';

export const KEYS = { accessKey: 'test-access-key', secretKey: 'test-secret-key' };

const PARTS = ['s3', 'master', 'volume', 'filer'];

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** It has one bucket, `media`, which anyone may read. */
export async function startSeaweed() {
  const identities = [
    { name: 'lab', credentials: [KEYS], actions: ['Admin', 'Read', 'List', 'Write'] },
    { name: 'anonymous', actions: ['Read'] },
  ];
  const home = new Folder().write('s3.json', JSON.stringify({ identities }));
  const names = PARTS.flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
  const ports = await freePorts(names.length);
  const flags = [
    ...['-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false', '-master.peers=none', '-dir=.'],
    ...[
      '-s3',
      '-s3.config=s3.json',
      '-s3.port.iceberg=0',
      '-master.volumeSizeLimitMB=256',
      '-volume.minFreeSpace=0',
    ],
    ...['-s3.localSocket=s3.sock', '-filer.localSocket=filer.sock'],
    ...names.map((name, index) => `-${name}=${ports[index]}`),
  ];
  // Only the first volume is made at once. Uploads would wait 15 s for the other six.
  const env = { ...process.env, WEED_MASTER_VOLUME_GROWTH_COPY_1: '1' };
  const child = spawn('weed', ['-logtostderr', 'server', ...flags], { cwd: home.root, env, stdio: 'ignore' });
  const exited = once(child, 'exit');
  const stop = async () => {
    child.kill('SIGKILL');
    await exited;
    // It has no flag for where these go.
    PARTS.forEach((part, index) =>
      rmSync(`/tmp/seaweedfs-${part}-grpc-${ports[2 * index + 1]}.sock`, { force: true }),
    );
  };
  const client = new Client({
    endPoint: '127.0.0.1',
    port: ports[0],
    useSSL: false,
    region: 'us-east-1',
    ...KEYS,
  });
  try {
    await vi.waitFor(() => client.makeBucket('media'), { timeout: 120_000, interval: 200 });
    await vi.waitFor(() => client.putObject('media', 'ready', 'yes'), { timeout: 120_000, interval: 200 });
  } catch (error) {
    await stop();
    throw error;
  }
  return { endpoint: `http://127.0.0.1:${ports[0]}`, client, stop };
}
