import type { Game, GameContext } from '../../arcade/game.js';
import type { Round } from '../../arcade/round.js';
import type { Rules, Setup } from '../../arcade/rules/rules.js';
import { alphabetOf } from './alphabets.js';
import { PlayerLanguage } from './language.js';
import { isLesson, LessonProgress } from './lesson-progress.js';
import { LettersView, type ModePresenter } from './letters-view.js';
import { namePresenter, plannedName } from './my-name.js';
import { lessonRules, type LessonState } from './rules/lesson.js';
import { phraseText } from './rules/phrases.js';
import { heapRules, type LettersEvent, type LettersState } from './rules/round.js';
import { StickerBookScene } from './screens/sticker-book-scene.js';
import { StoryScene } from './story/story-scene.js';
import { StoryAnimation } from './story/story-animation.js';
import { lettersVersus } from './versus/versus.js';
import { drawCover } from './view/cover.js';
import { heapFrames, lessonFrames } from './view/frame.js';

type State = LettersState | LessonState;

export const sharedRules = (setup: Setup): Rules<State, number, LettersEvent> =>
  isLesson(setup) ? lessonRules : heapRules(alphabetOf(setup));

export function createGame(context: GameContext): Game<State, number, LettersEvent> {
  const { screen } = context;
  const language = new PlayerLanguage(context, (notice) => screen.toast(notice));
  const lessons = new LessonProgress(context);

  const showStickers = (fresh: string[] = []): void =>
    context.open(
      (stage) =>
        new StickerBookScene(
          stage,
          context.player,
          language,
          (alphabet) => lessons.store(alphabet).read(),
          fresh,
        ),
    );
  const showStory = (): void => context.open((stage) => new StoryScene(stage, language.alphabet));

  function presenterOf({ state, setup }: Round<State>): ModePresenter {
    const alphabet = alphabetOf(setup);
    if ('heap' in state) {
      const ending = { title: phraseText(alphabet, 'all found', {}, state.praise) };
      return { frameOf: heapFrames(alphabet, state, setup.mode === 'typing'), ending: () => ending };
    }
    if (setup.mode === 'name') return namePresenter(alphabet, state, setup);
    return {
      frameOf: lessonFrames(alphabet, state),
      ending: () => lessons.ending(alphabet, state, setup, showStickers),
    };
  }

  return {
    rules: sharedRules,
    choices: () => language.choices,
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
    opening: () => new StoryAnimation(screen, language.alphabet),
    pages: { Story: showStory, 'Sticker book': () => showStickers() },
    howToPlay: () => [
      'Old Tickletree has sneezed, and the letters have fallen out! Find the one that he asks for, and it climbs back up. Click it, or use the arrows and Enter. Click the tree to be asked again.',
      '',
      'Learn, My name and Numbers have no clock, and nobody can lose. The other modes time you through the alphabet. In Topsy-turvy, a dark line marks the bottom of a letter. The sticker book has a page for grown-ups, with the language and the child lock.',
    ],
  };
}
