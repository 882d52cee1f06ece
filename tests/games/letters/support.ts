import { shippedAlphabet } from '../../../src/games/letters/alphabets.js';
import { currentQuestion, REWARD_MS } from '../../../src/games/letters/rules/lesson.js';
import { layOutHeap, pageOf } from '../../../src/games/letters/view/layout.js';
import { middleOf } from '../../../src/graphics/geometry.js';

export const ENGLISH = shippedAlphabet('en');

export const cellOf = ({ box }) => {
  const [x, y] = middleOf(box);
  return { col: Math.floor(x / 2), row: Math.floor(y / 4) };
};

/** Clicks these letters of a heap, in a pty or in an app of this process. */
export function clickLetters(game, heap, letters: string, plain = false) {
  const { cols, rows } = game.xterm ?? game.display;
  const pieces = layOutHeap(heap, pageOf({ cols, rows: rows - 1 }), plain);
  for (const wanted of letters) {
    const { col, row } = cellOf(pieces.find(({ character }) => character === wanted)!);
    game.click(col, row);
  }
}

/** Types every answer of an offline lesson, and returns them. */
export function finishLesson(game) {
  const { state } = game.host.round;
  let typed = '';
  for (let question; (question = currentQuestion(state)); typed += question.wanted) {
    game.press(question.wanted.toLowerCase());
    game.skip(REWARD_MS);
  }
  game.wait(500);
  return typed;
}
