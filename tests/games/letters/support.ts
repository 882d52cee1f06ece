import { shippedAlphabet } from '../../../src/games/letters/alphabets.js';
import { currentQuestion, rewardMsOf } from '../../../src/games/letters/rules/lesson.js';
import { wantedPicks } from '../../../src/games/letters/rules/questions.js';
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

/** Answers every question of an offline lesson, by typing where it can, and returns the answers. */
export function finishLesson(game) {
  const { round } = game.host;
  let typed = '';
  for (let question; (question = currentQuestion(round.state)); typed += question.wanted) {
    for (const pick of wantedPicks(question))
      if (pick.length > 1 || question.step === 'trace') round.act(question.choices.indexOf(pick));
      else game.press(pick.toLowerCase());
    game.skip(rewardMsOf(question.step));
  }
  game.wait(500);
  return typed;
}
