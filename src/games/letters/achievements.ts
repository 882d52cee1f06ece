import type { Achievements, GameContext } from '../../arcade/game.js';
import { boxOf } from '../../graphics/geometry.js';
import { drawWordPicture } from './art/word-picture.js';
import { PlayerLanguage } from './language.js';
import { allStickers, learningFormat } from './learning.js';
import { exampleOf } from './rules/alphabet.js';
import { DIGITS } from './rules/symbols.js';

/** The stickers in the player's present language. */
export function achievementsOf(files: Pick<GameContext, 'store'>): Achievements {
  const { alphabet } = new PlayerLanguage(files);
  const earned = allStickers(alphabet, files.store(learningFormat(alphabet.code)).read());
  return {
    counts: [{ label: 'learned', have: earned.length, of: alphabet.letters.length + DIGITS.length }],
    stickers: earned.map((symbol) => {
      const { word, picture } = exampleOf(alphabet, symbol)!;
      return { name: word, draw: (canvas, area) => drawWordPicture(canvas, picture, boxOf(area)) };
    }),
  };
}
