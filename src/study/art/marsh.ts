import { noise } from '../../core/random.js';
import type { Pen } from '../../graphics/pen.js';
import { linesOf, type PlainArt } from '../../graphics/plain-art.js';
import { FINE_MARSH, HOUSE, LAMP, MOON, SHADOW, SKY } from './fine/marsh.js';
import type { Painting } from './painting.js';
import { litWindow, wisp, type Scenery } from './scenery.js';

function pines(scenery: Scenery, spacing: number, height: number, colour: number): void {
  const count = scenery.count(spacing);
  for (let i = 0; i <= count; i++) {
    const across = (i + noise(i + height) * 0.7) / count;
    const tall = height * (0.55 + 0.45 * noise(i * 7 + spacing)) * (0.35 + 2.6 * (across - 0.45) ** 2);
    scenery.pen(across).polygon([-spacing * 0.9, 0, 0, -tall, spacing * 0.9, 0], colour);
  }
}

function stiltHouse(pen: Pen): void {
  pen.glow(0, -12, 28, 0xffa94d, 0.35);
  for (const x of [-24, -18, -10, -2, 8]) pen.block(x, -4, 2, 4, SHADOW);
  pen.block(-26, -6, 38, 2, 0x8a5a48);
  pen.block(-10, -18, 20, 12, 0x5a3a44);
  pen.block(4, -32, 4, 8, 0x40303f);
  pen.polygon([-15, -16, -8, -22, -1, -32, 7, -22, 14, -16], 0x23243f);
  pen.stroke([-15, -16.5, -8, -22, -1, -31.5], 1.1, 0x8fb0c0, 0.8);
  pen.block(-2, -24, 2, 4, LAMP);
  pen.block(-8, -14, 4, 8, 0xffb454);
  litWindow(pen.at(0, -14), 6, LAMP, 0x5a3a44);
  pen.block(-24, -14, 1, 8, SHADOW);
  pen.glow(-23, -14, 8, LAMP, 0.8);
  pen.block(-24, -16, 2, 2, 0xfff0b8);
}

function heron(pen: Pen): void {
  pen.block(0, -4, 1, 6, 0xc9d9dc);
  pen.polygon([-5, -3, -2, -7.5, 3, -8, 3, -5, 0, -3.5], 0xf0f5f0);
  pen.stroke([2.5, -7, 2, -10, 3, -12.5], 1.5, 0xf0f5f0);
  pen.stroke([4, -12.5, 7, -12], 1, 0xffb454);
}

function reeds(pen: Pen, count: number): void {
  for (let i = 0; i < count; i++) {
    const x = i * 3.2;
    const tall = 30 - i * 3 - 8 * noise(i + count);
    const lean = 4 * noise(i * 3 + count) - 1;
    pen.stroke([x, 0, x + lean * 0.3, -tall * 0.6, x + lean, -tall], 1.1, SHADOW);
    if (i % 2 === 0) pen.stroke([x + lean * 0.9, -tall + 3, x + lean, -tall - 1], 2.2, 0x7a4a38);
  }
}

function lily(pen: Pen, inFlower: boolean): void {
  pen.ellipse(0, 0, 5, 1.4, 0x3f9a72);
  if (inFlower) pen.polygon([-2.5, -3, -1, -2, 0, -4, 1, -2, 2.5, -3, 1.5, 0, -1.5, 0], 0xffc0dc);
}

const PLAIN_HOUSE: PlainArt = {
  lines: linesOf`
        /\ ||
       /##\||
      /____\|
 o   /______\
 |___|# # []|_
 || ||  ||  ||
`,
  colour: 0xd9b99b,
  colours: { '#': LAMP, o: LAMP },
};
const PLAIN_REEDS: PlainArt = {
  lines: [' 0', ' | 0  0', '\\| |/ |', ' |\\| \\|/'],
  colour: 0x6fd39a,
  colours: { 0: 0xd9a877 },
};
const PLAIN_MOON: PlainArt = { lines: [' .-.', '(  .)', " '-'"], colour: 0xfff6d8 };

export const MARSH: Painting = {
  id: 'marsh',
  horizon: 0.66,
  fine: FINE_MARSH,
  paint(scenery) {
    scenery.sky(SKY);
    scenery.stars(0.34);
    const moon = scenery.pen(MOON).at(0, -21);
    moon.glow(0, 0, 24, 0xdff5dc, 0.55);
    moon.circle(0, 0, 7, 0xfffbe0);
    moon.circle(-2, -2, 1.7, 0xe3e0bd);
    moon.circle(2.5, 2, 1.2, 0xe3e0bd);
    wisp(moon.at(11, 9), 22, 0x4f9496, 0xb5d9b5);
    wisp(scenery.pen(0.56).at(0, -14), 20, 0x4f9496, 0xd9dca5);
    pines(scenery, 3, 17, 0x44858a);
    pines(scenery, 5, 20, 0x1f5260);
    scenery.land(() => 1.5, 0x163c4c);
    stiltHouse(scenery.pen(HOUSE));
    scenery.water(0x1f5c6b, 0x0c2438, 0.62);
    if (scenery.unit >= 0.75) heron(scenery.pen(0.29).at(0, 8));
    [0.2, 0.42, 0.64, 0.76].forEach((across, i) =>
      lily(scenery.penAt(across, 0.83 + 0.12 * noise(i + 3)), i % 2 === 0),
    );
    reeds(scenery.penAt(0.01, 1), 7);
    reeds(scenery.penAt(0.99, 1).at(0, 0, 0.85, -1), 5);
  },
  animate(scenery, seconds) {
    scenery.glitter(MOON, 9, 0xe8f5d8, seconds);
    for (let i = 0; i < 3; i++) {
      const age = (seconds / 9 + i / 3) % 1;
      scenery
        .pen(HOUSE)
        .circle(6 + age * 7 + Math.sin(age * 7), -34 - age * 12, 1.4 + age * 2, 0xc9dce0, 0.5 * (1 - age));
    }
    for (let i = 0; i < scenery.count(13); i++) {
      const fly = scenery
        .pen(noise(i + 70))
        .at(5 * Math.sin(seconds * 0.23 + i), 14 - 24 * noise(i + 90) + 3 * Math.sin(seconds * 0.4 + i * 3));
      const shine = Math.max(0, 0.4 + 0.6 * Math.sin(seconds * 0.9 + i * 1.7));
      fly.glow(0.5, 1, 4, 0xd8ff6b, shine * 0.5);
      fly.spot(0, 0, 1, 1, 0xf4ffa8, shine);
    }
  },
  plainGround: [0x0e2440, 0x0b2a30],
  drawPlain(scenery, seconds) {
    scenery.scatterAbove(['.', '.', '+'], 22, 0xbfe0e8, seconds / 3);
    scenery.band('^A^.,^^A,.._.,', 0, 0x4fb0a0);
    scenery.scatterBelow(['--', ' --', '(_)', '- -'], 30, 0x5fb8c4);
    scenery.scatterBelow(['*', '.', ' ', '.'], 37, 0xe8ff7a, seconds);
    scenery.place(PLAIN_MOON, 0.02, 4);
    scenery.place(PLAIN_HOUSE, 0.97, -1);
    for (const across of scenery.isWide ? [0, 0.1, 0.3, 0.72] : [0]) scenery.place(PLAIN_REEDS, across, -1);
  },
};
