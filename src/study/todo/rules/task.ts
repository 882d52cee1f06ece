/** One line of a todo.txt that is not blank. */
export interface Task {
  /** The line's number, from 1. */
  id: number;
  line: string;
  /** The line without its done mark, priority and dates. It stays the same through ticking. */
  text: string;
  done: boolean;
  priority: string | null;
  created: string | null;
  completed: string | null;
}

const DATE = String.raw`\d{4}-\d\d-\d\d`;
/** Phones and word processors put these in place of spaces. They look the same, so they are read the same. */
const NO_BREAK_SPACES = /[\u00a0\u2007\u202f]/g;
const OPEN = new RegExp(String.raw`^(?:\(([A-Z])\) )?(?:(${DATE}) )?`);
// Programs differ on whether a priority that is left in place comes before the date of completion or after it.
const DONE = new RegExp(String.raw`^x (?:\(([A-Z])\) )?(?:(${DATE})(?: |$))?`);
/** Ends a ticked line whose own `pri:` tag would otherwise be taken for its priority. */
const NO_PRIORITY = '-';
const LAST_PRIORITY_TAG = /^(.*)\spri:([A-Z-])(?=\s|$)/s;

/** Its length stays the same, so a match in it has the same place in the original. */
export const withPlainSpaces = (text: string): string => text.replace(NO_BREAK_SPACES, ' ');

/** A done line as it was while it was open. */
export function untickedLine(line: string): string {
  const mark = DONE.exec(withPlainSpaces(line));
  if (!mark) return line;
  const rest = line.slice(mark[0].length);
  if (mark[1]) return `(${mark[1]}) ${rest}`;
  const tag = LAST_PRIORITY_TAG.exec(rest);
  if (!tag) return rest;
  return `${tag[2] === NO_PRIORITY ? '' : `(${tag[2]}) `}${tag[1]}${rest.slice(tag[0].length)}`;
}

/** The format keeps no priority at the front of a done task, and suggests `pri:A` for it. */
export function tickedLine(line: string, date: string): string {
  const plain = withPlainSpaces(line);
  if (DONE.test(plain)) return line;
  const priority = OPEN.exec(plain)?.[1];
  if (priority) return `x ${date} ${line.slice('(A) '.length)} pri:${priority}`;
  return `x ${date} ${line}${LAST_PRIORITY_TAG.test(line) ? ` pri:${NO_PRIORITY}` : ''}`;
}

export function readTask(line: string, id: number): Task {
  const plain = withPlainSpaces(line);
  const mark = DONE.exec(plain);
  const open = mark ? untickedLine(plain) : plain;
  const [front, priority = null, created = null] = OPEN.exec(open) ?? [''];
  const text = open.slice(front.length).trim();
  return { id, line, text, done: mark !== null, priority, created, completed: mark?.[2] ?? null };
}

export const openLine = ({ priority, created, text }: Task): string =>
  [priority && `(${priority})`, created, text].filter(Boolean).join(' ');

export const wordsOf = (text: string): string[] => text.split(/\s+/);

function marked(text: string, sign: string): string[] {
  const words = wordsOf(text).filter((word) => word.length > 1 && word.startsWith(sign));
  return [...new Set(words.map((word) => word.slice(1)))];
}

export const projectsOf = (text: string): string[] => marked(text, '+');
export const contextsOf = (text: string): string[] => marked(text, '@');

function* pairsOf(text: string): Generator<[key: string, value: string]> {
  for (const [word] of text.matchAll(/\S+/g)) {
    const pair = /^([^:+@][^:]*):(?!\/\/)([^:]+)$/.exec(word);
    if (pair) yield [pair[1], pair[2]];
  }
}

/** The `key:value` pairs. A web address is not one. */
export const tagsOf = (text: string): Record<string, string> => Object.fromEntries(pairsOf(text));

/** What was typed or pasted, as one line. */
export const asOneLine = (typed: string): string =>
  withPlainSpaces(typed)
    .replace(/[\r\n\0]+/g, ' ')
    .trim();
