import type { GameContext } from '../../arcade/game.js';
import type { Setup } from '../../arcade/rules/rules.js';
import { nextInt, seedRandom } from '../../core/random.js';
import type { Store } from '../../storage/store.js';
import { alphabetOf } from './alphabets.js';
import { learningFormat, type Learning } from './learning.js';
import type { ModePresenter } from './letters-view.js';
import type { Alphabet } from './rules/alphabet.js';
import { learned, stickersOf } from './rules/knowledge.js';
import { lessonText, type LessonState } from './rules/lesson.js';
import { planLesson, type Subject } from './rules/planner.js';
import { phraseText } from './rules/phrases.js';
import { canSpeak } from './voice.js';

const SUBJECT_OF: Record<string, Subject | undefined> = { learn: 'letters', digits: 'digits' };

export const isLesson = ({ mode }: Setup): boolean => mode === 'name' || Object.hasOwn(SUBJECT_OF, mode);

export const praiseOf = (alphabet: Alphabet, { seed }: Setup): string =>
  phraseText(alphabet, 'praise', {}, nextInt(seedRandom(seed), 0, alphabet.phrases.praise.length - 1));

/** Plans lessons from what the player knows, and keeps what they have learned. */
export class LessonProgress {
  /** The stickers that the last round earned. */
  private earned: { in?: LessonState; stickers: string[] } = { stickers: [] };

  constructor(private readonly context: GameContext) {}

  store({ code }: Alphabet): Store<Learning> {
    return this.context.store(learningFormat(code));
  }

  /** For Learn and Numbers. */
  planned(setup: Setup): Setup {
    const [alphabet, subject] = [alphabetOf(setup), SUBJECT_OF[setup.mode]!];
    const knowledge = this.store(alphabet).read()[subject];
    const questions = planLesson(
      alphabet,
      knowledge,
      subject,
      canSpeak(this.context.screen, alphabet),
      setup.seed,
    );
    return { ...setup, level: lessonText(questions) };
  }

  finished(state: LessonState, setup: Setup): void {
    const subject = SUBJECT_OF[setup.mode];
    if (!subject) return;
    const alphabet = alphabetOf(setup);
    const store = this.store(alphabet);
    const before = stickersOf(store.read()[subject]);
    const after = store.updateOrRemember((all) => ({
      ...all,
      [subject]: learned(alphabet, all[subject], state.answers),
    }));
    this.earned = {
      in: state,
      stickers: stickersOf(after[subject]).filter((each) => !before.includes(each)),
    };
  }

  ending(
    alphabet: Alphabet,
    state: LessonState,
    setup: Setup,
    showStickers: (fresh: string[]) => void,
  ): ReturnType<ModePresenter['ending']> {
    const stickers = this.earned.in === state ? this.earned.stickers : [];
    return {
      title:
        stickers.length > 0
          ? phraseText(alphabet, stickers.length > 1 ? 'new stickers' : 'new sticker', {})
          : praiseOf(alphabet, setup),
      footnote: stickers.map((symbol) => `★ ${symbol}`).join('  '),
      stickers,
      commands: [
        { label: phraseText(alphabet, 'stickers', {}), key: 'b', run: () => showStickers(stickers) },
      ],
    };
  }
}
