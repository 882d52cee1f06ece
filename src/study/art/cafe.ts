import { noise } from '../../core/random.js';
import type { Canvas } from '../../graphics/canvas.js';
import { darken, lighten, type Rgb } from '../../graphics/colour.js';
import { halfCell, type Rect } from '../../graphics/geometry.js';
import type { Pen } from '../../graphics/pen.js';
import { linesOf, type PlainArt } from '../../graphics/plain-art.js';
import { companionBox, paintCompanion, plainCompanion } from './companion-art.js';
import { LIGHT, paintFineCafe } from './fine/cafe.js';
import { TINTS, WOOD } from './fine/furniture.js';
import { paintDrink } from './glass.js';
import { drawPainting, type Painting } from './painting.js';
import { plainDrink } from './plain-drinks.js';
import { RECIPES } from './recipes.js';
import type { Scenery } from './scenery.js';

const DARK_WOOD = 0x3d2220;

function archedWindow(pen: Pen): void {
  pen.roundBlock({ x: -15, y: -46, width: 30, height: 42 }, 15, WOOD);
  pen.block(-15, -30, 30, 26, WOOD);
  [0x2b2d73, 0x46398c, 0x7a4a9a, 0xc4629a, 0xf59080, 0xffc58a].forEach((colour, i) => {
    pen.clip({ x: -14, y: -44 + i * 6, width: 28, height: 40 }, () => {
      pen.roundBlock({ x: -13, y: -44, width: 26, height: 38 }, 13, colour);
      pen.block(-13, -30, 26, 24, colour);
    });
  });
  pen.circle(-6, -33, 3.4, 0xfff6d8);
  pen.spot(6, -36, 1, 1, 0xfff6d8);
  pen.polygon(
    [-13, -6, -13, -13, -8, -17, -3, -13, -3, -10, 3, -10, 3, -16, 8, -20, 13, -16, 13, -6],
    0x3f2a5e,
  );
  pen.block(-9, -12, 2, 2, LIGHT);
  pen.block(7, -14, 2, 2, LIGHT);
  pen.block(-1, -44, 2, 38, WOOD);
  pen.block(-13, -26, 26, 2, WOOD);
  pen.block(-17, -6, 34, 2, lighten(WOOD, 0.2));
}

function jar(pen: Pen, tall: number, colour: Rgb): void {
  pen.block(-2, -tall, 4, tall, colour);
  pen.block(-2, -tall - 2, 4, 2, 0xf5e6cc);
}

function shelves(pen: Pen): void {
  for (const x of [-10, -4, 2, 8]) jar(pen.at(x, -24), 4 + 2 * Math.round(noise(x)), TINTS[(x + 10) / 6]);
  for (let i = 0; i < 4; i++)
    pen.block(-12 + i * 2, -46 + 2 * (i % 2), 2, 8 - 2 * (i % 2), TINTS[(i + 2) % 5]);
  for (const y of [-38, -24]) pen.block(-14, y, 28, 2, WOOD);
  pen.polygon([3, -43, 11, -43, 10, -38, 4, -38], 0xe0805a);
  for (let i = 0; i < 12; i++) {
    const [x, y] = i < 6 ? [2 + i * 2, -45 - 2 * Math.sin(i * 0.65)] : [13 + (i % 2) * 1.5, -60 + i * 3];
    pen.circle(x, y, 1.9, i % 2 ? 0x4f9e5a : 0x7cc46b);
  }
}

function espressoMachine(pen: Pen): void {
  pen.roundBlock({ x: -12, y: -18, width: 24, height: 18 }, 2, 0x5fb8ad);
  pen.block(-12, -18, 24, 2, 0xd9f0ea);
  pen.block(-10, -10, 20, 8, 0x24383f);
  for (const x of [-5, 5]) {
    pen.block(x - 1, -10, 2, 2, 0xd9e0e0);
    pen.block(x - 2, -6, 4, 4, 0xfff6e6);
    pen.spot(x - 1, -14, 2, 2, x < 0 ? 0xff6b57 : LIGHT);
  }
}

function cakeStand(pen: Pen): void {
  pen.block(-2, -2, 4, 2, 0xd9d0e0);
  pen.block(-10, -4, 20, 2, 0xf5f0f5);
  pen.block(-8, -12, 16, 8, 0xf2c98a);
  pen.block(-8, -8, 16, 2, 0xe0566b);
  pen.roundBlock({ x: -8, y: -14, width: 16, height: 4 }, 1.5, 0xffd9e3);
  for (const x of [-6, -1, 4]) pen.spot(x, -16, 2, 2, 0xe8384f);
}

/** The companion waits on the counter. */
function waitingCompanion(scenery: Scenery): void {
  const rows = Math.round(scenery.unit * 4.6);
  const left = halfCell((scenery.width - companionBox(rows).width) / 2);
  paintCompanion(scenery.corner.at(left, scenery.horizon), 'stand', rows);
}

