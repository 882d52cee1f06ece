import { noise } from '../../core/random.js';
import { WHITE } from '../../graphics/colour.js';
import type { Point } from '../../graphics/geometry.js';
import type { Pen } from '../../graphics/pen.js';
import { linesOf, type PlainArt } from '../../graphics/plain-art.js';
import { FINE_MEADOW, FLOWERS, MILL } from './fine/meadow.js';
import type { Painting } from './painting.js';
import { drift, hump, type Scenery } from './scenery.js';

type Puff = readonly [x: number, y: number, radius: number];

const CLOUD: Puff[] = [
  [-17, -3, 5],
  [-9, -7, 7],
  [0, -13, 8],
  [9, -8, 7],
  [17, -4, 6],
  [0, -3, 9],
];
const CROWN: Puff[] = [
  [-8, -19, 6],
  [8, -19, 6.5],
  [0, -20, 7],
  [-4, -26, 6.5],
  [5, -26, 6],
  [14, -17, 3.5],
];

/** Round masses, lit from the upper left. */
function puffs(pen: Pen, shape: readonly Puff[], shade: number, body: number): void {
  for (const [x, y, radius] of shape) pen.circle(x, y, radius, shade);
  for (const [x, y, radius] of shape) pen.circle(x - radius * 0.15, y - radius * 0.25, radius * 0.78, body);
}

function blossomTree(pen: Pen): void {
  pen.ellipse(3, 1, 11, 2, 0x2f7d46, 0.6);
  pen.polygon([-3, 1, -1, -8, -2, -18, 3, -18, 2, -8, 3, 1], 0x6b4032);
  puffs(pen, CROWN, 0xe06f9c, 0xffadc8);
  for (const [x, y, radius] of CROWN)
    pen.ellipse(x - 2, y - radius * 0.5, radius * 0.4, radius * 0.25, 0xffe0ea);
}

function mill(pen: Pen): void {
  pen.polygon([-6, 2, -4, -16, 4, -16, 6, 2], 0xfff3dc);
  pen.polygon([2, 2, 2, -16, 4, -16, 6, 2], 0xd9bfa3);
  pen.polygon([-5.5, -16, -3, -21, 0, -22.5, 3, -21, 5.5, -16], 0xc8483f);
  pen.block(-2, -2, 3, 4, 0x6b4032);
}

function sails(hub: Pen, angle: number): void {
  for (let i = 0; i < 4; i++) {
    const [cos, sin] = [Math.cos(angle + (i * Math.PI) / 2), Math.sin(angle + (i * Math.PI) / 2)];
    const point = (along: number, aside: number): Point => [
      along * cos - aside * sin,
      along * sin + aside * cos,
    ];
    hub.polygon([point(4, 0), point(14, 0), point(14, 4), point(4, 3)], 0xffe2a8);
    hub.line(0, 0, ...point(14, 0), 1.3, 0x6b4032);
  }
}

function sheep(pen: Pen): void {
  for (const x of [-3, 2]) pen.block(x, 0, 1, 2, 0x3d3340);
  pen.roundBlock({ x: -4, y: -4, width: 8, height: 4 }, 1.6, WHITE);
  pen.block(4, -4, 2, 2, 0x3d3340);
}

function flowers(scenery: Scenery): void {
  for (let i = 0; i < scenery.count(3.2) * Math.sqrt(scenery.unit); i++) {
    const down = 0.76 + 0.24 * noise(i * 5 + 1);
    const pen = scenery.penAt((i * 0.618) % 1, down);
    if (i % 3 === 0) pen.polygon([-1.5, 2, 0.5, -3, 0.5, 1, 3, -2, 2, 2], 0x8fd45f, 0.7);
    else if (pen.detail > 1.6 && down > 0.87) {
      const flower = pen.at(0, 0, Math.min(1, 2 / scenery.unit));
      flower.spot(-1, 0, 3, 1, FLOWERS[i % FLOWERS.length]);
      flower.spot(0, -1, 1, 3, FLOWERS[i % FLOWERS.length]);
      flower.spot(0, 0, 1, 1, 0xf5a623);
    } else pen.spot(0, 0, 2 / scenery.unit, 1, FLOWERS[i % FLOWERS.length]);
  }
}

