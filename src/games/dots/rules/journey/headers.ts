import { headerIn, type Problem } from '../../../../arcade/rules/level-text.js';
import { COLOUR_NAMES, GOALS, type Goal } from './level.js';

const MOST = { moves: 99, goal: 999, name: 20, text: 48 };
const LEAST_COLOURS = 3;

export type TextPosition = Omit<Problem, 'message'>;

/** A word of a header's value. */
export interface Word extends TextPosition {
  text: string;
}

/** What the comments of a file say about its level. */
export interface Headers {
  name: string;
  tip: string;
  colours: number[];
  moves?: number;
  stars?: { limits: [number, number]; at: TextPosition };
  goals: { goal: Goal; count: number; at: TextPosition }[];
  guidedMoves: { cells: Word[]; text: string }[];
}

export const noHeaders = (): Headers => ({
  name: '',
  tip: '',
  colours: [0, 1, 2, 3],
  goals: [],
  guidedMoves: [],
});

const wrong = ({ line, column }: TextPosition, message: string): Problem => ({ line, column, message });

function wordsOf({ text, line, column }: Word): Word[] {
  return [...text.matchAll(/[^\s,]+/g)].map((word) => ({
    text: word[0].toLowerCase(),
    line,
    column: column + word.index,
  }));
}

function countIn(word: Word | undefined, most: number): number | undefined {
  const count = /^\d+$/.test(word?.text ?? '') ? Number(word!.text) : 0;
  return count >= 1 && count <= most ? count : undefined;
}

function tooLong(value: Word, most: number): Problem | undefined {
  if ([...value.text].length <= most) return undefined;
  return wrong({ ...value, column: value.column + most }, `There is room for only ${most} characters here.`);
}

/** Each takes its value, and returns what is wrong with it. */
const READERS: Record<string, (headers: Headers, value: Word) => Problem | undefined> = {
  game: () => undefined,
  name(headers, value) {
    headers.name = value.text;
    return tooLong(value, MOST.name);
  },
  tip(headers, value) {
    headers.tip = value.text;
    return tooLong(value, MOST.text);
  },
  moves(headers, value) {
    const moves = countIn(value, MOST.moves);
    headers.moves = moves ?? MOST.moves;
    return moves ? undefined : wrong(value, `The moves must be a number from 1 to ${MOST.moves}.`);
  },
  stars(headers, value) {
    const [two, three, ...more] = wordsOf(value).map((word) => countIn(word, MOST.moves));
    if (!two || !three || three > two || more.length > 0)
      return wrong(value, 'Give the most moves for two stars and then for three, such as 20 16.');
    headers.stars = { limits: [two, three], at: value };
    return undefined;
  },
  colours(headers, value) {
    const words = wordsOf(value);
    const colours = words.map(({ text }) => COLOUR_NAMES.findIndex((name) => name === text));
    if (colours.includes(-1))
      return wrong(words[colours.indexOf(-1)], `The colours are ${COLOUR_NAMES.join(', ')}.`);
    if (new Set(colours).size < LEAST_COLOURS) return wrong(value, 'A level needs at least three colours.');
    headers.colours = [...new Set(colours)].sort();
    return undefined;
  },
  goal(headers, value) {
    const words = wordsOf(value);
    for (let index = 0; index < Math.max(1, words.length); index += 2) {
      const [number = value, name] = words.slice(index, index + 2);
      const count = countIn(number, MOST.goal);
      if (!count || !name)
        return wrong(number, `A goal is a number up to ${MOST.goal} and a thing, such as 20 red.`);
      const goal = GOALS.find((goal) => goal === name.text || goal === `${name.text}s`);
      if (!goal) return wrong(name, `The goals are ${GOALS.filter((goal) => goal !== 'ice').join(', ')}.`);
      if (goal === 'ice') return wrong(name, 'All the ice on the board is a goal already.');
      if (headers.goals.some((other) => other.goal === goal)) return wrong(name, 'This goal is given twice.');
      headers.goals.push({ goal, count, at: number });
    }
    return undefined;
  },
  show(headers, value) {
    const [, cells, text = ''] = /^([^=]*)(?:=\s*(.*))?$/s.exec(value.text)!;
    const words = wordsOf({ ...value, text: cells });
    if (words.length < 2) return wrong(value, 'Give the cells of a move, such as: b2 b3 = Join these.');
    headers.guidedMoves.push({ cells: words, text });
    return tooLong({ ...value, text, column: value.column + value.text.length - text.length }, MOST.text);
  },
};

const SPELLINGS: Record<string, string> = { goals: 'goal', colors: 'colours' };

export const HEADER_NAMES = Object.keys(READERS);

/** A comment that names no header is only a comment. */
export function readHeader(headers: Headers, text: string, line: number): Problem | undefined {
  const header = headerIn(text);
  const name = HEADER_NAMES.find(
    (name) => header && (name === header.name || name === SPELLINGS[header.name]),
  );
  if (!header || !name) return undefined;
  return READERS[name](headers, { text: header.value.trimEnd(), line, column: header.column });
}
