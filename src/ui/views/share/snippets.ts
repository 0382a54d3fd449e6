/** Code for pasting into other sites. */
import { escapeUTF8 } from 'entities/escape';
import type { Size } from './badge.ts';

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

export function badgeHtml(label: string, image: string, page: string, { width, height }: Size): string {
  const size = `width="${width}" height="${height}"`;
  return `<a href="${escapeUTF8(page)}"><img src="${escapeUTF8(image)}" alt="${escapeUTF8(oneLine(label))}" ${size}></a>`;
}

export function badgeMarkdown(label: string, image: string, page: string): string {
  const target = (url: string): string => url.replace(/[()]/g, '\\$&');
  return `[![${oneLine(label).replace(/[\\[\]<>*_`&~|]/g, '\\$&')}](${target(image)})](${target(page)})`;
}

export function frameHtml(label: string, page: string, height: number): string {
  const size = `width="100%" height="${height}" style="border:0;max-width:44rem"`;
  return `<iframe src="${escapeUTF8(page)}" title="${escapeUTF8(oneLine(label))}" ${size} loading="lazy"></iframe>`;
}
