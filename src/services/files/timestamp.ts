import { readingsOfDay, type Day } from '../../base/day.ts';

/** In UTC. The time is written as 09:30:00.000, so that times sort as text. */
export interface Timestamp {
  date: Day | undefined;
  time: string | undefined;
}

const ISO_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|GMT|[+-]\d\d:?\d\d)?$/;
const HTTP_TIME = /\d{1,2} \w{3} \d{4} \d\d:\d\d:\d\d (?:GMT|UTC)$/;

/** The day in UTC of a timestamp that a program wrote. Without a zone, it is taken as UTC. */
export function dayOfTimestamp(stamp: string | null | undefined): Day | undefined {
  if (!stamp) return undefined;
  const [day, other] = readingsOfDay(stamp.replace(/ ?(UTC|GMT)$/, 'Z'));
  if (day !== undefined) return other === undefined ? day : undefined;
  // Such as "Sat, 03 Dec 2022 23:10:07 GMT", or an ISO time that ends in the name of a zone.
  const [, written] = /^(?:\w{3}, )?(\d{1,2} \w{3} \d{4}|\d{4}-\d\d-\d\d)[ T]\d/.exec(stamp) ?? [];
  return written === undefined ? undefined : readingsOfDay(written)[0];
}

/** The day and, if the timestamp has one that can be put into UTC, the time. */
export function momentOfTimestamp(stamp: string | null | undefined): Timestamp {
  const date = dayOfTimestamp(stamp);
  const [, day, time, zone = 'Z'] = ISO_TIME.exec(stamp?.trim().toUpperCase() ?? '') ?? [];
  const spelled = day ? `${day}T${time}${zone.replace(/UTC|GMT/, 'Z')}` : HTTP_TIME.exec(stamp ?? '')?.[0];
  const moment = momentOf(Date.parse(spelled ?? ''));
  return date !== undefined && moment.date === date ? moment : { date, time: undefined };
}

/** Of milliseconds since 1970. */
export function momentOf(milliseconds: number): Timestamp {
  const stamp = new Date(milliseconds).toJSON() as string | null;
  const [date] = readingsOfDay(stamp ?? '');
  return { date, time: date && stamp!.slice(11, 23) };
}
