import { expect, test } from 'vitest';
import { pick, seedRandom } from '../../../src/core/random.js';
import { draftLevel, OBSTACLES } from '../../../src/games/dots/rules/generator/draft.js';
import { GRADES } from '../../../src/games/dots/rules/generator/grades.js';
import { allOutlines } from '../../../src/games/dots/rules/generator/outlines.js';
import { readLevel } from '../../../src/games/dots/rules/journey/read.js';
import { writeLevel } from '../../../src/games/dots/rules/journey/write.js';
import { cases } from '../../support/soak.js';

const mirrored = (cells: number[], columns: number) =>
  cells.map((_, cell) => cells[cell + columns - 1 - 2 * (cell % columns)]);

test.each([...OBSTACLES, 'loops', 'blasts'] as const)(
  'on any outline, a draft about %s has that goal, is symmetrical, and reads back from its file',
  (feature) => {
    const random = seedRandom(feature);
    for (const outline of cases(allOutlines(), 40)) {
      const draft = draftLevel(outline, pick(random, GRADES), feature, random);
      const { board, ice, goals } = draft;
      expect(goals[feature]).toBeGreaterThan(0);
      expect([board.dots, ice].map((cells) => mirrored(cells, board.columns))).toEqual([board.dots, ice]);
      expect(readLevel(writeLevel(draft))).toEqual({ level: draft, problems: [] });
    }
  },
);
