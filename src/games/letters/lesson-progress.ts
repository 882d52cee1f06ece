import type { GameContext } from '../../arcade/game.js';
import type { Setup } from '../../arcade/rules/rules.js';
import { localDate } from '../../core/local-date.js';
import type { Store } from '../../storage/store.js';
import { alphabetOf } from './alphabets.js';
import { chosenLetters, learningFormat, type Learning } from './learning.js';
import type { Alphabet } from './rules/alphabet.js';
import { learned, stickersOf } from './rules/knowledge.js';
import type { LessonState } from './rules/lesson.js';
import { planLesson, planTracing, type Subject } from './rules/planner.js';
import { lessonText } from './rules/questions.js';
import { canSpeak } from './voice.js';

const SUBJECT_OF: Record<string, Subject | undefined> = { learn: 'letters', digits: 'digits' };

export const isLesson = ({ mode }: Setup): boolean =>
  mode === 'name' || mode === 'trace' || Object.hasOwn(SUBJECT_OF, mode);

/** Plans lessons from what the player knows, and keeps what they have learned. */
export class LessonProgress {
  /** The stickers that the last round earned. */
  private earned: { in?: LessonState; stickers: string[] } = { stickers: [] };

  constructor(private readonly context: GameContext) {}

  get today(): string {
    return localDate(this.context.screen.clock.now());
  }

  store({ code }: Alphabet): Store<Learning> {
    return this.context.store(learningFormat(code));
  }

  /** For Learn, Numbers and Trace. */
  planned(setup: Setup): Setup {
    const [alphabet, subject, { today }] = [alphabetOf(setup), SUBJECT_OF[setup.mode], this];
    const learning = this.store(alphabet).read();
    const chosen = subject === 'digits' ? '' : chosenLetters(alphabet, learning, today);
    const inputs = { alphabet, canSpeak: canSpeak(this.context.screen, alphabet), today, chosen };
    const questions = subject
      ? planLesson({ ...inputs, knowledge: learning[subject] }, subject, setup.seed)
      : planTracing(alphabet, chosen, learning.roundsTraced);
    return { ...setup, level: lessonText(questions) };
  }

  finished(state: LessonState, setup: Setup): void {
    const [alphabet, subject] = [alphabetOf(setup), SUBJECT_OF[setup.mode]];
    const store = this.store(alphabet);
    if (setup.mode === 'trace')
      store.updateOrRemember((all) => ({ ...all, roundsTraced: all.roundsTraced + 1 }));
    if (!subject) return;
    const before = stickersOf(store.read()[subject]);
    const after = store.updateOrRemember((all) => ({
      ...all,
      [subject]: learned(alphabet, all[subject], state.answers, this.today),
    }));
    this.earned = {
      in: state,
      stickers: stickersOf(after[subject]).filter((each) => !before.includes(each)),
    };
  }

  stickersEarnedIn(state: LessonState): string[] {
    return this.earned.in === state ? this.earned.stickers : [];
  }
}
