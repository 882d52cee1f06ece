import type { Game, GameContext } from '../../arcade/game.js';
import type { Round } from '../../arcade/round.js';
import type { Rules, Setup } from '../../arcade/rules/rules.js';
import { loadThings, type Things } from './art/load-things.js';
import { isLesson, Lessons } from './lessons.js';
import { LettersView, type Telling } from './letters-view.js';
import { lessonRules, type LessonState } from './rules/lesson.js';
import { PRAISES, rules, type LettersEvent, type LettersState } from './rules/round.js';
import { Story } from './story/story.js';
import { drawCover } from './view/cover.js';
import { heapFrames, lessonFrames } from './view/frame.js';

type State = LettersState | LessonState;

export const sharedRules = (setup: Setup): Rules<State, number, LettersEvent> =>
  isLesson(setup) ? lessonRules : rules;

export function createGame(context: GameContext): Game<State, number, LettersEvent> {
  const { screen } = context;
  const lessons = new Lessons(context);
  let things: Things | undefined;

  async function showStickers(fresh: string[] = []): Promise<void> {
    const { StickerBook } = await import('./screens/sticker-book.js');
    context.open((stage) => new StickerBook(stage, context.player, lessons.store.read(), fresh));
  }

  async function showStory(): Promise<void> {
    const { StoryScene } = await import('./story/story-scene.js');
    context.open((stage) => new StoryScene(stage));
  }

  function tellingOf({ state, setup }: Round<State>): Telling {
    things ??= loadThings(() => screen.refresh());
    if ('heap' in state) {
      const ending = { title: PRAISES[state.praise] };
      return { frameOf: heapFrames(state, setup.mode === 'typing'), ending: () => ending, things };
    }
    return { frameOf: lessonFrames(state), ending: () => lessons.ending(state, setup, showStickers), things };
  }

  return {
    rules: sharedRules,
    prepare: (setup, ready) => ready(isLesson(setup) && !setup.level ? lessons.planned(setup) : setup),
    finished: (state, { setup }) => 'answers' in state && lessons.finished(state, setup),
    present(round) {
      const view = new LettersView(round, screen, tellingOf(round));
      return { view, controls: view.controls };
    },
    drawCover,
    opening: () => new Story(screen),
    pages: { Story: () => void showStory(), 'Sticker book': () => void showStickers() },
    howToPlay: () => [
      'Old Tickletree has sneezed, and the letters have fallen out! Find the one that he asks for, and it climbs back up. Click it, or use the arrows and Enter. Click the tree to be asked again.',
      '',
      'Learn, My name and Numbers have no clock, and nobody can lose. The other modes time you from A to Z. In Topsy-turvy, a dark line marks the bottom of a letter. The sticker book has a page for grown-ups, with the child lock.',
    ],
  };
}
