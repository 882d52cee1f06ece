import { type Level, MOVES } from '../level.js';
import { readLevel } from './read.js';

/** A place to try the keys in. The flag that every level needs is out of reach above it. */
export function yardLevel(): Level {
  const sky = Array<string>(18).fill('');
  const yard = ['          xxxxX', '', '  t   @  f   b', '#'.repeat(16)];
  return readLevel([`; moves: ${MOVES.join(' ')}`, '       F', '       #', ...sky, ...yard].join('\n'))
    .level!;
}
