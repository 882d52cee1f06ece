import type { Level } from '../level.js';
import { readLevel } from './read.js';

/** A place to try the keys in. The flag that every level needs is out of reach above it. */
export function yardLevel(): Level {
  return readLevel(['F', '#', ...Array<string>(14).fill(''), '  t   @  f   b', '#'.repeat(16)].join('\n'))
    .level!;
}
