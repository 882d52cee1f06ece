import type { Canvas } from '../../../graphics/canvas.js';
import { mix, type Rgb } from '../../../graphics/colour.js';
import { around, boxOf, grown, type Box, type Point } from '../../../graphics/geometry.js';
import { LayerCache } from '../../../graphics/layer.js';
import type { Pen } from '../../../graphics/pen.js';
import type { BoardPattern } from '../looks/board-looks.js';
import { columnOf, GAP, rowOf } from '../rules/board.js';
import { isFloor } from '../rules/journey/position.js';
import type { LevelAttempt } from '../rules/state.js';
import { centreOf, type DotsLayout } from './layout.js';
import { FROST, INK, MUTED, PAPER, TRAY } from './palette.js';

/** How much of the frost shows in one layer of ice, in two and in three. */
const FROSTINESS = [0, 0.32, 0.54, 0.84];
/** Among 16 colours those shades would fall together, so they are cyan, bright cyan and white. */
const BASIC_ICE = [0, 0x00a0a0, 0x55ffff, 0xffffff];
/** One more crack shows for each layer that is gone. */
const CRACKS = [
  [-0.55, -1, -0.62, -0.72, -0.86, -0.66, -0.8, -0.4, -1, -0.25],
  [-1, 0.3, -0.76, 0.42, -0.84, 0.66, -0.55, 0.76, -0.45, 1],
];

const SMALLEST_HALF = 6;

const floors = new LayerCache(4);
const tiles = new LayerCache(6);

const openCells = ({ board }: DotsLayout): number[] =>
  [...board.dots.keys()].filter((cell) => board.dots[cell] !== GAP);

const rimOf = ({ pitch }: DotsLayout): number => 2 * Math.ceil(pitch / 16);

/** The box around a level's floor. For a small board it is smaller than the tray. */
export function groundBox(layout: DotsLayout): Box {
  const { origin, pitch, board } = layout;
  const [width, height] = [(board.columns - 1) * pitch, (board.rows - 1) * pitch];
  return grown({ x: origin[0], y: origin[1], width, height }, pitch / 2 + rimOf(layout));
}

/** A floor in the shape of the board. A bought look gives it an edge and a pattern. */
export function drawFloor(canvas: Canvas, layout: DotsLayout, floor: Rgb, pattern?: BoardPattern): void {
  const { board, pitch } = layout;
  const cells = openCells(layout);
  const rim = rimOf(layout);
  const paint = (pen: Pen): void => {
    const lay = (margin: number, colour: Rgb): void => {
      for (const cell of cells)
        pen.roundBlock(
          around(...centreOf(layout, cell), pitch / 2 + margin),
          pen.isBlocks ? 0 : margin,
          colour,
        );
    };
    if (!pattern) return lay(rim, floor);
    lay(rim, mix(floor, pattern.trim, pen.isBlocks ? 0.6 : 0.8));
    lay(pen.isBlocks ? 0 : rim * 0.55, floor);
    for (const cell of cells) {
      const place = { column: columnOf(board, cell), row: rowOf(board, cell) };
      pattern.paint(pen.at(...centreOf(layout, cell)), pitch / 2, pattern.trim, place);
    }
  };
  const key = `${floor} ${layout.origin} ${board.columns} ${cells}`;
  floors.get(canvas, key, grown(groundBox(layout), 2), paint).draw(canvas);
}

const iceColour = (canvas: Canvas, floor: Rgb, layers: number): Rgb =>
  canvas.depth === 1 ? BASIC_ICE[layers] : mix(floor, FROST, FROSTINESS[layers]);

/** The ice on a level's floor, and arrows where weights drop out. */
export function drawIceAndExits(
  canvas: Canvas,
  layout: DotsLayout,
  { ice, left }: LevelAttempt,
  floor: Rgb,
): void {
  const { board, pitch } = layout;
  const { isBlocks } = canvas;
  for (const cell of openCells(layout)) {
    const at = centreOf(layout, cell);
    if (left.weights > 0 && isFloor(board, cell) && !isBlocks)
      drawExitArrow(canvas, at, pitch, rimOf(layout));
    if (ice[cell] === 0) continue;
    const colour = iceColour(canvas, floor, ice[cell]);
    tiles
      .get(canvas, `${ice[cell]} ${colour}`, around(0, 0, pitch / 2), (pen) =>
        isBlocks
          ? pen.block(1 - pitch / 2, -pitch / 2, pitch - 2, pitch, colour)
          : paintIce(pen, pitch, ice[cell], colour),
      )
      .draw(canvas, ...at);
  }
}

/** Shades are hard to count, and blocks have no room for cracks. So each tile's layers are written in the lowest whole cell at its right. */
export function drawIceLayers(canvas: Canvas, layout: DotsLayout, { ice }: LevelAttempt, floor: Rgb): void {
  const half = layout.pitch / 2;
  // The smallest tile has no whole cell beside its dot, so there the number lies on the tile's edge.
  const inset = half > SMALLEST_HALF ? 1 : 0;
  ice.forEach((layers, cell) => {
    if (layers === 0) return;
    const [x, y] = centreOf(layout, cell);
    const corner = canvas.cellAt(x + half - inset, y + half);
    const rect = { col: Math.floor(corner.col) - 1, row: Math.floor(corner.row) - 1, cols: 1, rows: 1 };
    canvas.roundBlock(boxOf(rect), canvas.isBlocks ? 0 : 1, iceColour(canvas, floor, layers));
    canvas.text(rect.col, rect.row, String(layers), { fg: layers > 1 ? PAPER : INK, bold: true });
  });
}

function drawExitArrow(canvas: Canvas, [x, y]: Point, pitch: number, rim: number): void {
  const pen = canvas.at(x, y + pitch / 2 + rim * 0.3, pitch / 9);
  pen.stroke([-1, -0.4, 0, 0.4, 1, -0.4], 0.4, MUTED, 0.7);
}

function paintIce(pen: Pen, pitch: number, layers: number, colour: Rgb): void {
  const tile = pen.at(0, 0, pitch * 0.47);
  tile.roundRect(around(0, 0, 1), 0.3, mix(colour, FROST, 0.55));
  tile.roundRect(around(0, 0, 1 - 0.05 * layers), 0.3 - 0.05 * layers, colour);
  tile.line(0.55, -0.76, 0.76, -0.55, 0.09, INK, 0.8);
  for (const crack of CRACKS.slice(layers - 1)) tile.stroke(crack, 0.07, layers > 1 ? TRAY : FROST, 0.8);
}
