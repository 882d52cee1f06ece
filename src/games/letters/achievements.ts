import type { Achievements, GameContext } from '../../arcade/game.js';
import { boxOf } from '../../graphics/geometry.js';
import { drawWordPicture } from './art/word-picture.js';
import { allStickers, LEARNING_FORMAT } from './learning.js';
import { ALPHABET, DIGITS, wordOf } from './rules/symbols.js';

export function achievementsOf(files: Pick<GameContext, 'store'>): Achievements {
  const earned = allStickers(files.store(LEARNING_FORMAT).read());
  return {
    counts: [{ label: 'learned', have: earned.length, of: ALPHABET.length + DIGITS.length }],
    stickers: earned.map((symbol) => ({
      name: wordOf(symbol),
      draw: (canvas, area) => drawWordPicture(canvas, symbol, boxOf(area)),
    })),
  };
}
