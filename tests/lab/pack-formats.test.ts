// @module-tag ffmpeg
import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { mediaKindOf, reencode } from '../../src/methods/lab/rating/media.ts';
import { Folder } from '../support/folder.ts';
import { CLARITY, ffmpeg, Lab, ROUND } from './lab.ts';

const RED = 'color=0xc03020:s=64x48:d=0.2,format=rgb24';
const MOVING = 'testsrc=s=64x48:d=0.2';
const BT709 = '-vf scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709 -color_primaries bt709';
const task = { checks: {}, criteria: { clarity: CLARITY } };

function made(folder, name, source, flags = '') {
  ffmpeg('-f', 'lavfi', '-i', source, ...flags.split(' ').filter(Boolean), folder.path(name));
  return folder.path(name);
}

async function blinded([name, source, flags], covered = []) {
  const folder = new Folder();
  const [{ path }] = await reencode(
    made(folder, name, source, flags),
    mediaKindOf(name),
    covered,
    folder.root,
  );
  return path;
}

/** Each chunk but the pixels, with its bytes. */
function chunksOf(path) {
  const png = readFileSync(path);
  const chunks = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at))
    chunks.push(
      png.toString('latin1', at + 4, at + 8) + png.toString('hex', at + 8, at + 8 + png.readUInt32BE(at)),
    );
  return chunks.filter((chunk) => !chunk.startsWith('IDAT'));
}

function expectRed(path) {
  const [red, green, blue] = ffmpeg('-i', path, ...'-frames:v 1 -f rawvideo -pix_fmt rgb24 -'.split(' '));
  expect(Math.max(Math.abs(red - 0xc0), Math.abs(green - 0x30), Math.abs(blue - 0x20))).toBeLessThan(7);
}

test('a picture of any format becomes the same kind of PNG, in its own colours', async () => {
  const ONE = '-frames:v 1';
  const avif = ['a.avif', RED, `${ONE} ${BT709} -color_trc iec61966-2-1`];
  const palette = `${RED},split[a][b];[a]palettegen[p];[b][p]paletteuse`;
  const paths = await Promise.all([
    blinded(['a.png', RED, ONE]),
    blinded(['tagged.png', RED, `${ONE} -color_primaries bt2020 -color_trc gamma22 -dpi 300`]),
    blinded(['apng.png', RED, '-f apng']),
    blinded(avif),
    blinded(avif, [{ left: 0.5, top: 0.5, width: 0.5, height: 0.5 }]),
    blinded(['a.jpg', RED, ONE]),
    blinded(['a.webp', RED, ONE]),
    blinded(['one-frame.gif', palette, ONE]),
    blinded(['equal-frames.gif', palette]),
    blinded(['one-frame.mp4', RED, ONE]),
  ]);
  expect(chunksOf(paths[0]).map((chunk) => chunk.slice(0, 4))).toEqual(['IHDR', 'pHYs', 'IEND']);
  expect(paths.map(chunksOf)).toEqual(paths.map(() => chunksOf(paths[0])));
  paths.forEach(expectRed);
});

test('films of any format get the same tags, and sound in a film format is sound', async () => {
  const films = await Promise.all([
    blinded(['a.mp4', RED, BT709]),
    blinded(['a.avi', RED, '-c:v mjpeg']),
    blinded(['a.webm', RED, '-vf setsar=1,setfield=tff -color_primaries bt2020 -color_trc bt2020-10']),
    blinded(['a.gif', MOVING]),
  ]);
  const fields =
    'pix_fmt,profile,sample_aspect_ratio,color_range,color_space,color_transfer,color_primaries,chroma_location,field_order,time_base';
  const tags = films.map(
    (path) =>
      execaSync('ffprobe', ['-v', 'error', '-show_entries', `stream=${fields}:stream_tags:format_tags`, path])
        .stdout,
  );
  expect(tags).toEqual(films.map(() => tags[0]));
  films.slice(0, 3).forEach(expectRed);
  expect(extname(await blinded(['a.webm', 'sine=d=0.2']))).toBe('.flac');
});

test('the lead is told of a film among pictures', async () => {
  const lab = new Lab({ tasks: 1, task }).panel();
  const file = (name, ...how) => [[name, readFileSync(made(lab, name, ...how))]];
  lab.pending('one', file('a.png', RED, '-frames:v 1')).pending('two', file('a.gif', RED, '-frames:v 1'));
  const { warnings } = await lab.pending('three', file('b.gif', MOVING)).export({ rater: ['r1'] });
  expect(warnings).toEqual([expect.stringMatching(/tell \S+b.gif from .*: video among image files/)]);
});

test('text that is not UTF-8 is masked and rated, and what cannot be shown does not hold up the round', async () => {
  const lab = new Lab({ tasks: 3, task }).panel().pending('quillon', [
    ['a.txt', Buffer.from('Caf\xe9 by Quillon', 'latin1')],
    ['b.txt', Buffer.from('\ufeffCafé by Quillon', 'utf16le')],
    ['c.pptx', Buffer.from('PK\0')],
  ]);
  expect((await lab.export()).warnings.join('\n')).toMatch(/a.txt is not UTF-8/);
  expect(
    lab
      .key('r1')
      .items.map(({ id }) => lab.read(`${ROUND}/packs/001-r1/files/${id}.txt`))
      .sort(),
  ).toEqual(['Café by [name]', 'Caf\ufffd by [name]']);
  await lab.import(
    lab.answer('r1', () => 5),
    lab.answer('r2', () => 5),
  );
  expect(await lab.report()).toMatch(/An output of t3 stays unrated.*\.pptx/);

  lab.pending('late', [['a.pptx', Buffer.from('PK\0')]]);
  await expect(lab.close()).rejects.toThrow('1 output is in no pack. Run "ledgerboard export-blind');
  expect((await lab.export()).packs).toEqual([]);
  expect(await lab.close()).toContain('4 ratings written');
});
