import { easeOut } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { mix, type Rgb } from '../../../graphics/colour.js';
import { boxOf, type Point } from '../../../graphics/geometry.js';
import { LayerCache } from '../../../graphics/layer.js';
import { isLoop } from '../rules/chain.js';
import { drawLinks, type DotStyle } from './dot.js';
import { cursorCell, blastCells, litCells, type DotsFrame } from './frame.js';
import { drawFloor, drawIceAndExits, drawIceLayers, groundBox } from './ground.js';
import { centreOf, pixelAt, type DotsLayout } from './layout.js';
import { DOT_COLOURS, GOLD, INK } from './palette.js';
import { drawSymbol, symbolFor } from './symbols.js';

/** The share of a pop in which the dot shrinks away. */
const SHRINK = 0.3;

const trays = new LayerCache(2);

function drawPiece(canvas: Canvas, at: Point, piece: number, style: DotStyle): void {
  const name = symbolFor(piece);
  if (name) drawSymbol(canvas, at, name, style);
}

/** The board in pictures. `points` are where the cells' dots are now. */
export function drawBoard(canvas: Canvas, layout: DotsLayout, frame: DotsFrame, points: Point[]): void {
  const { state, animation, hand, hint, shapes, looks } = frame;
  const { figure } = looks.dots;
  const { paper, pattern } = looks.board;
  const { board, chain, attempt } = state;
  const { radius, pitch } = layout;
  const lit = litCells(frame);
  const ink = DOT_COLOURS[board.dots[lit[0]]];
  const tray = attempt || pattern ? groundBox(layout) : boxOf(layout.tray);
  const isWholeColour = isLoop(chain) || (hand?.aiming === 'colour' && lit.length > 0);
  const blasted = blastCells(frame);
  const tinted = (colour: Rgb): Rgb => (isWholeColour ? mix(colour, ink, 0.1) : colour);
  // A tray needs room around it, and a small window has none.
  const floor = tinted(attempt || pattern || layout.tray.row > 0 ? looks.board.floor : paper);
  const fadeOf = (cell: number): number =>
    isWholeColour && !lit.includes(cell) && !blasted.includes(cell) ? 0.5 : 0;

  canvas.fill(canvas.area, tinted(paper));
  if (attempt || pattern) drawFloor(canvas, layout, floor, pattern);
  else
    trays
      .get(canvas, `${floor} ${tray.x} ${tray.y}`, tray, (pen) => pen.roundRect(tray, radius, floor))
      .draw(canvas);
  if (attempt) drawIceAndExits(canvas, layout, attempt, floor);
  canvas.clip(tray, () => {
    for (const cell of blasted) canvas.circle(...points[cell], pitch / 2, mix(floor, GOLD, 0.35));
    for (const cell of lit) canvas.circle(...points[cell], pitch / 2, mix(floor, ink, 0.22));
    if (!canvas.reducedMotion && chain.length > 0) {
      for (const { place, progress } of animation.ripples()) {
        const reach = radius + pitch * 0.45 * easeOut(progress);
        canvas.circle(...pixelAt(layout, place), reach, ink, 0.45 * (1 - progress));
      }
    }
    for (const cell of hint) canvas.circle(...points[cell], pitch / 2, mix(floor, INK, 0.2));
    drawLinks(
      canvas,
      hint.map((cell) => points[cell]),
      radius,
      INK,
    );
  });

  const line = [
    ...chain.map((cell) => points[cell]),
    ...(hand?.pointer && !isLoop(chain) ? [hand.tip ?? hand.pointer] : []),
  ];
  drawLinks(canvas, line, radius, ink);
  canvas.clip(tray, () => {
    for (const { place, colour, progress } of animation.pops()) {
      if (progress < SHRINK)
        drawPiece(canvas, pixelAt(layout, place), colour, {
          radius: radius * (1 - progress / SHRINK),
          shapes,
          figure,
        });
    }
    for (const place of animation.sinking())
      drawSymbol(canvas, pixelAt(layout, place), 'weights', { radius });
    board.dots.forEach((colour, cell) =>
      drawPiece(canvas, points[cell], colour, { radius, shapes, figure, fade: fadeOf(cell) }),
    );
  });

  if (attempt) drawIceLayers(canvas, layout, attempt, floor);

  const cursor = cursorCell(frame);
  if (cursor !== undefined) drawCursor(canvas, centreOf(layout, cursor), radius, INK);
}

/** Four corners, which hide neither the dot nor its links. */
function drawCursor(canvas: Canvas, [x, y]: Point, radius: number, colour: Rgb): void {
  const reach = 2 * Math.ceil(radius / 2) + (radius > 5 ? 4 : 2);
  const arm = radius > 5 ? 6 : 4;
  const thickness = Math.max(1, canvas.dot);
  for (const facing of [-1, 1]) {
    const upper = canvas.at(x, y, 1, facing);
    for (const corner of [upper, upper.yUp()]) {
      corner.rect(-reach, -reach, arm, thickness, colour);
      corner.rect(-reach, -reach, thickness, arm, colour);
    }
  }
}

export function drawBlast(canvas: Canvas, layout: DotsLayout, place: Point, progress: number): void {
  const [x, y] = pixelAt(layout, place);
  const reach = layout.pitch * layout.board.columns * easeOut(Math.min(1, progress * 2));
  const width = layout.pitch * 0.8 * (1 - progress);
  canvas.clip(groundBox(layout), () => {
    for (const [share, colour] of [
      [1, GOLD],
      [0.45, INK],
    ]) {
      canvas.line(x - reach, y, x + reach, y, width * share, colour, 0.85);
      canvas.line(x, y - reach, x, y + reach, width * share, colour, 0.85);
    }
  });
}
