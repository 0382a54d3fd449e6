/** Re-encodes pictures, sound and video, so that only what can be seen or heard reaches a rater. */
import { readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import { execa } from 'execa';
import { UserError } from '../../../base/problem.ts';
import type { Region } from '../../../core/dataset/schema/blind.ts';

export type MediaKind = 'image' | 'audio' | 'video';

const ENDINGS: [RegExp, MediaKind | 'pdf'][] = [
  [/^\.(png|jpe?g|webp|bmp|tiff?|svg|avif)$/, 'image'],
  [/^\.(wav|mp3|ogg|opus|flac|m4a|aac|aiff?)$/, 'audio'],
  [/^\.(mp4|m4v|mov|webm|mkv|avi|gif)$/, 'video'],
  [/^\.pdf$/, 'pdf'],
];

/** An output is untrusted. Named like a video, a playlist would have ffmpeg open other files and addresses. */
const READING = [
  ...['-v', 'error', '-protocol_whitelist', 'file', '-format_whitelist'],
  'image2,png_pipe,apng,jpeg_pipe,webp_pipe,bmp_pipe,tiff_pipe,svg_pipe,gif,wav,mp3,ogg,flac,aac,aiff,mov,matroska,avi',
];
const BARE = '-map_metadata -1 -map_chapters -1 -fflags +bitexact -flags:v +bitexact -flags:a +bitexact';
const SOUND = '-ar 48000 -ac 2';

/** The encoder writes a frame's colour tags into the file, so every frame gets the same ones. */
const UNTAGGED = 'setparams=field_mode=prog:color_primaries=unknown:color_trc=unknown:colorspace=unknown';
const BT709 = 'setparams=field_mode=prog:range=tv:color_primaries=bt709:color_trc=bt709:colorspace=bt709';

const TARGETS: Record<MediaKind, { type: string; filters: (covers: string[]) => string[]; flags: string }> = {
  image: {
    type: 'png',
    // ffmpeg 5 crashes if it draws an opaque box on RGBA. The tags go last, since conversion to RGB reads them.
    filters: (covers) => [
      ...(covers.length > 0 ? ['format=yuva444p', ...covers] : []),
      'format=rgba',
      'setsar=0',
      UNTAGGED,
    ],
    flags: '-map 0:v:0 -frames:v 1 -update 1 -pix_fmt rgba',
  },
  audio: { type: 'flac', filters: () => [], flags: `-map 0:a:0 ${SOUND} -sample_fmt s16` },
  video: {
    type: 'mp4',
    filters: (covers) => [
      'crop=trunc(iw/2)*2:trunc(ih/2)*2',
      'scale=trunc(iw*sar/2)*2:ih:out_color_matrix=bt709:out_range=tv',
      'format=yuv420p',
      'setsar=1',
      BT709,
      ...covers,
    ],
    flags: `-map 0:V:0? -map 0:a:0? -c:v libx264 -preset veryfast -crf 16 -chroma_sample_location left -video_track_timescale 90000 -c:a aac -b:a 256k ${SOUND} -movflags +faststart`,
  },
};

const LONGEST_MS = 30 * 60_000;

/** A file that a program could not decode. */
export class Unreadable extends Error {}

export function mediaKindOf(path: string): MediaKind | 'pdf' | undefined {
  return ENDINGS.find(([ending]) => ending.test(extname(path).toLowerCase()))?.[1];
}

/** Writes into an empty folder, and returns what it wrote: one file, or a picture for each page of a PDF. */
export async function reencode(
  source: string,
  kind: MediaKind | 'pdf',
  covered: readonly Region[],
  folder: string,
): Promise<{ kind: MediaKind; path: string }[]> {
  if (kind === 'pdf') await start('pdftoppm', ['-png', '-scale-to', '1600', source, join(folder, 'page')]);
  const sources =
    kind === 'pdf'
      ? readdirSync(folder)
          .sort()
          .map((name) => join(folder, name))
      : [source];
  const shownAs = kind === 'pdf' ? 'image' : kind === 'video' ? await contentOf(source) : kind;
  const { type, filters, flags } = TARGETS[shownAs];
  // Colour profiles and encoders' notes travel with the frames, where -map_metadata does not reach.
  const picture =
    shownAs === 'audio' ? [] : ['-vf', [...filters(covered.map(box)), 'sidedata=mode=delete'].join()];
  // A drawing has no size of its own, and an icon's may be 24 pixels.
  const size = /\.svg$/i.test(source) ? ['-width', '1024', '-keep_ar', '1'] : [];
  const written = [];
  for (const [index, from] of sources.entries()) {
    const path = join(folder, `${index}.${type}`);
    await start('ffmpeg', [
      '-nostdin',
      ...READING,
      ...size,
      '-i',
      `file:${from}`,
      ...picture,
      ...`${flags} ${BARE}`.split(' '),
      `file:${path}`,
    ]);
    written.push({ kind: shownAs, path });
  }
  return written;
}

/** A file with a video's ending may hold only sound, or a picture that never moves. */
async function contentOf(source: string): Promise<MediaKind> {
  const has = async (streams: string): Promise<boolean> =>
    (await start('ffprobe', [
      ...READING,
      '-select_streams',
      streams,
      '-show_entries',
      'stream=index',
      '-of',
      'csv=p=0',
      `file:${source}`,
    ])) !== '';
  // The capital V leaves out cover art.
  if (!(await has('V'))) return 'audio';
  if (await has('a')) return 'video';
  // A still video counts as a video, unless it has only one frame.
  const isGif = /\.gif$/i.test(source);
  const listing = `-map 0:V:0 ${isGif ? '' : '-frames:v 2 '}-f framemd5 -`;
  const printed = await start('ffmpeg', [
    '-nostdin',
    ...READING,
    '-i',
    `file:${source}`,
    ...listing.split(' '),
  ]);
  const frames = printed.match(/(?<=^0,.*)[0-9a-f]{32}$/gm) ?? [];
  return (isGif ? new Set(frames).size : frames.length) > 1 ? 'video' : 'image';
}

/** Why a file cannot be opened as what its name says, if it cannot. */
export async function mediaFault(path: string, kind: MediaKind | 'pdf'): Promise<string | undefined> {
  try {
    if (kind === 'pdf') await start('pdfinfo', [path]);
    else {
      const printed = await start('ffprobe', [
        ...READING,
        '-show_entries',
        'stream=width,channels',
        '-of',
        'csv=p=0',
        `file:${path}`,
      ]);
      if (!/[1-9]/.test(printed)) return 'It has no picture and no sound.';
    }
    return undefined;
  } catch (error) {
    if (error instanceof Unreadable) return error.message;
    throw error;
  }
}

/** Rounded outwards, so that no edge of a mark is left. */
function box({ left, top, width, height }: Region): string {
  const span = (start: number, size: number, side: string): string =>
    `ceil(${side}*${start + size})-floor(${side}*${start})`;
  if (width === 0 || height === 0) return 'null';
  return `drawbox=x=floor(iw*${left}):y=floor(ih*${top}):w=${span(left, width, 'iw')}:h=${span(top, height, 'ih')}:color=gray:t=fill:replace=1`;
}

async function start(program: string, args: string[]): Promise<string> {
  const { failed, code, signal, stdout, stderr } = await execa(program, args, {
    reject: false,
    timeout: LONGEST_MS,
    stdin: 'ignore',
  });
  if (code === 'ENOENT')
    throw new UserError(
      `${program} is not installed. Install ${program.startsWith('ff') ? 'ffmpeg' : 'Poppler (poppler-utils)'}.`,
    );
  if (signal) throw new UserError(`${program} was ended by ${signal}. It was called with: ${args.join(' ')}`);
  if (failed)
    throw new Unreadable(
      `${program} says "${stderr
        .trim()
        .split('\n')
        .at(-1)
        ?.replace(/^file:.*: /, '')}".`,
    );
  return stdout;
}
