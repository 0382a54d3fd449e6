import { gzipSync, deflateSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Secrets } from '../../src/services/secrets/secrets.ts';
import { filesHolding } from '../lab/lab.ts';
import { makeLab, quality } from './lab.ts';

const KEY = 'vk-live-Zq81/xT4+mW7pLd03Rr9="Hs5é';
const PLAIN_KEY = 'vk-live-Zq81xT4mW7pLd03Rr9Hs5';
const mask = (environment, text) => new Secrets(environment).mask(text);

afterEach(() => void vi.unstubAllEnvs());

test.each([
  ['as it is', KEY],
  ['in an address', encodeURIComponent(KEY)],
  ["by Python's quote", 'vk-live-Zq81/xT4%2BmW7pLd03Rr9%3D%22Hs5%C3%A9'],
  ['in small letters', 'vk-live-Zq81%2fxT4%2bmW7pLd03Rr9%3d%22Hs5%c3%a9'],
  ['in an address in an address', encodeURIComponent(encodeURIComponent(KEY))],
  ['in JSON', JSON.stringify(KEY).slice(1, -1)],
  ["in PHP's JSON", String.raw`vk-live-Zq81\/xT4+mW7pLd03Rr9=\"Hs5\u00e9`],
  ['in JSON in JSON', JSON.stringify(JSON.stringify(KEY)).slice(3, -3)],
  ['in HTML', 'vk-live-Zq81&#x2F;xT4&#43;mW7pLd03Rr9=&quot;Hs5é'],
])('a key is masked %s', (_, spelling) => {
  expect(mask({ VENDOR_API_KEY: KEY }, `a ${spelling} b`)).toBe('a [secret] b');
});

test('so is a key that is cut at either end, or is in Base64', () => {
  const environment = { VENDOR_API_KEY: PLAIN_KEY };
  expect(mask(environment, `${PLAIN_KEY.slice(0, 20)}… …${PLAIN_KEY.slice(-12)}`)).toBe(
    'vk[secret]… …[secret]',
  );
  expect(mask({ A_KEY: 'open-sesame-for-the-lab' }, 'open-sesame-fo…')).toBe('[secret]…');
  for (const user of ['a', 'ab', 'abc'])
    expect(mask(environment, btoa(`${user}:${PLAIN_KEY}`))).toMatch(/^.{0,6}\[secret\].{0,3}$/);
});

test.each([
  [{ PGPASSWORD: 'hunter22' }, 'hunter22'],
  [{ GH_PAT: 'correct horse battery' }, 'correct horse battery'],
  [{ npm_config__authToken: 'abcdef-ghijkl' }, 'abcdef-ghijkl'],
  [{ VENDOR_KEY: ' padded-1234\r\n' }, 'padded-1234'],
  [
    { AWS_SECRET_ACCESS_KEY: '/JalrXUtnFEMI/K7MDENG/bPxRfiCYINVENTEDKEY' },
    '/JalrXUtnFEMI/K7MDENG/bPxRfiCYINVENTEDKEY',
  ],
  [{ DATABASE_URL: 'postgres://lab:p%40ss-w0rd@db.example/lab' }, 'p@ss-w0rd'],
  [{ ENDPOINT: 'https://api.example/v1?region=eu&api_key=abc-123-def' }, 'abc-123-def'],
  [{ CHAT_WEBHOOK_URL: 'https://chat.example/T1/XXXXyyyyZZZZwwww' }, 'XXXXyyyyZZZZwwww'],
  [{ AUTH_HEADER: 'Bearer abcd-1234-efgh' }, 'abcd-1234-efgh'],
  [{ CLOUD_CREDENTIALS: '{"type": "service_account", "client_secret": "open-sesame-1"}' }, 'open-sesame-1'],
  [{ LICENCE: '9f8a7b6c5d4e3f2a1b0c' }, '9f8a7b6c5d4e3f2a1b0c'],
  [{ ANYTHING: 'sk-inventedinventedinvented' }, 'sk-inventedinventedinvented'],
])('%j holds a secret', (environment, secret) => {
  expect(mask(environment, `a ${secret} b`)).toBe('a [secret] b');
});

test('ordinary values, and what every key of a vendor has, are left alone', () => {
  const environment = {
    ...{
      HOME: '/home/ada',
      PWD: '/srv/lab2',
      LANG: 'en_US.UTF-8',
      CI: 'true',
      USER: 'ada',
      TERM: 'xterm-256color',
    },
    ...{ USE_AUTH: 'true', TOKENIZERS_PARALLELISM: 'false', MAX_TOKENS: '100000', KEYBOARD: 'pc105-dvorak' },
    ...{
      SSH_AUTH_SOCK: '/run/agent.1',
      GOOGLE_APPLICATION_CREDENTIALS: '/etc/key.json',
      AUTH_TYPE: 'oauth2-bearer',
    },
    ...{
      GIT_AUTHOR_NAME: 'Ada Example',
      GITHUB_SHA: '9f8a7b6c5d4e3f2a1b0c9f8a7b6c5d4e3f2a1b0c',
      API_KEY: '',
    },
    ...{ POSTGRES_PASSWORD: 'postgres', LOCAL_API_KEY: 'placeholder', TOKEN_URL: 'https://id.example/token' },
  };
  const text = `${Object.values(environment).join('\n')}\nKeys start with sk-ant-api03-.`;
  expect(mask({ ...environment, A_KEY: 'sk-ant-api03-Zq81xT4mW7pLd03Rr9' }, text)).toBe(text);
});

