import { isDate } from '../../../core/calendar.js';
import { dateMeant } from './calendar.js';

/** When it is due, when it can begin, and the day for which it was chosen. */
export const DATE_KEYS = ['due', 't', 'plan'] as const;
/** The tags that say when and how long, and not what. */
const KEYS = [...DATE_KEYS, 'rec', 'est', 'h'] as const;

export type TagKey = (typeof KEYS)[number];
type DateKey = (typeof DATE_KEYS)[number];

const tagPattern = (key: string, flags: string): RegExp =>
  new RegExp(String.raw`(^|\s)(${key}):([^\s:]+)(?=\s|$)`, flags);
const FIRST = Object.fromEntries(KEYS.map((key) => [key, tagPattern(key, 'i')]));

export const tagIn = (text: string, key: TagKey): string | undefined => FIRST[key].exec(text)?.[3];

export function dateIn(text: string, key: DateKey): string | undefined {
  const value = tagIn(text, key);
  return value !== undefined && isDate(value) ? value : undefined;
}

export const hasDate = (text: string): boolean => DATE_KEYS.some((key) => dateIn(text, key) !== undefined);

/** The focuses that the task is expected to take. */
export function estimateIn(text: string): number | undefined {
  const value = tagIn(text, 'est') ?? '';
  return /^[1-9]\d{0,2}$/.test(value) ? Number(value) : undefined;
}

/** Changes the tag where it stands, or adds it at the end. No value removes it. */
export function withTag(line: string, key: TagKey, value: string | undefined): string {
  if (value === undefined) {
    const rest = line.replace(tagPattern(key, 'gi'), '');
    return line.startsWith(' ') ? rest : rest.trimStart();
  }
  return FIRST[key].test(line) ? line.replace(FIRST[key], `$1$2:${value}`) : `${line} ${key}:${value}`;
}

/** Turns `due:fri` and the like into dates. */
export function withDatesSpelt(line: string, today: string): string {
  return line.replace(tagPattern(DATE_KEYS.join('|'), 'gi'), (tag, space, key, value) => {
    const date = dateMeant(value, today);
    return date ? `${space}${key}:${date}` : tag;
  });
}

/** The text without the tags that say when and how long, unless it has nothing else. */
export const titleOf = (text: string): string =>
  text.replace(tagPattern(KEYS.join('|'), 'gi'), '').trim() || text;
