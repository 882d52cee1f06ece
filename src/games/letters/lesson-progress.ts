import type { GameContext } from '../../arcade/game.js';
import type { Setup } from '../../arcade/rules/rules.js';
import { pick, seedRandom } from '../../core/random.js';
import type { Store } from '../../storage/store.js';
import { LEARNING_FORMAT, type Learning } from './learning.js';
import type { ModePresenter } from './letters-view.js';
import { learned, stickersOf } from './rules/knowledge.js';
import { lessonText, type LessonState } from './rules/lesson.js';
import { planLesson, planSpelling, spellingOf, type Subject } from './rules/planner.js';
import { canSpeak } from './voice.js';

const SUBJECT_OF: Record<string, Subject | undefined> = { learn: 'letters', digits: 'digits' };
const PRAISES = ['Well done!', 'Well spotted!', 'Up they go!', 'You did it!', 'What a helper!', 'Splendid!'];

export const isLesson = ({ mode }: Setup): boolean => mode === 'name' || Object.hasOwn(SUBJECT_OF, mode);

/** Plans lessons from what the player knows, and keeps what they have learned. */
export class LessonProgress {
  /** The stickers that the last round earned. */
  private earned: { in?: LessonState; stickers: string[] } = { stickers: [] };

  constructor(private readonly context: GameContext) {}

  get store(): Store<Learning> {
    return this.context.store(LEARNING_FORMAT);
  }

  planned(setup: Setup): Setup {
    const { screen, player: name } = this.context;
    const subject = SUBJECT_OF[setup.mode];
    if (!subject && !spellingOf(name))
      screen.toast(
        `${name ? 'Your name has no letters from A to Z' : 'Add your name under Players to spell it'}. Here is a word to spell.`,
      );
    const questions = subject
      ? planLesson(this.store.read()[subject], subject, canSpeak(screen), setup.seed)
      : planSpelling(name, setup.seed);
    return { ...setup, level: lessonText(questions) };
  }

  finished(state: LessonState, { mode }: Setup): void {
    const subject = SUBJECT_OF[mode];
    if (!subject) return;
    const before = stickersOf(this.store.read()[subject]);
    const after = this.store.updateOrRemember((all) => ({
      ...all,
      [subject]: learned(all[subject], state.answers),
    }));
    this.earned = {
      in: state,
      stickers: stickersOf(after[subject]).filter((each) => !before.includes(each)),
    };
  }

  ending(
    state: LessonState,
    { mode, seed }: Setup,
    showStickers: (fresh: string[]) => void,
  ): ReturnType<ModePresenter['ending']> {
    const praise = pick(seedRandom(seed), PRAISES);
    if (mode === 'name') {
      const word = state.questions.map(({ wanted }) => wanted).join('');
      return { title: praise, footnote: `That spells ${word}.` };
    }
    const stickers = this.earned.in === state ? this.earned.stickers : [];
    return {
      title: stickers.length > 0 ? `New sticker${stickers.length > 1 ? 's' : ''}!` : praise,
      footnote: stickers.map((symbol) => `★ ${symbol}`).join('  '),
      stickers,
      commands: [{ label: 'Stickers', key: 'b', run: () => showStickers(stickers) }],
    };
  }
}
