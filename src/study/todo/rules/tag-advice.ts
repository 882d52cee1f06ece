import { ignoredTags, isReadable, type Tag, type TagKey } from './tags.js';
import { withPlainSpaces } from './task.js';

const DATE_FORMS = ['date', '2027-01-15, jan15, fri, tomorrow or 3d'] as const;
const FORMS: Record<TagKey, readonly [kind: string, examples: string]> = {
  due: DATE_FORMS,
  t: DATE_FORMS,
  plan: DATE_FORMS,
  rec: ['period', 'rec:1w or rec:+1m (units: d b w m y)'],
  recday: ["month's last day", '29, 30 or 31'],
  est: ['number of focuses', 'est:2'],
  dayest: ['number of focuses', 'dayest:2'],
  dayorder: ['place in Today', 'dayorder:1'],
  h: ['switch', 'h:1'],
};

/** Why an ignored tag is ignored, and what would work. */
export function adviceOn(tag: Tag): string {
  if (isReadable(tag)) return `"${tag.word}" is a second ${tag.key}: tag. Keep one of them.`;
  const [kind, examples] = FORMS[tag.key];
  return `"${tag.word}" is no ${kind}. Try ${examples}.`;
}

/**
 * Why a line cannot be taken, if it brings a tag that would be ignored. Its dates must be spelt out already.
 * A tag that the line had `before` is let through, so that it does not hold up a change to something else.
 */
export function tagRefusalOf(line: string, before = ''): string | undefined {
  const known = ignoredTags(before).map(({ word }) => word);
  const tag = ignoredTags(line).find(({ word }) => !known.includes(word));
  return tag && adviceOn(tag);
}

/** In a todo.txt, `x ray results` is the finished task "ray results". With a date after it, the x is surely meant so. */
const beginsAsFinished = (line: string): boolean => /^x (?!(\([A-Z]\) )?\d{4}-)/.test(withPlainSpaces(line));

/** Why a whole line cannot be taken, if it would not mean what it seems to. */
export function refusalOf(line: string, before = ''): string | undefined {
  if (beginsAsFinished(line) && !before.startsWith('x '))
    return 'A first "x" marks a task as done. Write a capital X.';
  return tagRefusalOf(line, before);
}
