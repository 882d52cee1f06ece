import { noise } from '../../core/random.js';
import { darken, lighten, type Rgb } from '../../graphics/colour.js';
import type { Pen } from '../../graphics/pen.js';
import { linesOf, type PlainArt } from '../../graphics/plain-art.js';
import { FINE_HARBOUR, hill, LIGHTHOUSE, ROOFS, SUN, WALLS } from './fine/harbour.js';
import type { Painting } from './painting.js';
import { drift, hump, wisp, type Scenery } from './scenery.js';

function house(pen: Pen, wall: Rgb, roof: Rgb, isLit: boolean): void {
  pen.block(-4, -6, 8, 8, wall);
  pen.block(2, -6, 2, 8, darken(wall, 0.25));
  pen.block(-5, -8, 10, 2, roof);
  pen.block(-3, -10, 6, 2, lighten(roof, 0.12));
  pen.block(-2, -4, 2, 2, isLit ? 0xfff3a0 : 0x59305c);
  if (pen.detail >= 2) pen.block(0, -1, 1.5, 3, 0x7a4050);
}

/** Rows of houses from the hilltop down to the quay. A small picture has fewer, so that each stays a house. */
function town(scenery: Scenery): void {
  const size = Math.max(1, 0.75 / scenery.unit);
  const step = (10.7 * size * scenery.unit) / scenery.width;
  for (let row = 3; row >= 0; row--) {
    const rise = row * 8 * size;
    for (let i = 0, across = 0.97 - (row % 2) * step * 0.5; hill(across) > rise + 3; i++, across -= step) {
      const pen = scenery
        .pen(across)
        .at(0, -4 - rise, size)
        .snapped();
      const roof = ROOFS[Math.floor(noise(i + row * 9) * ROOFS.length)];
      house(pen, WALLS[(i * 2 + row * 3) % WALLS.length], roof, (i + row) % 3 === 1);
    }
  }
}

function lighthouse(pen: Pen): void {
  pen.polygon([-4, -2, -2.5, -22, 2.5, -22, 4, -2], 0xfff1e0);
  pen.polygon([-3.7, -6, -3.4, -10, 3.4, -10, 3.7, -6], 0xe0474c);
  pen.polygon([-3.1, -14, -2.8, -18, 2.8, -18, 3.1, -14], 0xe0474c);
  pen.block(-4, -24, 8, 2, 0x3a2550);
  pen.block(-2, -28, 4, 4, 0xffe98a);
  pen.polygon([-4, -28, 0, -32, 4, -28], 0xb8323f);
  pen.ellipse(-2, 1, 12, 5, 0x3a2550);
}

function boat(pen: Pen): void {
  pen.polygon([0, -15, 0, -3, -7, -3], 0xfff6e6);
  pen.polygon([1, -12, 6, -3, 1, -3], 0xffb59e);
  pen.polygon([-7, -2, 8, -2, 5, 1, -5, 1], 0x3a2550);
  pen.block(-4, 2, 7, 2, 0xffe3c2, 0.25);
}

const PLAIN_LIGHTHOUSE: PlainArt = {
  lines: linesOf`
   A
  |*|
  |=|
  |#|
 _|_|_
/     \_
`,
  colour: 0xfff1e0,
  colours: { '*': 0xffe066, '#': 0xff6b6b, A: 0xff6b6b },
};
const PLAIN_TOWN: PlainArt = {
  lines: linesOf`
           /\_
       /\_ |o|
    __ |o|/\_\
   /\_\  _|o_|
 _ |o_| /\__\
/_\|_n|_|o_n|_
`,
  colour: 0xffe3c2,
  colours: { '/': 0xff8a70, '\\': 0xff8a70, o: 0xffe066 },
};
const PLAIN_SUN: PlainArt = { lines: [' \\ | /', '- .-. -', ' (   )'], colour: 0xffd166 };
const PLAIN_BOAT: PlainArt = { lines: [' /|\\', '/_|_\\', '\\___/'], colour: 0xffffff };

export const HARBOUR: Painting = {
  id: 'harbour',
  horizon: 0.68,
  fine: FINE_HARBOUR,
  paint(scenery) {
    scenery.sky([0x24235e, 0x3a2f7a, 0x6a3f8f, 0xb85590, 0xf5837a, 0xffc27d]);
    scenery.stars(0.2);
    const sun = scenery.pen(SUN);
    sun.glow(0, -5, 42, 0xffd98a, 0.7);
    sun.circle(0, -6, 9.5, 0xfff3c4);
    wisp(scenery.pen(0.4).at(0, -15), 22, 0xd9698c, 0xffc99a);
    wisp(scenery.pen(0.66).at(0, -20), 20, 0xa8528f, 0xf79a8a);
    wisp(scenery.penAt(0.02, 0.2), 28, 0x62408f, 0xb8609a);
    wisp(scenery.penAt(0.98, 0.16), 24, 0x56398a, 0xa05796);
    scenery.land(
      (x) => 9 * hump(x, 0.58, 0.12) + 4 * hump(x, 0.43, 0.06) + 12 * hump(x, 0.76, 0.1),
      0xb8608f,
    );
    scenery.land((x) => hill(x) + 7 * hump(x, 0.92, 0.16) + Math.sin(x * 70) * hump(x, 1, 0.3), 0x3f3466);
    town(scenery);
    scenery.pen(0.66).block(0, -2, scenery.width / scenery.unit, 2, 0x3a2550);
    lighthouse(scenery.pen(LIGHTHOUSE));
    scenery.water(0x5a4a9a, 0x1f2a66, 0.5);
  },
  animate(scenery, seconds) {
    scenery.glitter(SUN, 16, 0xffe2a0, seconds);
    scenery.pen(LIGHTHOUSE).glow(0, -26, 11, 0xfff2a8, 0.6 + 0.35 * Math.sin(seconds * 1.2));
    const shore = scenery.pen(drift(seconds, 240, 0.6));
    boat(shore.at(0, 2).snapped());
    for (let i = 0; i < 2; i++) {
      const lift = Math.sin(seconds * 3 + i * 2);
      const gull = scenery.pen(drift(seconds, 90, 0.48 + i * 0.1)).at(0, -21 + i * 4);
      gull.stroke([-3, -1 - lift, 0, 0.5, 3, -1 - lift], 1.1, 0xfff1e0, 0.9);
    }
  },
  plainGround: [0x2b1f4e, 0x161d48],
  drawPlain(scenery, seconds) {
    scenery.scatterAbove(['.', '.', '+'], 30, 0xc9b6f2, seconds / 3);
    scenery.band('_', 0, 0xd98ca8);
    scenery.scatterBelow(['~~', ' ~~', '~-~', '- ~'], 16, 0x7fa6ff, seconds / 2);
    scenery.place(PLAIN_SUN, 0.28);
    scenery.place({ lines: [seconds % 2 < 1 ? '\\/  -v-' : '-v- \\/'], colour: 0xffffff }, 0.62, 3);
    scenery.place(PLAIN_LIGHTHOUSE, 0);
    if (scenery.isWide) scenery.place(PLAIN_TOWN, 1.02, 5);
    scenery.place(PLAIN_TOWN, 1);
    if (scenery.isWide) scenery.place(PLAIN_TOWN, 0.86);
    scenery.place(PLAIN_BOAT, drift(seconds, 240, 0.6), -1);
  },
};
