import { dateMeant, readDate, readPeriod, type RelativePeriod } from './calendar.js';

/** When it is due, when it can begin, and the day for which it was chosen. */
export const DATE_KEYS = ['due', 't', 'plan'] as const;
/** The tags that teabreak acts on. They schedule a task, and are no part of its name. */
const KEYS = [...DATE_KEYS, 'rec', 'recday', 'est', 'dayest', 'dayorder', 'h'] as const;

const PLAN_KEYS = ['plan', 'dayest', 'dayorder'] as const;

export type TagKey = (typeof KEYS)[number];
type DateKey = (typeof DATE_KEYS)[number];

export interface Tag {
  key: TagKey;
  value: string;
  /** The whole tag, as it is written. */
  word: string;
}

export interface Recurrence {
  period: RelativePeriod;
  /** It counts from the task's own date, and not from the day of the tick. */
  isStrict: boolean;
}

const tagPattern = (key: string, flags: string): RegExp =>
  new RegExp(String.raw`(^|\s)(${key}):(\S+)`, flags);
const FIRST = Object.fromEntries(KEYS.map((key) => [key, tagPattern(key, 'i')]));
const EVERY = tagPattern(KEYS.join('|'), 'gi');

const PERIOD_WORDS = new Map([
  ['daily', '1d'],
  ['weekdays', '1b'],
  ['weekly', '1w'],
  ['fortnightly', '2w'],
  ['monthly', '1m'],
  ['quarterly', '3m'],
  ['yearly', '1y'],
  ['annually', '1y'],
]);

/** sleek leaves a count of 1 out, as in `rec:w`. */
function readRecurrence(value: string): Recurrence | undefined {
  const period = readPeriod(value.replace(/^\+/, '').replace(/^[a-z]$/i, '1$&'));
  return period && { period, isStrict: value.startsWith('+') };
}

const readEstimate = (value: string): number | undefined =>
  /^[1-9]\d{0,2}$/.test(value) ? Number(value) : undefined;

const readPlace = (value: string): number | undefined =>
  /^[1-9]\d{0,6}$/.test(value) ? Number(value) : undefined;

const IS_READABLE: Record<TagKey, (value: string) => unknown> = {
  due: readDate,
  t: readDate,
  plan: readDate,
  rec: readRecurrence,
  recday: (value) => /^(29|30|31)$/.test(value),
  est: readEstimate,
  dayest: readEstimate,
  dayorder: readPlace,
  h: (value) => value === '0' || value === '1',
};

export const tagIn = (text: string, key: TagKey): string | undefined => FIRST[key].exec(text)?.[3];

export const dateIn = (text: string, key: DateKey): string | undefined => readDate(tagIn(text, key) ?? '');

export const hasDate = (text: string): boolean => DATE_KEYS.some((key) => dateIn(text, key) !== undefined);

/** The focuses that the task is expected to take. */
export const estimateIn = (text: string): number | undefined => readEstimate(tagIn(text, 'est') ?? '');

/** The focuses of a large task that a day holds. */
export const dayEstimateIn = (text: string): number | undefined => readEstimate(tagIn(text, 'dayest') ?? '');

/** The task's place in Today, from 1, if the user gave it one. */
export const dayOrderIn = (text: string): number | undefined => readPlace(tagIn(text, 'dayorder') ?? '');

export const recurrenceIn = (text: string): Recurrence | undefined =>
  readRecurrence(tagIn(text, 'rec') ?? '');

export const isReadable = ({ key, value }: Tag): boolean => Boolean(IS_READABLE[key](value));

/** Replaces each tag, with the space before it. A tag has an effect if it is readable and the first of its key. */
function replaceTags(text: string, replace: (tag: Tag, space: string, hasEffect: boolean) => string): string {
  const seen = new Set<TagKey>();
  return text.replace(EVERY, (_, space: string, name: string, value: string) => {
    const tag = { key: name.toLowerCase() as TagKey, value, word: `${name}:${value}` };
    const hasEffect = !seen.has(tag.key) && isReadable(tag);
    seen.add(tag.key);
    return replace(tag, space, hasEffect);
  });
}

/** The tags that look as if they had an effect, and have none. `h:30cm` is only a height. */
export function ignoredTags(text: string): Tag[] {
  const ignored: Tag[] = [];
  replaceTags(text, (tag, _, hasEffect) => {
    if (!hasEffect && tag.key !== 'h') ignored.push(tag);
    return '';
  });
  return ignored;
}

/** Changes the tag where it stands, or adds it at the end. No value removes it. */
export function withTag(line: string, key: TagKey, value: string | undefined): string {
  if (value === undefined) {
    const rest = line.replace(tagPattern(key, 'gi'), '');
    return line.startsWith(' ') ? rest : rest.trimStart();
  }
  return FIRST[key].test(line) ? line.replace(FIRST[key], `$1$2:${value}`) : `${line} ${key}:${value}`;
}

/** The line without the tags that put it on a day's plan. */
export const withoutPlan = (line: string): string =>
  PLAN_KEYS.reduce((rest, key) => withTag(rest, key, undefined), line);

/** The line without the tags for which `other` has a value of its own. */
export const withoutTagsSetBy = (line: string, other: string): string =>
  KEYS.filter((key) => IS_READABLE[key](tagIn(other, key) ?? '')).reduce(
    (rest, key) => withTag(rest, key, undefined),
    line,
  );

function valueMeant({ key, value }: Tag, today: string): string | undefined {
  if (key === 'rec')
    return value.replace(/(?<=^\+?)[a-z]+$/i, (word) => PERIOD_WORDS.get(word.toLowerCase()) ?? word);
  return DATE_KEYS.some((dateKey) => dateKey === key) ? dateMeant(value, today) : undefined;
}

/** Turns `due:fri`, `rec:weekly` and the like into the forms that other todo.txt programs read too. */
export const withDatesSpelt = (line: string, today: string): string =>
  replaceTags(
    line,
    (tag, space) => `${space}${tag.word.split(':')[0]}:${valueMeant(tag, today) ?? tag.value}`,
  );

/** The text without the tags that have an effect, unless it has nothing else. Ignored ones stay in sight. */
export const titleOf = (text: string): string =>
  replaceTags(text, ({ word }, space, hasEffect) => (hasEffect ? '' : space + word)).trim() || text;

/** The text without any of these tags, readable or not, unless it has nothing else. */
export const withoutTags = (text: string): string => text.replace(EVERY, '').trim() || text;