test('a password that is a word is masked where it is used as one, and in errors', () => {
  const secrets = new Secrets({ DB_PASSWORD: 'marlin' });
  expect(secrets.mask('A marlin: ?password=marlin')).toBe('A marlin: ?password=[secret]');
  expect(secrets.maskError('marlin is wrong for marlins')).toBe('[secret] is wrong for marlins');
});

describe('a file', () => {
  const maskFile = (bytes) => new Secrets({ VENDOR_API_KEY: PLAIN_KEY }).maskFile(Buffer.from(bytes), 'It');
  const stars = '*'.repeat(PLAIN_KEY.length);
  const key = Buffer.from(`key ${PLAIN_KEY} `.repeat(3));

  test.each(['latin1', 'utf16le'])('in %s keeps its length and its other bytes', (encoding) => {
    expect(maskFile(Buffer.from(`é ${PLAIN_KEY} é`, encoding))).toEqual(
      Buffer.from(`é ${stars} é`, encoding),
    );
  });

  test.each([
    ['gzip', gzipSync(key)],
    ['zip', zipSync({ 'a.txt': Buffer.from('Nothing.'), '.env': key })],
    ['zip without compression', zipSync({ '.env': key }, { level: 0 })],
    [
      'PDF',
      Buffer.concat([Buffer.from('%PDF-1.4\nstream\n'), deflateSync(key), Buffer.from('\nendstream\n')]),
    ],
  ])('that is a %s with a key is refused', (_, bytes) => {
    expect(() => maskFile(bytes)).toThrow('It holds the value of VENDOR_API_KEY in compressed data');
  });

  test('that is one word of 20 MiB is searched to its end', () => {
    const padding = 'A'.repeat(20 << 20);
    expect(
      maskFile(padding + PLAIN_KEY.slice(-14))
        .toString()
        .slice(padding.length),
    ).toBe('[secret]');
  });

  test('without a secret is kept byte for byte', () => {
    for (const bytes of [
      zipSync({ a: Buffer.alloc(99) }),
      Buffer.from('\ufeffA\r\n'),
      Buffer.from([0x1f, 0x8b, 0]),
    ])
      expect(maskFile(bytes)).toEqual(Buffer.from(bytes));
  });
});

test('no error, output, note or version of a run holds a key, and the scores are those of the real output', async () => {
  vi.stubEnv('VENDOR_API_KEY', KEY);
  const node = (code) => ['node', '-e', `const key = process.env.VENDOR_API_KEY; ${code}`];
  const lab = makeLab({
    script: `const key = process.env.VENDOR_API_KEY;
      if (args[0] === 'write') fs.writeFileSync(args[1], JSON.stringify({ key, home: process.env.HOME }));
      else if (args[0] === 'fail') { console.error('GET /v1?key=' + encodeURIComponent(key)); process.exitCode = 1; }
      else { console.error(key + (args[0] === 'long' ? '.'.repeat(485) : ' '.repeat(16373))); process.exitCode = 1; }`,
    run: { command: ['node', 'tool.cjs', '{prompt}', '{output}'], version: node('console.log("v1", key)') },
    tasks: [
      {
        prompt: 'write',
        checks: {
          real: quality({ contains: 'vk-live-' }),
          noted: quality({ program: { command: node('console.log("1\\n" + "x".repeat(3985) + key)') } }),
          heard: quality({ contains: 'vk-live-', through: { command: node('console.log(key)') } }),
        },
      },
      ...['fail', 'long', 'longer'].map((prompt) => ({ prompt })),
    ],
  });
  const { stderr } = await lab.run();
  expect(stderr).toContain('The value of VENDOR_API_KEY appeared in the evidence');
  const { manifest, results, outputs } = await lab.sealed();
  expect(manifest.model).toBe('v1 [secret]');
  expect(JSON.parse(outputs[0])).toEqual({ key: '[secret]', home: process.env.HOME });
  expect(results[0]).toMatchObject({ checks: { real: 1, noted: 1, heard: 1 }, notes: { heard: '[secret]' } });
  expect(results[1].error).toContain('?key=[secret]');
  expect(filesHolding(`${lab.root}/data`, ['Zq81', 'pLd03', 'Hs5'])).toEqual([]);
});
