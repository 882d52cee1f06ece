import type { Game, GameContext } from '../../arcade/game.js';
import type { Round } from '../../arcade/round.js';
import type { Rules, Setup } from '../../arcade/rules/rules.js';
import { alphabetOf } from './alphabets.js';
import { PlayerLanguage } from './language.js';
import { lessonPresenter } from './lesson-presenter.js';
import { isLesson, LessonProgress } from './lesson-progress.js';
import { LettersView, type ModePresenter } from './letters-view.js';
import { nameWords, plannedName } from './my-name.js';
import { LettersMenu, type LettersPages } from './picture-menu.js';
import type { Alphabet } from './rules/alphabet.js';
import { lessonRules, type LessonState } from './rules/lesson.js';
import { phraseText } from './rules/phrases.js';
import { heapRules, type LettersEvent, type LettersState } from './rules/round.js';
import { MyPictureScene } from './screens/my-picture-scene.js';
import { ProgressScene } from './screens/progress-scene.js';
import { StickerBookScene } from './screens/sticker-book-scene.js';
import { SittingTimer } from './sitting-timer.js';
import { StoryScene } from './story/story-scene.js';
import { lettersVersus } from './versus/versus.js';
import { drawCover } from './view/cover.js';
import { heapFrames } from './view/frame.js';

type State = LettersState | LessonState;

export const sharedRules = (setup: Setup): Rules<State, number, LettersEvent> =>
  (isLesson(setup) ? lessonRules : heapRules)(alphabetOf(setup));

export function createGame(context: GameContext): Game<State, number, LettersEvent> {
  const { screen } = context;
  const language = new PlayerLanguage(context, (notice) => screen.toast(notice));
  const lessons = new LessonProgress(context);
  const sitting = new SittingTimer(context);
  const pupil = { name: context.player, language, lessons, sitting };

  const pages: LettersPages = {
    stickers: (fresh = []) => context.open((stage) => new StickerBookScene(stage, pupil, pages, fresh)),
    picture: () =>
      context.open(
        (stage) => new MyPictureScene(stage, language.alphabet, lessons.store(language.alphabet), sitting),
      ),
    grownUps: () => context.open((stage) => new ProgressScene(stage, pupil)),
  };
  const menu = new LettersMenu(context, language, sitting, pages);
  const showStory = (): void => context.open((stage) => new StoryScene(stage, language.alphabet));

  function modePresenter(alphabet: Alphabet, state: State, setup: Setup): ModePresenter {
    if ('answers' in state) {
      const words = setup.mode === 'name' ? nameWords(alphabet, state, setup) : {};
      return lessonPresenter(alphabet, { state, setup }, { screen, lessons, menu }, words);
    }
    const ending = { title: phraseText(alphabet, 'all found', {}, state.praise) };
    return {
      frameOf: heapFrames(alphabet, state, setup.mode === 'typing'),
      hasClock: true,
      ending: () => ending,
    };
  }

  /** A sitting never ends in the middle of a round: the round's end says goodbye, and offers no other. */
  function presenterOf({ state, setup }: Round<State>): ModePresenter {
    const alphabet = alphabetOf(setup);
    const presenter = modePresenter(alphabet, state, setup);
    return {
      ...presenter,
      onPlay: () => sitting.notePlay(),
      ending: () => ({ ...presenter.ending(), ...(sitting.isOver && menu.lastEnding(alphabet)) }),
    };
  }

  return {
    rules: sharedRules,
    choices: () => language.choices,
    refusesToBegin() {
      const { isOver } = sitting;
      if (isOver) menu.refuse();
      return isOver;
    },
    prepare(setup, ready) {
      language.keep();
      if (!isLesson(setup) || setup.level) return ready(setup);
      ready(setup.mode === 'name' ? plannedName(context, setup) : lessons.planned(setup));
    },
    finished: (state, { setup }) => 'answers' in state && lessons.finished(state, setup),
    present(round) {
      const view = new LettersView(round, screen, presenterOf(round));
      return { view, controls: view.controls };
    },
    drawCover: (canvas, clear) => drawCover(canvas, clear, language.alphabet),
    versus: lettersVersus(screen),
    pictureMenu: menu,
    pages: { 'Sticker book': () => pages.stickers(), Story: showStory },
    howToPlay: () => [
      'Old Tickletree has sneezed, and the letters have fallen out! Find the one that he asks for, and it climbs back up. Click it, or use the arrows and Enter. Click the tree to be asked again.',
      '',
      "Learn goes from shapes and names to sounds and first words. It, Trace, My name and Numbers have no clock, and nobody can lose. Race times you through the alphabet; in its Topsy-turvy, a dark line marks the bottom of a letter. The page for grown-ups, g on the first screen, has progress, this week's letters, the length of a sitting, the language and the child lock.",
    ],
  };
}
