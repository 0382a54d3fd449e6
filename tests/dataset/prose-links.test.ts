import { expect, test } from 'vitest';
import { stored } from '../promises/stored.ts';
import { succeed } from '../support/cli.ts';

test('check names each link to a job, tool or category that does not exist', async () => {
  const data = stored('format-1');
  const lines = [
    '[a](/tools/alder/#prices) [b](/tools/) [c](https://other.example/jobs/x/) `[d](/jobs/x/)`',
    '[e](/tools/aldre/)',
    '<a href="/jobs/gone/compare/">f</a>',
    '[g]: /categories/none',
  ];
  data.write('content/links.mdx', `---\ntitle: Links\n---\n${lines.join('\n\n')}\n`);
  const failure = await succeed(['check', '--root', data.root]).catch(({ message }) => message);
  expect([...new Set(failure.match(/links\.mdx:\d+: Unknown \w+/g))]).toEqual([
    'links.mdx:6: Unknown tool',
    'links.mdx:8: Unknown job',
    'links.mdx:10: Unknown category',
  ]);
});
