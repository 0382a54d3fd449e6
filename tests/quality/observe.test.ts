import { createSocket } from 'node:dgram';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { judgeByRules } from '../../src/methods/quality/commands/judge/heuristic.ts';
import { withoutScripts } from '../../src/methods/quality/commands/judge/source.ts';
import { launch } from '../../src/methods/quality/commands/observe/browser.ts';
import { observePage } from '../../src/methods/quality/commands/observe/observe-page.ts';
import { Session } from '../../src/methods/quality/commands/observe/session.ts';
import { renderSchema } from '../../src/methods/quality/evidence/suite.ts';
import { sharedBrowser, observeInShell } from '../support/browser.ts';

const SOUND = readFileSync(new URL('../fixtures/quality/sound.html', import.meta.url), 'utf8');
const BROKEN = SOUND.replace(/<label.*/, '')
  .replace(/>(Add|Reverse|Clear)</g, '><')
  .replace(
    '</style>',
    'main { width: 2600px; max-width: none } h1, li, p { position: absolute; top: 90px; left: 20px; margin: 0 } form { justify-content: end }</style>',
  );

function observe(html, settings = {}, checks = [], assets = new Map()) {
  const render = renderSchema.parse({ recording_duration_seconds: 0, ...settings });
  return observePage({ html: Buffer.from(html), assets }, render, checks);
}

test(
  'the heuristic judge puts a sound app above its copy without scripts, and above a broken one',
  { tags: ['chromium'] },
  async () => {
    observeInShell();
    const scores = {};
    for (const [name, html] of Object.entries({
      sound: SOUND,
      stripped: withoutScripts(SOUND),
      broken: BROKEN,
    })) {
      const { behaviour, visual, engineering, usability, rationale } = judgeByRules({
        html,
        ...(await observe(html)),
      });
      const page = 0.3 * behaviour + 0.3 * visual + 0.2 * engineering + 0.2 * usability;
      scores[name] = { behaviour, visual, engineering, usability, page: Number(page.toFixed(2)) };
      console.info(name, JSON.stringify(scores[name]), rationale);
    }
    const { sound, stripped, broken } = scores;
    expect(sound.page - stripped.page).toBeGreaterThan(1);
    expect(sound.page - broken.page).toBeGreaterThan(1);
    expect(stripped.visual).toBe(sound.visual);
    expect(broken.visual).toBeLessThan(5);
    expect(broken.usability).toBeLessThan(5);
  },
);

test('stripping takes scripts and event attributes, and leaves every other byte', () => {
  expect(
    withoutScripts(
      '<p onclick="a()" id=x ONKEYUP=b>1 < 2</p><SCRIPT onload="c">"<p>"</SCRIPT><a href="javascript:d">é</a><script>e',
    ),
  ).toBe('<p  id=x >1 < 2</p><a >é</a>');
});

test(
  'a page has a screenshot and a recording, and its errors, assets and checks are noted',
  { tags: ['chromium', 'ffmpeg'] },
  async () => {
    observeInShell();
    const html = `${SOUND}<script>fetch('data.txt').then((r) => r.text()).then(console.error); missing()</script>`;
    const checks = [
      { steps: [{ fill: '#item', with: 'Tea' }, { press: 'Enter' }], expect: 'text=3 items' },
      { steps: [{ click: 'text=Clear' }], expect: 'text=Bread' },
    ];
    const settings = {
      recording_duration_seconds: 2,
      sandbox_timeout_seconds: 15,
      screenshot_width: 800,
      screenshot_height: 600,
    };
    const sighting = await observe(
      html,
      settings,
      checks,
      new Map([['files/data.txt', Buffer.from('given')]]),
    );
    expect(sighting.seen).toMatchObject({
      ending: 'observed',
      blocked: [],
      accessibility: [],
      clicks: { tried: 3, responded: 3 },
    });
    expect(sighting.seen.errors.toSorted()).toEqual(['ReferenceError: missing is not defined', 'given']);
    expect(sighting.checks).toEqual({ passed: 1, of: 2 });
    const probe = async (input) =>
      (
        await execa(
          'ffprobe',
          '-v error -count_frames -show_entries stream=codec_name,width,nb_read_frames -of csv=p=0 -'.split(
            ' ',
          ),
          { input },
        )
      ).stdout;
    expect(await probe(sighting.screenshot)).toBe('mjpeg,800,1');
    expect(await probe(sighting.recording)).toBe('vp8,800,16');
  },
);

