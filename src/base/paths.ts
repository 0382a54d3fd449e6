import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, posix, resolve } from 'node:path';

/** Types that a browser only ever shows or plays. */
const INERT = /^\.(png|jpe?g|gif|webp|avif|wav|mp3|ogg|opus|flac|m4a|mp4|webm|json)$/;

const BINARY = /^\.(pdf|zip|gz|tiff?|bmp|p[bgp]m|mov|mkv|(doc|xls|ppt)x?|bin)$/;

/** With links resolved, also for a path whose end does not exist yet. */
export function realPathOf(path: string): string {
  const whole = resolve(path);
  return existsSync(whole) ? realpathSync(whole) : join(realPathOf(dirname(whole)), basename(whole));
}

/** Evidence is untrusted. Whatever a browser might run, such as HTML or SVG, is served as plain text. */
export function safeEnding(path: string): string {
  const ending = posix.extname(path).toLowerCase();
  return INERT.test(ending) ? ending : BINARY.test(ending) ? '.bin' : '.txt';
}
