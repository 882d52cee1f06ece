import { headerIn } from '../../../../arcade/rules/level-text.js';
import { TICKS_PER_SECOND } from '../feel.js';
import { BACKDROPS, type Level, MOVES, type Problem, type SourceRow, type WorldNumber } from '../level.js';

/** The most characters on a sign, which fill two lines of the smallest window. */
export const LONGEST_SIGN = 130;

/** What the comments of a file say about its level. */
export interface Headers extends Pick<
  Level,
  'name' | 'world' | 'backdrop' | 'moves' | 'medals' | 'warnings'
> {
  signs: SourceRow[];
  problems: Problem[];
}

export const noHeaders = (): Headers => ({
  name: '',
  world: 1,
  moves: [],
  medals: [],
  signs: [],
  warnings: [],
  problems: [],
});

const wordsOf = (value: string): string[] => value.toLowerCase().match(/[^\s,]+/g) ?? [];

/** From 45, 45.5 or 1:05. NaN for anything else. */
function ticksOf(time: string): number {
  const [, minutes = '0', seconds] = /^(?:(\d{1,3}):)?(\d{1,4}(?:\.\d+)?)s?$/.exec(time) ?? [];
  return Math.round((Number(minutes) * 60 + Number(seconds)) * TICKS_PER_SECOND);
}

/** For each header, a function that stores its value and returns what is wrong with it, if anything. */
const READERS: Record<string, (headers: Headers, value: string, line: number) => string | undefined> = {
  name: (headers, value) => void (headers.name = value),
  world(headers, value) {
    if (!/^[1-4]$/.test(value)) return 'The world must be 1, 2, 3 or 4.';
    headers.world = Number(value) as WorldNumber;
    return undefined;
  },
  backdrop(headers, value) {
    headers.backdrop = BACKDROPS.find((backdrop) => backdrop === value.toLowerCase());
    return headers.backdrop ? undefined : `This line is ignored: the backdrops are ${BACKDROPS.join(', ')}.`;
  },
  moves(headers, value) {
    const words = wordsOf(value.replace(/wall[\s-]*jump/gi, 'wall').replace(/ground[\s-]*pound/gi, 'pound'));
    if (!words.every((word) => MOVES.some((move) => move === word)))
      return `This line is ignored: the moves are ${MOVES.join(', ')}.`;
    headers.moves = MOVES.filter((move) => words.includes(move) || headers.moves.includes(move));
    return undefined;
  },
  medals(headers, value) {
    const times = wordsOf(value).map(ticksOf);
    if (times.length !== 3 || !times.every((ticks, place) => ticks > (times[place - 1] ?? 0)))
      return 'This line is ignored: give rising times for gold, silver and bronze, such as 45 1:00 1:30.';
    headers.medals = times;
    return undefined;
  },
  sign(headers, value, line) {
    const characters = [...value];
    headers.signs.push({ line, text: characters.slice(0, LONGEST_SIGN).join('') });
    return characters.length > LONGEST_SIGN
      ? `A sign shows only its first ${LONGEST_SIGN} characters.`
      : undefined;
  },
};

export const HEADER_NAMES = Object.keys(READERS);

/** Whether one letter is wrong, missing or extra, or two have changed places. */
function isSlipFor(word: string, known: string): boolean {
  const at = [...word, ''].findIndex((letter, place) => letter !== known[place]);
  const swapped = word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2);
  const endsAlike = (skip: number, skipKnown: number): boolean =>
    word.slice(at + skip) === known.slice(at + skipKnown);
  // Dots' levels have a "game" header, which is no slip for "name".
  return word !== 'game' && (swapped === known || endsAlike(1, 1) || endsAlike(1, 0) || endsAlike(0, 1));
}

/** Only a wrong world is a mistake. The other words could begin a plain comment, which must not stop a level. */
export function readHeader(headers: Headers, { line, text }: SourceRow): void {
  const header = headerIn(text);
  if (!header) return;
  const { name, value, column } = header;
  if (!HEADER_NAMES.includes(name)) {
    const meant = HEADER_NAMES.find((known) => isSlipFor(name, known));
    const message = `This line is ignored. Did you mean "; ${meant}:"?`;
    if (meant) headers.warnings.push({ line, column: text.search(/[a-z]/i) + 1, message });
    return;
  }
  const message = READERS[name](headers, value, line);
  if (message) (name === 'world' ? headers.problems : headers.warnings).push({ line, column, message });
}
