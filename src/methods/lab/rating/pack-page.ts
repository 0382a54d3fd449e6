import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inlineJson, policySource } from '../../../base/inline.ts';
import { PACKAGE_ROOT } from '../../../base/package-root.ts';
import type { Pack } from './pack-format.ts';

/** All in one file, since a page opened from disk may load no module and fetch no data. */
export function packPage(pack: Pack): string {
  const [style = '', script = ''] = ['pack.css', 'pack.js'].map((name) =>
    readFileSync(join(PACKAGE_ROOT, 'lib/assets', name), 'utf8'),
  );
  const policy = `default-src 'none'; img-src 'self' file:; media-src 'self' file:; style-src ${policySource(style)}; script-src ${policySource(script)}`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Blind rating</title>
<style>${style}</style>
<body>
<noscript>This page needs JavaScript. Without it, fill in sheet.csv, which lies beside it.</noscript>
<script type="application/json" id="pack">${inlineJson(pack)}</script>
<script type="module">${script}</script>
</html>
`;
}
