/** A calendar day in UTC, as YYYY-MM-DD, so that days sort and compare as text. */
export type Day = string;

const MS_PER_DAY = 86_400_000;
const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);

/** Only `publish`, `check` and the commands that gather evidence may call this. */
export function today(): Day {
  return new Date().toISOString().slice(0, 10);
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / MS_PER_DAY;
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * MS_PER_DAY).toISOString().slice(0, 10);
}

/** Every day that a spelling can mean: none if it is no date, two for the likes of 01/02/2026. */
export function readingsOfDay(text: string): Day[] {
  const spelling = text.trim().toLowerCase();
  const stamp = /^(\d{4})-(\d\d)-(\d\d)[t ](\d\d:\d\d)(?::\d\d(?:\.\d+)?)? ?(z|[+-]\d\d:?\d\d)?$/.exec(
    spelling,
  );
  if (stamp) {
    const [, year, month, day, time, zone = 'z'] = stamp;
    return calendarDay(Number(year), Number(month), Number(day)).flatMap((local) => {
      const moment = new Date(`${local}T${time}${zone.toUpperCase()}`);
      return Number.isNaN(moment.getTime()) ? [] : [moment.toISOString().slice(0, 10)];
    });
  }
  const parts = spelling.replace(/(?<=\d)(st|nd|rd|th)\b/, '').split(/[\s,./-]+/);
  if (parts.length !== 3) return [];
  const [a = '', b = '', c = ''] = parts;
  if (/^\d{4}$/.test(a)) return calendarDay(Number(a), monthNumber(b), Number(c));
  if (!/^\d{4}$/.test(c)) return [];
  const dayFirst = calendarDay(Number(c), monthNumber(b), Number(a));
  const monthFirst = calendarDay(Number(c), monthNumber(a), Number(b));
  return [...new Set([...dayFirst, ...monthFirst])];
}

function monthNumber(word: string): number {
  if (/^\d{1,2}$/.test(word)) return Number(word);
  return word.length >= 3 ? MONTHS.findIndex((name) => name.startsWith(word)) + 1 : 0;
}

function calendarDay(year: number, month: number, day: number): Day[] {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists =
    date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? [date.toISOString().slice(0, 10)] : [];
}

export function inTheFuture(date: Day, today: Day): string {
  return `The date ${date} is in the future: today is ${today} in UTC. Correct it.`;
}
