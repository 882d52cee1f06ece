import { near } from '../columns.js';
import type { Level, Point, Problem, Sign, SourceRow, LevelObject } from '../level.js';
import { problemAt } from './source.js';

/** A sign is read from this far to each side, and from as high as a jump over it goes. */
export const SIGN_REACH = 3;
const SIGN_ABOVE = 6;

/** Gives the signs, from left to right, the texts in the order of the file. */
export function writeSigns(posts: LevelObject[], texts: SourceRow[], rows: SourceRow[]): [Sign[], Problem[]] {
  const signs = posts
    .toSorted((one, other) => one.x - other.x || one.y - other.y)
    .map((post, place) => ({ ...post, text: texts[place]?.text ?? '' }));
  const blank = signs
    .slice(texts.length)
    .map(({ x, y }) =>
      problemAt(rows, { x: Math.floor(x), y: y - 1 }, 'This sign is blank. Add a "; sign:" line for it.'),
    );
  const unused = texts
    .slice(signs.length)
    .map(({ line }) => ({ line, column: 1, message: 'No sign shows this line. Put an i in the map.' }));
  return [signs, [...blank, ...unused]];
}

export function signAt({ signs }: Level, { x, y }: Point): Sign | undefined {
  return near(signs, x).find(
    (sign) => Math.abs(sign.x - x) < SIGN_REACH && y <= sign.y + 1 && y >= sign.y - SIGN_ABOVE,
  );
}