test('a hang is recorded, and what was not observed stays unknown', { tags: ['chromium'] }, async () => {
  const html = '<h1>Hello</h1><script>for (;;);</script>';
  const { seen, screenshot } = await observe(html, { sandbox_timeout_seconds: 2 });
  expect(seen).toMatchObject({ ending: 'hung', layout: null, accessibility: null, clicks: null });
  expect(screenshot).toBeNull();
  expect(judgeByRules({ html, seen })).toMatchObject({ behaviour: 0, visual: 0, usability: 0 });
});

test('a crash ends the step that was under way', { tags: ['chromium'] }, async () => {
  const browser = await launch();
  onTestFinished(() => browser.close());
  const session = await Session.of(await browser.newPage(), 60);
  await expect(session.step(session.cdp.send('Page.crash'))).rejects.toMatchObject({ ending: 'crashed' });
});

test('an observed page reaches neither the network nor the disk', { tags: ['chromium'] }, async () => {
  const reached = new Set();
  const tcp = createServer((socket) => (reached.add('tcp'), socket.destroy()));
  const udp = createSocket('udp4').on('message', () => reached.add('udp'));
  await new Promise((done) => tcp.listen(0, '127.0.0.1', done));
  await new Promise((done) => udp.bind(0, '127.0.0.1', done));
  const folder = mkdtempSync(join(tmpdir(), 'quality-'));
  onTestFinished(() => (tcp.close(), udp.close(), rmSync(folder, { recursive: true })));
  const [host, udpHost] = [tcp, udp].map((server) => `127.0.0.1:${server.address().port}`);
  writeFileSync(join(folder, 'secret.js'), 'console.error("read from disk")');
  const file = pathToFileURL(join(folder, 'secret.js'));
  const html = `<h1>Still here</h1><link rel="preconnect" href="https://${host}"><img src="https://${host}/img" alt="">
    <script src="${file}"></script><iframe title="File" src="${file}"></iframe>
    <button onclick="window.open('https://${host}/popup')">Popup</button>
    <button onclick="location = 'https://${host}/away'">Away</button>
    <button onclick="location = '${file}'">File</button>
    <script>
      fetch('https://${host}/fetch').catch(() => {});
      fetch('${file}').then(() => console.error('read from disk'), () => {});
      navigator.sendBeacon('https://${host}/beacon');
      new WebSocket('wss://${host}/socket');
      new Worker(URL.createObjectURL(new Blob(["new WebSocket('wss://${host}/worker')"])));
      const turn = { urls: 'turn:${host}?transport=tcp', username: 'a', credential: 'b' };
      const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:${udpHost}' }, turn] });
      peer.createDataChannel('x');
      peer.setLocalDescription();
    </script>`;

  const { seen } = await observe(html);
  expect([...reached]).toEqual([]);
  expect(seen).toMatchObject({ ending: 'observed', clicks: { tried: 3 } });
  expect(seen.errors).not.toContain('read from disk');
  expect(seen.blocked).toEqual(
    expect.arrayContaining([
      ...['fetch', 'img', 'popup', 'away'].map((path) => `https://${host}/${path}`),
      `wss://${host}/socket`,
    ]),
  );

  // The same page in an ordinary browser does get through, so the silence above means something.
  writeFileSync(join(folder, 'page.html'), html);
  const browser = await sharedBrowser();
  const page = await browser.newPage();
  page.on('console', (message) => message.text() === 'read from disk' && reached.add('disk'));
  await page.goto(pathToFileURL(join(folder, 'page.html')).href);
  await expect.poll(() => [...reached].sort(), { timeout: 30_000 }).toEqual(['disk', 'tcp', 'udp']);
});
