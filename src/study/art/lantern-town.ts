import { noise } from '../../core/random.js';
import type { Rgb } from '../../graphics/colour.js';
import { mirrored, type Point } from '../../graphics/geometry.js';
import type { Pen } from '../../graphics/pen.js';
import { linesOf, type PlainArt } from '../../graphics/plain-art.js';
import { FINE_LANTERN_TOWN, PAPERS, SKY } from './fine/lantern-town.js';
import type { Painting } from './painting.js';
import { hump, litWindow, type Scenery } from './scenery.js';

const ROOF = 0x1c1233;
const WINDOW = 0xffc766;

/** A roof with upturned eaves, resting on the origin. */
function roof(pen: Pen, half: number, colour: Rgb): void {
  pen.polygon(mirrored([half - 4, -6], [half, -2], [half + 4, -3], [half + 2, 0]), colour);
}

function teahouse(pen: Pen, storeys: number, half: number): void {
  pen.glow(0, -storeys * 5, 26, 0xff8a47, 0.4);
  for (let floor = 0; floor < storeys; floor++) {
    const reach = half - floor * 2;
    const storey = pen.at(0, -2 - floor * 12);
    storey.block(-reach, -8, reach * 2, 8, 0x8a2f3a);
    for (const x of [[-8, -2, 4], [-6, 2], [-2]][floor]) litWindow(storey.at(x, -6), 4, WINDOW, 0x8a2f3a);
    roof(storey.at(0, -8), reach, ROOF);
  }
  pen.block(-half - 4, -2, half * 2 + 8, 2, ROOF);
}

function farRoofs(scenery: Scenery): void {
  const count = scenery.count(13);
  for (let i = 0; i <= count; i++) {
    const pen = scenery.pen(i / count);
    const tall = 4 + 2 * Math.floor(noise(i + 11) * 4);
    pen.block(-5, -tall, 10, tall, 0x57286b);
    roof(pen.at(0, -tall, 0.7), 7, 0x43205e);
    pen.block(-2 + (i % 3), 2 - tall, 2, 2, 0xffa866);
  }
}

function bridge(pen: Pen): void {
  const deck = (x: number): number => -5 - 7 * Math.exp(-((x / 17) ** 2));
  const xs = Array.from({ length: 15 }, (_, i) => i * 5 - 35);
  const arch = (middle: number, radius: number): number[] =>
    Array.from({ length: 9 }, (_, i) => [
      middle + radius * Math.cos((i * Math.PI) / 8),
      -radius * Math.sin((i * Math.PI) / 8),
    ]).flat();
  const top = xs.flatMap((x) => [x, deck(x)]);
  pen.polygon([...top, 35, 0, ...arch(18, 4.5), ...arch(0, 9), ...arch(-18, 4.5), -35, 0], 0x94789e);
  pen.stroke(top, 1.5, 0xe8c4b8);
}

function lantern(pen: Pen, paper: Rgb, shine: number): void {
  pen.glow(0, 0, 7, paper, 0.55 * shine);
  pen.ellipse(0, 0, 2.3, 2.4, paper);
  pen.ellipse(0, 0, 0.9, 1.5, 0xfff0b8, shine);
}

const PLAIN_TOWER: PlainArt = {
  lines: linesOf`
    _/\_
 \_/____\_/
   |#||#|
\_/______\_/
 o|#|  |#|o
 _|_|[]|_|_
`,
  colour: 0xe0a8c8,
  colours: { '#': WINDOW, o: 0xff6b57 },
};
const PLAIN_TEAHOUSE: PlainArt = { ...PLAIN_TOWER, lines: ['   ______', ...PLAIN_TOWER.lines.slice(3)] };
const PLAIN_BRIDGE: PlainArt = { lines: ['  _.-++-._', "+'_.-''-._'+"], colour: 0xff7a66 };

export const LANTERN_TOWN: Painting = {
  id: 'lantern-town',
  horizon: 0.72,
  fine: FINE_LANTERN_TOWN,
  paint(scenery) {
    scenery.sky(SKY);
    scenery.stars(0.3);
    scenery.land(
      (x) => 10 + 15 * hump(x, 0.3, 0.13) + 11 * hump(x, 0.68, 0.1) + 20 * hump(x, 0.95, 0.1),
      0x6e2a73,
      0.75,
    );
    farRoofs(scenery);
    bridge(scenery.pen(0.5));
    if (scenery.count(1) > 160) {
      teahouse(scenery.pen(0.25), 1, 10);
      teahouse(scenery.pen(0.76), 2, 10);
    }
    teahouse(scenery.pen(0.08), 2, 10);
    teahouse(scenery.pen(0.93), 3, 10);
    scenery.water(0x3a1a57, 0x140d33, 0.62);
  },
  animate(scenery, seconds) {
    // Sky lanterns rise at the sides and fade before they reach the time.
    for (let i = 0; i < scenery.count(14); i++) {
      const age = (seconds / (50 + i * 4) + noise(i + 5)) % 1;
      const side = 0.03 + 0.2 * noise(i + 30) - age * 0.05;
      const pen = scenery.penAt(i % 2 ? side : 1 - side, 0.36 * (1 - age));
      const shine = Math.min(1, age * 8, (1 - age) * 2);
      pen.glow(1, 1, 5, 0xff9447, 0.5 * shine);
      pen.block(0, 0, 2 - age * 0.6, 2.6 - age, 0xffc46b, shine);
    }
    const count = scenery.count(16);
    const sag = (i: number): Point => [
      (0.15 + (0.7 * i) / count) * scenery.count(1),
      -24 + 6 * Math.sin((Math.PI * i) / count),
    ];
    const left = scenery.pen(0);
    const string = Array.from({ length: count + 1 }, (_, i) => sag(i));
    left.stroke(string, 0.7 / scenery.unit, ROOF, 0.7);
    for (let i = 0.5; i < count; i++) {
      const [x, y] = sag(i);
      const shine = 0.8 + 0.2 * Math.sin(seconds * 1.4 + i * 2);
      lantern(left.at(x, y + 2.5).snapped(), PAPERS[Math.floor(i) % PAPERS.length], shine);
    }
    scenery.glitter(0.08, 8, 0xe08a4d, seconds);
    scenery.glitter(0.93, 8, 0xe08a4d, seconds + 3);
  },
  plainGround: [0x21113f, 0x140d2b],
  drawPlain(scenery, seconds) {
    scenery.scatterAbove(['.', '.', 'o', '0'], 20, 0xffc46b, seconds / 3);
    scenery.band('_', 0, 0xb07ac4);
    scenery.band('-.O.--.0.-', 3, 0xb07ac4, { O: 0xff6b57, 0: 0xffc46b });
    scenery.scatterBelow(['~', '=', '-', '~~'], 15, 0xe08a6b, seconds / 2);
    if (scenery.area.cols >= 36) scenery.place(PLAIN_BRIDGE, 0.5);
    scenery.place(PLAIN_TEAHOUSE, 0);
    scenery.place(PLAIN_TOWER, 1);
    if (scenery.isWide) scenery.place(PLAIN_TOWER, 0.17);
    if (scenery.isWide) scenery.place(PLAIN_TEAHOUSE, 0.83);
  },
};
