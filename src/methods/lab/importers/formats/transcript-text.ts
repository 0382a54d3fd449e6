/** The spoken words of a transcript, without times, speakers or styles. */
import { extname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { decodeHTMLStrict } from 'entities';
import { counted } from '../../../../base/wording.ts';
import { fatal } from '../../../../services/files/findings.ts';
import { IMPORT_LIMITS } from '../../../../services/files/limits.ts';
import { openFile, textOf } from '../../../../services/files/open.ts';
import type { Origin, Where } from '../../../../services/files/origin.ts';
import { spacedOut } from '../../../../stats/error-rate.ts';
import { normalize } from '../../../../stats/normalize.ts';
import type { Reading } from '../reading.ts';

export const TRANSCRIPT = /\.(txt|srt|vtt|nlp)$/i;

const TIMING = /^\s*[\d:.,]+\s*-->\s*[\d:.,]+/;
/** How SRT and WebVTT start, also when they are saved as .txt. */
const SUBTITLES = /^(WEBVTT|\d+ *\n[\d:.,]+ *--> *[\d:.,]+ *\n)/;
/** Only the tags that the formats define, since <unk> and the like are an engine's words. */
const MARKUP = /<\/?(?:[biucv]|font|lang|ruby|rt)(?:[ .][^<>]*)?>|<[\d:.]+>|\{\\[^{}]*\}/gi;

const CLOCK = String.raw`\d{1,3}(?::\d\d){1,2}(?:[.,]\d{1,3})?`;
const TIME = String.raw`(?:${CLOCK}|\d{1,6}(?:\.\d{1,6}s?|s))`;
const ARROW = ' {0,3}(?:-{1,2}>|[-–→]) {0,3}';
/** "[00:01.000 --> 00:03.200]", "[1.00s -> 3.20s]", "(00:01)" and "<|1.00|>", which nobody can have said. */
const STAMP = new RegExp(
  String.raw`[[(] {0,3}(?:${TIME}${ARROW}${TIME}|${CLOCK}) {0,3}[\])]:?|\[${TIME}\]|<\|[\d.]{1,12}\|>`,
  'g',
);
/** A time without brackets that starts a line, or ends a heading such as "Ann Lee  0:03". */
const BARE_STAMP = new RegExp(
  String.raw`^(?:(?:${TIME} {0,3}-{1,2}> {0,3}${TIME}|${CLOCK}(?:${ARROW}${CLOCK})?)(?:\s+[-–|](?=\s)|:?(?=\s|$))|(?:\S.{0,40}? {2}|Speaker \d+ )${CLOCK}$)`,
);
/** Timestamps that cannot be a time of day, such as a recording's first. */
const SURE_STAMP = /(?:^|\s)00?:\d\d|:\d\d[:.,]\d|->/;
const NUMBERED_SPEAKER =
  /^(?:[[(](?:speaker|spk)[ _]?\w{1,3}[\])]:?|(?:speaker|spk)(?:[ _]?\d{1,3}|[ _][a-z]) {0,2}(?::|$))/i;
const NAMED_SPEAKER = /^\p{Lu}[\p{L}.'’-]{0,30}(?: \p{Lu}[\p{L}.'’-]{0,30}){0,2} {0,2}:(?=\s|$)/u;

export interface Transcript extends Where {
  text: string;
}

export function readTranscript(path: string, { options, findings }: Reading): Transcript {
  const file = openFile(path);
  const where = { origin: file.origin, at: 1 };
  // What an engine prints to a terminal may be coloured, and what is copied from a page has other spaces.
  const whole = stripVTControlCharacters(textOf(file, options.encoding)).replace(/\p{Zs}/gu, ' ');
  const ending = extname(path).toLowerCase();
  let text: string;
  if (ending === '.nlp') text = tokensOf(whole, file.origin);
  else {
    const written =
      ending === '.txt' && !SUBTITLES.test(whole.trimStart()) ? whole : cuesOf(whole, file.origin);
    text = withoutLabels(written);
    if (normalize(text, 'spacing') !== normalize(written, 'spacing'))
      findings.leaveOut(where, "a transcript's time stamps or speakers' labels, which are not spoken");
  }
  const limit = IMPORT_LIMITS.transcriptWords;
  if (
    spacedOut(text)
      .trim()
      .split(/\s+/, limit + 1).length > limit
  )
    throw fatal(where, `A transcript may have ${counted(limit, 'word')} at most. Split the recording.`);
  return { ...where, text };
}

/**
 * "10:30" or "Note:" may have been spoken, so a line's prefix counts as a label only if other lines have such
 * labels too.
 */
function withoutLabels(text: string): string {
  const without = (lines: string[], label: RegExp): string[] =>
    lines.map((line) => line.replace(label, ' ').trim()).filter(Boolean);
  const startsAll = (lines: string[], label: RegExp): boolean =>
    lines.length > 1 && lines.every((line) => label.test(line));
  let lines = without(text.split('\n'), STAMP);
  const stamps = lines.flatMap((line) => BARE_STAMP.exec(line)?.[0] ?? []);
  if (stamps.some((stamp) => SURE_STAMP.test(stamp)) || startsAll(lines, BARE_STAMP))
    lines = without(lines, BARE_STAMP);
  lines = without(lines, NUMBERED_SPEAKER);
  return (startsAll(lines, NAMED_SPEAKER) ? without(lines, NAMED_SPEAKER) : lines).join('\n');
}

/** A token a line, in the first of several columns. */
function tokensOf(text: string, origin: Origin): string {
  const [header = '', ...lines] = text.trim().split('\n');
  if (!/^token\s*(\||$)/i.test(header))
    throw fatal(
      { origin, at: 1 },
      'An .nlp file starts with a header such as "token|speaker|ts|endTs". Add it.',
    );
  return lines.map((line) => line.split('|', 1)[0]).join(' ');
}

/** SRT and WebVTT. A cue counts whatever its times are: engines write cues that last no time. */
function cuesOf(text: string, origin: Origin): string {
  const lines = text.split('\n');
  const spoken: string[] = [];
  const isWebVtt = text.trimStart().startsWith('WEBVTT');
  let isInCue = false;
  for (const [index, line] of lines.entries()) {
    const isNumber = /^\s*\d+\s*$/.test(line) && TIMING.test(lines[index + 1] ?? '');
    if (TIMING.test(line)) isInCue = true;
    // What follows a blank line in WebVTT is a note, a style or a cue's name. SRT has none of those.
    else if (isWebVtt && line.trim() === '' && (line === '' || !TIMING.test(lines[index - 1] ?? '')))
      isInCue = false;
    else if (isInCue && !isNumber) spoken.push(line);
  }
  if (!isWebVtt && text.trim() !== '' && !isInCue)
    throw fatal(
      { origin, at: 1 },
      'This has no cue, such as "00:00:01,000 --> 00:00:02,000". Name plain text .txt.',
    );
  return decodeHTMLStrict(spoken.join('\n').replace(MARKUP, ''));
}
