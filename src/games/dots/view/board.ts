import type { Canvas } from '../../../graphics/canvas.js';
import { mix, type Rgb } from '../../../graphics/colour.js';
import { easeOut } from '../../../core/easing.js';
import { boxOf, type Point } from '../../../graphics/geometry.js';
import { LayerCache } from '../../../graphics/layer-cache.js';
import { columnOf, rowOf } from '../rules/board.js';
import { isLoop } from '../rules/chain.js';
import { drawDot, drawLinks } from './dot.js';
import { pixelAt, type Layout } from './layout.js';
import { DOT_COLOURS, INK, PAPER, TRAY } from './palette.js';
import { cursorCell, litCells, type Picture } from './picture.js';

/** The share of a pop in which the dot shrinks away. */
const SHRINK = 0.3;

const backdrops = new LayerCache(2);

/** The board in pictures. `pixelOf` is where a cell's dot is now. */
export function drawBoard(
  canvas: Canvas,
  layout: Layout,
  picture: Picture,
  pixelOf: (cell: number) => Point,
): void {
  const { state, animation, hand, hint, shapes } = picture;
  const { board, chain } = state;
  const { radius, pitch } = layout;
  const lit = litCells(picture);
  const ink = DOT_COLOURS[board.dots[lit[0]]];
  const tray = boxOf(layout.tray);
  const isWholeColour = isLoop(chain) || hand?.aiming === 'colour';
  const tinted = (colour: Rgb): Rgb => (isWholeColour ? mix(colour, ink, 0.1) : colour);
  // A tray needs room around it, and a small window has none.
  const floor = tinted(layout.tray.row > 0 ? TRAY : PAPER);
  const fadeOf = (cell: number): number => (isWholeColour && !lit.includes(cell) ? 0.5 : 0);

  const backdrop = backdrops.get(`${floor}:${Object.values(tray)}`, canvas.width, canvas.height, (layer) => {
    layer.rect(0, 0, canvas.width, canvas.height, tinted(PAPER));
    layer.roundRect(tray, radius, floor);
  });
  canvas.paste(backdrop, 0, 0);
  canvas.clip(tray, () => {
    for (const cell of lit) canvas.circle(...pixelOf(cell), pitch / 2, mix(floor, ink, 0.22));
    if (!canvas.reducedMotion && chain.length > 0) {
      for (const { place, progress } of animation.ripples()) {
        canvas.circle(
          ...pixelAt(layout, place),
          radius + pitch * 0.45 * easeOut(progress),
          ink,
          0.45 * (1 - progress),
        );
      }
    }
    for (const cell of hint) canvas.circle(...pixelOf(cell), pitch / 2, mix(floor, INK, 0.2));
    drawLinks(canvas, hint.map(pixelOf), radius, INK);
  });

  const line = [...chain.map(pixelOf), ...(hand?.pointer && !isLoop(chain) ? [hand.pointer] : [])];
  drawLinks(canvas, line, radius, ink);
  canvas.clip(tray, () => {
    for (const { place, colour, progress } of animation.pops()) {
      if (progress < SHRINK)
        drawDot(canvas, pixelAt(layout, place), colour, { radius: radius * (1 - progress / SHRINK), shapes });
    }
    board.dots.forEach((colour, cell) =>
      drawDot(canvas, pixelOf(cell), colour, { radius, shapes, fade: fadeOf(cell) }),
    );
  });

  const cursor = cursorCell(picture);
  if (cursor !== undefined)
    drawCursor(canvas, pixelAt(layout, [columnOf(board, cursor), rowOf(board, cursor)]), radius, INK);
}

/** Four corners, which hide neither the dot nor its links. */
function drawCursor(canvas: Canvas, [x, y]: Point, radius: number, colour: Rgb): void {
  const reach = 2 * Math.ceil(radius / 2) + (radius > 5 ? 4 : 2);
  const arm = radius > 5 ? 6 : 4;
  for (const right of [0, 1]) {
    for (const low of [0, 1]) {
      canvas.rect(right ? x + reach - arm : x - reach, low ? y + reach - 2 : y - reach, arm, 2, colour);
      canvas.rect(right ? x + reach - 2 : x - reach, low ? y + reach - arm : y - reach, 2, arm, colour);
    }
  }
}
