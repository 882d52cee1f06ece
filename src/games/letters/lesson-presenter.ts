import type { GameScreen } from '../../arcade/game.js';
import type { Setup } from '../../arcade/rules/rules.js';
import { nextInt, seedRandom } from '../../core/random.js';
import type { LessonProgress } from './lesson-progress.js';
import type { ModePresenter } from './letters-view.js';
import type { LettersMenu } from './picture-menu.js';
import type { Alphabet } from './rules/alphabet.js';
import type { LessonState } from './rules/lesson.js';
import { phraseText, type Speech } from './rules/phrases.js';
import { lessonFrames } from './view/lesson-frame.js';
import { canSpeak } from './voice.js';

/** What one kind of lesson says beyond its questions. */
export interface LessonWords {
  greeting?: Speech;
  closing?: Speech;
  footnote?: string;
}

const praiseOf = (alphabet: Alphabet, { seed }: Setup): string =>
  phraseText(alphabet, 'praise', {}, nextInt(seedRandom(seed), 0, alphabet.phrases.praise.length - 1));

export function lessonPresenter(
  alphabet: Alphabet,
  { state, setup }: { state: LessonState; setup: Setup },
  { screen, lessons, menu }: { screen: GameScreen; lessons: LessonProgress; menu: LettersMenu },
  { footnote, ...speech }: LessonWords,
): ModePresenter {
  return {
    ...speech,
    frameOf: lessonFrames(alphabet, state, () => canSpeak(screen, alphabet)),
    ending() {
      const stickers = lessons.stickersEarnedIn(state);
      return {
        title:
          stickers.length > 0
            ? phraseText(alphabet, stickers.length > 1 ? 'new stickers' : 'new sticker', {})
            : praiseOf(alphabet, setup),
        footnote: footnote ?? stickers.map((symbol) => `★ ${symbol}`).join('  '),
        stickers,
        pictures: menu.atEnd(alphabet, stickers),
      };
    },
  };
}
