import type { Canvas } from '../../../graphics/canvas.js';
import { mix, type Rgb } from '../../../graphics/colour.js';
import { around, grown, type Box, type Point } from '../../../graphics/geometry.js';
import { LayerCache } from '../../../graphics/layer.js';
import type { Pen } from '../../../graphics/pen.js';
import { GAP } from '../rules/board.js';
import { isFloor } from '../rules/journey/position.js';
import type { LevelAttempt } from '../rules/state.js';
import { centreOf, type DotsLayout } from './layout.js';
import { FROST, INK, MUTED, TRAY } from './palette.js';

/** How much of the frost shows in one layer of ice, in two and in three. */
const FROSTINESS = [0, 0.32, 0.54, 0.84];
/** Among 16 colours those shades would fall together, so they are cyan, bright cyan and white. */
const BASIC_ICE = [0, 0x00a0a0, 0x55ffff, 0xffffff];
/** One more crack shows for each layer that is gone. */
const CRACKS = [
  [-0.55, -1, -0.62, -0.72, -0.86, -0.66, -0.8, -0.4, -1, -0.25],
  [1, 0.3, 0.76, 0.42, 0.84, 0.66, 0.55, 0.76, 0.45, 1],
];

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

/** A level's floor, in the shape of its board, with the ice on it and arrows where weights drop out. */
export function drawGround(
  canvas: Canvas,
  layout: DotsLayout,
  { ice, left }: LevelAttempt,
  floor: Rgb,
): void {
  const { board, pitch } = layout;
  const cells = openCells(layout);
  const rim = rimOf(layout);
  const { isBlocks } = canvas;

  floors
    .get(
      canvas,
      `${floor} ${layout.origin} ${board.columns} ${cells}`,
      grown(groundBox(layout), 2),
      (pen) => {
        for (const cell of cells)
          pen.roundBlock(around(...centreOf(layout, cell), pitch / 2 + rim), isBlocks ? 0 : rim, floor);
      },
    )
    .draw(canvas);
  for (const cell of cells) {
    const at = centreOf(layout, cell);
    if (left.weights > 0 && isFloor(board, cell) && !isBlocks) drawExitArrow(canvas, at, pitch, rim);
    if (ice[cell] === 0) continue;
    const colour = canvas.depth === 1 ? BASIC_ICE[ice[cell]] : mix(floor, FROST, FROSTINESS[ice[cell]]);
    tiles
      .get(canvas, `${ice[cell]} ${colour}`, around(0, 0, pitch / 2), (pen) =>
        isBlocks
          ? pen.block(1 - pitch / 2, -pitch / 2, pitch - 2, pitch, colour)
          : paintIce(pen, pitch, ice[cell], colour),
      )
      .draw(canvas, ...at);
  }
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