/** A string of lights that hangs in loops from the ceiling. */
function fairyLights(scenery: Scenery): void {
  const count = scenery.count(9);
  for (let i = 0; i < count; i++) {
    const across = (i + 0.5) / count;
    const bulb = scenery.penAt(across, 0).at(0, 4 * Math.abs(Math.sin(across * Math.PI * 4)));
    bulb.glow(1, 1, 6, LIGHT, 0.4 + 0.15 * Math.sin(i * 2));
    bulb.spot(0, 0, 2, 2, i % 3 === 1 ? 0xffa8a0 : 0xffe9a8);
  }
}

/** In a narrow picture, the stools and the treats would lie under the buttons or on each other. */
const hasRoom = (scenery: Scenery): boolean => scenery.count(1) >= 135;

function counter(scenery: Scenery): void {
  const { corner, width, height, horizon, unit } = scenery;
  corner.gradient({ x: 0, y: horizon, width, height: height - horizon }, [0x4d2b26, DARK_WOOD, 0x2b181a]);
  const top = scenery.pen(0);
  top.block(0, 0, width / unit, 2, 0xe0a56b);
  top.block(0, 2, width / unit, 2, darken(WOOD, 0.15));
  if (!hasRoom(scenery)) return;
  for (const across of [0.06, 0.94]) {
    const stool = scenery.pen(across);
    const floor = (height - horizon) / unit;
    for (const side of [-1, 1]) stool.stroke([side * 4, 18, side * 6, floor], 1.8, darken(WOOD, 0.25));
    stool.block(-5, 26, 10, 1, darken(WOOD, 0.25));
    stool.roundBlock({ x: -8, y: 14, width: 16, height: 5 }, 2.5, 0xd9564f);
  }
}

const PLAIN_WINDOW: PlainArt = {
  lines: linesOf`
  .--+--.
 / C | * \
|----+----|
| .  |  /\|
|_/\_|_|##|
`,
  colour: 0xe0a56b,
  colours: { C: 0xfff6d8, '*': 0xfff6d8, '#': LIGHT },
};
const PLAIN_SHELVES: PlainArt = {
  lines: ['|||/  %%%%', '====== \\/%', ' _  _   _%', '(_)[_] (_)', '=========='],
  colour: 0xe0a56b,
  colours: { '%': 0x7cd46b },
};
const PLAIN_MACHINE: PlainArt = {
  lines: [' ________', '|_o____o_|', '| T    T |', '|_U____U_|'],
  colour: 0x7fd9cc,
};
const PLAIN_CAKE: PlainArt = {
  lines: [' o o o', '|~~~~~|', '|_____|', '  _|_'],
  colour: 0xffd9e3,
  colours: { o: 0xff6b7a },
};

const CAFE: Painting = {
  id: 'cafe',
  horizon: 0.62,
  fine: {
    paint(scenery) {
      paintFineCafe(scenery, hasRoom(scenery));
      waitingCompanion(scenery);
    },
  },
  paint(scenery) {
    scenery.sky([0x2b1a2b, 0x3d2230, 0x573036, 0x7a4640]);
    for (const across of [0.28, 0.5, 0.72]) scenery.pen(across).glow(0, -2, 30, 0xffa85e, 0.35);
    const { width, horizon, unit } = scenery;
    const right = scenery.pen(1).at(-18, 0).snapped();
    for (let x = 0; x < width; x += 12 * unit)
      scenery.corner.rect(halfCell(x), 0, halfCell(6 * unit), horizon, 0xffc49a, 0.025);
    archedWindow(scenery.pen(0).at(18, -2).snapped());
    shelves(right);
    counter(scenery);
    espressoMachine(right);
    if (hasRoom(scenery)) {
      cakeStand(scenery.pen(0.7));
      paintDrink(scenery.pen(0.3), RECIPES['strawberry-matcha'], 1);
    }
    waitingCompanion(scenery);
    fairyLights(scenery);
  },
  plainGround: [0x2e1a26, 0x241416],
  drawPlain(scenery) {
    scenery.band("'-.o.-'-.*.-", scenery.horizon - scenery.area.row, 0xb98a6b, { o: LIGHT, '*': LIGHT });
    scenery.band('=', -1, 0xe0a56b);
    scenery.place(PLAIN_WINDOW, 0.02, 2);
    scenery.place(PLAIN_SHELVES, 0.98, 5);
    scenery.place(PLAIN_MACHINE, 0.98);
    scenery.place(plainCompanion('stand', scenery.isWide ? 5 : 3), 0.5);
    if (!scenery.isWide) return;
    scenery.place(plainDrink('strawberry-matcha', 1, 0), 0.22);
    scenery.place(PLAIN_CAKE, 0.74);
    for (const across of [0.02, 0.98])
      scenery.place({ lines: ['(_____)', ' |---|', ' |   |'], colour: 0xff8a7a }, across, -6);
  },
};

export function drawCafe(canvas: Canvas, area: Rect): void {
  drawPainting(canvas, area, CAFE, 0);
}
