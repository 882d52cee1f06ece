import { expect, test } from 'vitest';
import { drawBigText } from '../../src/graphics/big-text.js';
import { Canvas } from '../../src/graphics/canvas.js';
import { showCanvas } from '../support/picture.js';

async function shown(text: string, plain: boolean): Promise<string> {
  const canvas = Object.assign(new Canvas(60, 5), { plain });
  drawBigText(canvas, text, canvas.area, { colour: 0xffffff, isHeading: true });
  return (await showCanvas(canvas)).text();
}

test.each([false, true])('a heading never loses a letter that its font lacks; plain: %s', async (plain) => {
  for (const text of ['Новые наклейки!', 'Tu as réussi !', '美 wins'])
    expect(await shown(text, plain)).toContain(text);
  expect(await shown('Well done!', plain)).not.toContain('Well');
});
