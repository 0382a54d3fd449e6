import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sirv from 'sirv';
import { EDITIONS } from '../core/dataset/edition-ids.ts';
import { scannedPaths, type FileLayout } from '../core/dataset/read/layout.ts';
import { MARKER } from './out-folder.ts';
import { serve, type Endpoint } from './server.ts';

/** Whether any of the dataset was saved after the site in `out` was built. */
export function isOutdated(root: string, out: string, methods: FileLayout): boolean {
  const builtAt = lstatSync(join(out, MARKER)).mtimeMs;
  const isNewer = (path: string): boolean => {
    const status = lstatSync(path);
    return (
      status.mtimeMs > builtAt ||
      (status.isDirectory() && readdirSync(path).some((name) => isNewer(join(path, name))))
    );
  };
  return [...scannedPaths(methods), EDITIONS]
    .map((input) => join(root, input))
    .filter(existsSync)
    .some(isNewer);
}

export function servePreview(out: string, base: string, endpoint: Endpoint): Promise<string> {
  const files = sirv(out, {
    dev: true,
    onNoMatch: (_request, response) => {
      const page = join(out, '404.html');
      response
        .writeHead(404, { 'content-type': 'text/html; charset=utf-8' })
        .end(existsSync(page) ? readFileSync(page) : '');
    },
    setHeaders: (response, path) => {
      if (path.endsWith('.txt')) response.setHeader('content-type', 'text/plain; charset=utf-8');
    },
  });
  return serve(endpoint, () => base, files);
}
