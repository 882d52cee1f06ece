import { noise } from '../../../core/random.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { mix } from '../../../graphics/colour.js';
import { rectOf, type Box } from '../../../graphics/geometry.js';
import { drawBackdrop, landscapeOf, type Scroll } from '../art/backdrop.js';
import { THEMES } from '../art/themes.js';
import type { Backdrop, WorldNumber } from '../rules/level.js';

const PLAIN_SKIES: Record<WorldNumber, string[]> = {
  1: ['   .--.    ', '.-(    )-. ', "'--------' "],
  2: ['  .  -  .  ', '      .  - '],
  3: ['.       +  ', '           ', '    .      '],
  4: ['  ( )      ', ' (   ) ( ) ', '  ( )      '],
};
const PLAIN_SKY_SPAN = 31;

export function drawSky(
  canvas: Canvas,
  box: Box,
  world: WorldNumber,
  travel: Scroll,
  backdrop: Backdrop = 'sky',
): void {
  if (!canvas.plain) return drawBackdrop(canvas, box, landscapeOf(world, backdrop), travel);
  const { paper, motes, indoors } = THEMES[world];
  canvas.rect(box.x, box.y, box.width, box.height, backdrop === 'sky' ? paper : indoors.walls[0]);
  if (backdrop !== 'sky') return canvas.eraseText(rectOf(box));
  const corner = canvas.cellAt(box.x, box.y);
  const { col: travelled, cols } = rectOf({ ...box, x: travel.along });
  const shift = Math.round(travelled / 8);
  for (let i = Math.floor(shift / PLAIN_SKY_SPAN); i * PLAIN_SKY_SPAN < shift + cols; i++) {
    const col = corner.col + i * PLAIN_SKY_SPAN - shift + 4;
    canvas.art(col, corner.row + 1 + noise(i) * 3, PLAIN_SKIES[world], mix(paper, motes, 0.35));
  }
}