const PLAIN_TREE: PlainArt = {
  lines: linesOf`
  .o@@@o.
 o@@o@@@@o
 '@@@@o@@'
    \|/
     |
`,
  colour: 0xd9a877,
  colours: { '@': 0xff9ec4, o: 0xffd6e6, '.': 0xffd6e6, "'": 0xffd6e6 },
};
const PLAIN_MILLS: PlainArt[] = [
  ['  \\   /', '   \\_/', '   (o)', '   / \\', '  /| |\\', '  /_n_\\  '],
  ['    |', '    |', '===(o)===', '   |||', '   |||', '  /_n_\\  '],
].map((lines) => ({ lines, colour: 0xfff3dc, colours: { o: 0xff7a6b } }));
const PLAIN_CLOUD: PlainArt = { lines: ['   .--.', ' .(    ).', '(___.____)'], colour: 0xdcecff };

export const MEADOW: Painting = {
  id: 'meadow',
  horizon: 0.71,
  fine: FINE_MEADOW,
  paint(scenery) {
    scenery.sky([0x1c56b8, 0x2569cc, 0x3585de, 0x62b0ee, 0xbfe6f7]);
    puffs(scenery.pen(0.34).at(0, -2, 0.95), CLOUD, 0xc4dcf5, WHITE);
    puffs(scenery.pen(0.66).at(0, -3, 0.65, -1), CLOUD, 0xc4dcf5, WHITE);

    scenery.land((x) => 2 + 8 * hump(x, 0.56, 0.13) + 9 * hump(x, 0.16, 0.15), 0x6fb5b8);
    scenery.land((x) => 1 + 2 * Math.sin(x * 9) + 6 * hump(x, MILL + 0.04, 0.2), 0xb4de6b);
    scenery.land((x) => -1.5 + 2 * Math.sin(x * 9) + 5 * hump(x, MILL + 0.08, 0.18), 0x93cf5c);
    mill(scenery.pen(MILL).at(0, -4));
    scenery.land((x) => -7 + 10 * hump(x, 0.05, 0.3), 0x7cc653);
    scenery.land((x) => -9.5 + 9 * hump(x, 0, 0.28), 0x5fb44c);
    scenery.land((x) => -15 + 3 * Math.sin(x * 7 + 2.5), 0x3a8f4d);
    scenery.land((x) => -23 + 2 * Math.sin(x * 8), 0x24704a);
    blossomTree(scenery.pen(0.08).at(0, 2));
    if (scenery.unit >= 0.75) {
      sheep(scenery.pen(0.74).at(0, 4).snapped());
      sheep(scenery.pen(0.92).at(0, 6, 1, -1).snapped());
    }
    flowers(scenery);
  },
  animate(scenery, seconds) {
    sails(scenery.pen(MILL).at(0, -21, 0.85), 0.6 + seconds * 0.35);
    for (let i = 0; i < 7; i++) {
      const across = drift(seconds, 22 + i * 3, noise(i + 40));
      const rise = 20 - across * 18 - i * 2 + 3 * Math.sin(seconds * 0.8 + i * 2);
      scenery.pen(across).spot(0, -rise, 1.6, 1, 0xffc4d8);
    }
  },
  plainGround: [0x12336b, 0x123d22],
  drawPlain(scenery, seconds) {
    scenery.place(PLAIN_CLOUD, 0.45, 1);
    if (scenery.area.rows > 14) scenery.place(PLAIN_CLOUD, -0.06, 8);
    scenery.band("__..--''--..___,,__", 0, 0x9be070);
    scenery.scatterBelow(['\\|/', '|//'], 34, 0x7fd45f, seconds / 2);
    scenery.scatterBelow(['*'], 31, 0xffe066);
    scenery.scatterBelow(['o', ','], 43, 0xffb3c8);
    scenery.place(PLAIN_TREE, 0);
    if (scenery.isWide) scenery.place(PLAIN_TREE, 0.16, -1);
    if (scenery.isWide) scenery.place(PLAIN_CLOUD, 0.7, 2);
    scenery.place(PLAIN_MILLS[Math.floor(seconds) % 2], 0.96);
  },
};
