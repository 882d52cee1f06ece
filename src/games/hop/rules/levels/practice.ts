import { type Level, MOVES } from '../level.js';
import { readLevel } from './read.js';

/** A small level to move about in. The flag that every level needs is out of reach above it. */
export function practiceLevel(): Level {
  const sky = Array<string>(18).fill('');
  const practice = ['          xxxxX', '', '  t   @  f   b', '#'.repeat(16)];
  return readLevel([`; moves: ${MOVES.join(' ')}`, '       F', '       #', ...sky, ...practice].join('\n'))
    .level!;
}
