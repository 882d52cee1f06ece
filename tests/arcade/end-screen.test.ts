import { expect, test } from 'vitest';
import { layOutEndScreen } from '../../src/arcade/end-screen.js';
import { info as dots } from '../../src/games/dots/info.js';
import { textWidth } from '../../src/graphics/text.js';
import { launch } from '../support/launch.js';

test('at 72×20 every line has a row above the buttons, and a long seed leaves room for the mark', () => {
  const { panel, lines, buttons } = layOutEndScreen(
    dots,
    { mode: 'moves', seed: '種'.repeat(100) },
    { title: 'Over', score: 1, assisted: true, lines: ['one', 'two', 'three'] },
    { standing: 'four', share: 'five' },
    [{ label: 'Play again', run() {} }],
    { cols: 72, rows: 19 },
  );
  const last = lines.at(-1);
  expect(last.row).toBeLessThan(buttons[0].rect.row);
  expect(panel.row + panel.rows).toBeLessThanOrEqual(19);
  expect(last.text).toMatch(/種… · \* with help$/);
  expect(textWidth(last.text)).toBeLessThanOrEqual(panel.cols - 4);
});

test("a daily game's result is left in the terminal, where it can be copied", async () => {
  const game = launch(['bridge', '--daily', '--mute']);
  await game.clickOn('Start');
  await game.waitFor('Grow a stick');
  game.press('space', 'enter');
  await game.waitFor('Too short!');
  game.press('ctrl+c');
  await game.exited;
  expect(game.text().trim()).toMatch(/^teabreak Bridge \d{4}-\d\d-\d\d: 0, streak 1$/);
});
