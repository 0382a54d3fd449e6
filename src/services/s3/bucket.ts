/** The bucket, through its S3 API. */
import http from 'node:http';
import https from 'node:https';
import { Client } from 'minio';
import { lookup } from 'mrmime';
import { UserError } from '../../base/problem.ts';
import type { Storage, StoredFile } from '../../core/dataset/schema/media.ts';
import type { Keys } from './keys.ts';
import type { Absence, MediaSource } from './source.ts';

const IDLE_SECONDS = 120;
/** A part is held in memory, and sent again whole if it fails. */
const PART_BYTES = 16 * 1024 * 1024;

/**
 * To resume an upload, the client lists the bucket's unfinished ones, which keys limited to reading and writing
 * may not do.
 */
class NonListingClient extends Client {
  override async findUploadId(): Promise<undefined> {
    return undefined;
  }
}

export class Bucket implements MediaSource {
  readonly name: string;
  readonly #bucket: string;
  readonly #client: Client;

  constructor({ endpoint, bucket, region }: Storage, keys: Keys) {
    const { hostname, port, protocol, origin } = new URL(endpoint);
    const useSSL = protocol === 'https:';
    // The client sets no limit on time, and would wait on a silent server for good.
    const request = (options: http.RequestOptions, answered: () => void): http.ClientRequest => {
      const sent = (useSSL ? https : http).request({ ...options, timeout: 1000 * IDLE_SECONDS }, answered);
      return sent.on('timeout', () => sent.destroy(new Error(`it was silent for ${IDLE_SECONDS} s`)));
    };
    this.name = `the bucket ${bucket} at ${origin}`;
    this.#bucket = bucket;
    this.#client = new NonListingClient({
      endPoint: hostname,
      ...(port && { port: Number(port) }),
      useSSL,
      region,
      partSize: PART_BYTES,
      ...keys,
      transport: { request: request as typeof http.request },
    });
  }

  /** Nothing if it is absent or denied. Keys that are wrong then fail at the upload. */
  async sizeOf({ key }: StoredFile): Promise<number | undefined> {
    const found = await this.#read(this.#client.statObject(this.#bucket, key));
    return typeof found === 'string' ? undefined : found.size;
  }

  open({ key }: StoredFile): Promise<AsyncIterable<Uint8Array> | Absence> {
    return this.#read(this.#client.getObject(this.#bucket, key));
  }

  /** The type follows the key's ending, so that the public address serves nothing that a browser would run. */
  async put({ key }: StoredFile, path: string): Promise<void> {
    const type = key.endsWith('.txt') ? 'text/plain; charset=utf-8' : lookup(key);
    await this.#client
      .fPutObject(this.#bucket, key, path, { 'Content-Type': type ?? 'application/octet-stream' })
      .catch((error: Error) => this.#fail(error));
  }

  #read<T>(request: Promise<T>): Promise<T | Absence> {
    return request.catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'NotFound' || error.code === 'NoSuchKey') return 'missing';
      return error.code === 'AccessDenied' ? 'denied' : this.#fail(error);
    });
  }

  #fail({ code, message }: NodeJS.ErrnoException): never {
    // A server's own words may repeat the key that it was sent.
    const isRefused = /^(AccessDenied|InvalidAccessKeyId|SignatureDoesNotMatch|Unauthorized)$/.test(
      code ?? '',
    );
    const advice = isRefused
      ? 'Check the two keys in the environment, and their rights.'
      : 'Check "media:" in ledgerboard.yaml, and the network.';
    throw new UserError(`A request to ${this.name} failed: ${code ?? message}. ${advice}`);
  }
}
