import { levelIn, type LevelFile as FileOf, readFileWith } from '../../arcade/level-file.js';
import type { Level } from './rules/level.js';
import { readLevel } from './rules/levels/read.js';

export type LevelFile = FileOf<Level>;

export const readLevelFile = (path: string): LevelFile => readFileWith(path, readLevel);

export const loadLevel = (path: string): Level => levelIn(readLevelFile(path));
