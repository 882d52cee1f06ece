import type { Game, GameContext } from '../../arcade/game.js';
import type { Round } from '../../arcade/round.js';
import type { Rules, Setup } from '../../arcade/rules/rules.js';
import { isLesson, LessonProgress } from './lesson-progress.js';
import { LettersView, type ModePresenter } from './letters-view.js';
import { lessonRules, type LessonState } from './rules/lesson.js';
import { PRAISES, rules, type LettersEvent, type LettersState } from './rules/round.js';
import { StickerBookScene } from './screens/sticker-book-scene.js';
import { StoryScene } from './story/story-scene.js';
import { StoryAnimation } from './story/story-animation.js';
import { drawCover } from './view/cover.js';
import { heapFrames, lessonFrames } from './view/frame.js';

type State = LettersState | LessonState;

export const sharedRules = (setup: Setup): Rules<State, number, LettersEvent> =>
  isLesson(setup) ? lessonRules : rules;

export function createGame(context: GameContext): Game<State, number, LettersEvent> {
  const { screen } = context;
  const lessons = new LessonProgress(context);

  const showStickers = (fresh: string[] = []): void =>
    context.open((stage) => new StickerBookScene(stage, context.player, lessons.store.read(), fresh));
  const showStory = (): void => context.open((stage) => new StoryScene(stage));

  function presenterOf({ state, setup }: Round<State>): ModePresenter {
    if ('heap' in state) {
      const ending = { title: PRAISES[state.praise] };
      return { frameOf: heapFrames(state, setup.mode === 'typing'), ending: () => ending };
    }
    return { frameOf: lessonFrames(state), ending: () => lessons.ending(state, setup, showStickers) };
  }

  return {
    rules: sharedRules,
    prepare: (setup, ready) => ready(isLesson(setup) && !setup.level ? lessons.planned(setup) : setup),
    finished: (state, { setup }) => 'answers' in state && lessons.finished(state, setup),
    present(round) {
      const view = new LettersView(round, screen, presenterOf(round));
      return { view, controls: view.controls };
    },
    drawCover,
    opening: () => new StoryAnimation(screen),
    pages: { Story: showStory, 'Sticker book': () => showStickers() },
    howToPlay: () => [
      'Old Tickletree has sneezed, and the letters have fallen out! Find the one that he asks for, and it climbs back up. Click it, or use the arrows and Enter. Click the tree to be asked again.',
      '',
      'Learn, My name and Numbers have no clock, and nobody can lose. The other modes time you from A to Z. In Topsy-turvy, a dark line marks the bottom of a letter. The sticker book has a page for grown-ups, with the child lock.',
    ],
  };
}
