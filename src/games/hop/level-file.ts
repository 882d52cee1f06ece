import { levelIn, type LevelFile as FileOf, readFileWith } from '../../arcade/level-file.js';
import type { Level } from './rules/level.js';
import { readLevel } from './rules/levels/read.js';
import { headerOf } from './shelf/rules/shared-text.js';

export type LevelFile = FileOf<Level>;

const FOR_DOTS = {
  line: 1,
  column: 1,
  message: 'It is a level for Dots. Play it with "teabreak dots FILE".',
};

export const readLevelFile = (path: string): LevelFile =>
  readFileWith(path, (text) =>
    /^dots$/i.test(headerOf(text, 'game')) ? { level: null, problems: [FOR_DOTS] } : readLevel(text),
  );

export const loadLevel = (path: string): Level => levelIn(readLevelFile(path));
