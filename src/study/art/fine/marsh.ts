import { noise } from '../../../core/random.js';
import { mix, type Rgb } from '../../../graphics/colour.js';
import { arc } from '../../../graphics/curves.js';
import { mirrored, type Point } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import { hump, type SceneryPainter, type Scenery } from '../scenery.js';
import { cloudBank, fill, form, halo, leaf, pane, scatter, steppedTime, steps, trace } from './brushes.js';
import { lightPath, mist, below, ridge, rippledWater, rough, starfield } from './landscape.js';

export const SKY = [0x0c1c3d, 0x12305a, 0x1a4f70, 0x2f7f86, 0x86b894, 0xf2dc9b];
export const HOUSE = 0.82;
export const MOON = 0.16;
export const SHADOW = 0x0e2230;
export const LAMP = 0xffd27a;
const MOONLIT = 0xa8d4d0;
const TIMBER = 0x3a2636;

function moon(pen: Pen): void {
  halo(pen, 7, 25, 0xcff0dc, 0.065);
  form(pen, arc(0, 0, 7, 7), [0xe8ebcc], () => {
    pen.circle(-0.9, -0.6, 6.9, 0xfffbe0);
    for (const [x, y, radius] of [
      [-2.2, -2.2, 1.9],
      [-0.4, -3.2, 1.1],
      [2.6, 1.6, 1.4],
      [-2.8, 2.6, 0.8],
      [2.8, -2.6, 0.6],
      [0.4, 4.2, 0.55],
    ])
      pen.circle(x, y, radius, 0xd9dcbd, 0.5);
  });
}

function pines(scenery: Scenery, spacing: number, height: number, colour: Rgb): void {
  scatter(scenery.count(spacing), height, (across, size) => {
    const tall = height * (0.55 + 0.45 * size) * (0.3 + 2.8 * (across - 0.45) ** 2);
    const tiers = [1, 2, 3, 4, 5, 6].flatMap((tier): Point[] => [
      [0.042 * tier, tier * 0.155 - 1],
      [0.018 * tier, tier * 0.15 - 1],
    ]);
    scenery
      .pen(across)
      .at(0, 0, tall)
      .polygon(mirrored([0, -1.05], ...tiers, [0.1, 0]), colour);
  });
}

function roof(pen: Pen): void {
  pen.rect(3.6, -31, 3.2, 9, 0x54404f);
  scatter(7, 1, (y, x) => pen.block(3.8 + x * 1.6, -30.4 + y * 6, 1.2, 0.5, 0x7a6068));
  pen.block(3.2, -31.6, 4, 0.9, TIMBER);
  form(pen, 'M-14.6 -16 Q-6 -20 -1 -32 Q4.6 -20 13.6 -16 Q0 -17.4 -14.6 -16', [0x35426b, 0x20223f], () =>
    steps(-30, -16, 1.6, (y, row) =>
      steps(-15 + (row % 2), 14, 2, (x) =>
        trace(pen, arc(x, y, 1, 1, 20, 160, 35), 0.2, MOONLIT, x < -1 ? 0.4 : 0.16),
      ),
    ),
  );
  trace(pen, 'M-14.6 -16 Q-6 -20 -1 -32', 0.55, MOONLIT);
  pen.glow(-1, -22, 5, LAMP, 0.5);
  pen.circle(-1, -22, 2.2, TIMBER);
  pen.circle(-1, -22, 1.7, LAMP);
  pen.line(-1, -24, -1, -20, 0.25, TIMBER);
  pen.line(-3, -22, 1, -22, 0.25, TIMBER);
}

function cat(pen: Pen): void {
  fill(
    pen,
    'M-1.2 0 C-1.6 -1.6 -0.6 -2 -0.8 -2.4 L-0.9 -3.8 L-0.2 -3.2 L0.4 -3.2 L1 -3.8 L1 -2.4 C0.8 -2 1.6 -1.4 1.3 0',
    TIMBER,
  );
  trace(pen, 'M1 -0.2 Q2.6 -0.2 2.2 -1.8', 0.35, TIMBER);
}

function stiltHouse(pen: Pen): void {
  pen.glow(0, -11, 26, 0xffa94d, 0.3);
  for (const x of [-24, -17, -9, 0, 9]) pen.rect(x, -5, 1, 5, SHADOW);
  for (const x of [-8.5, 0.5]) trace(pen.at(x, 0), 'M0 -4.4 L9 -0.6 L9 -4.4 L0 -0.6', 0.35, SHADOW);
  pen.gradient({ x: -10, y: -18, width: 20, height: 12.4 }, [0x3a2838, 0x6b4448, 0x6b4448]);
  steps(-16, -6, 1.4, (y) => pen.block(-10, y, 20, 0.2, TIMBER, 0.6));
  for (const x of [-10, 9.2]) pen.rect(x, -18, 0.8, 12.4, TIMBER);
  pane(pen.at(0, -14.4), 6.4, 4.8, TIMBER, 1, 1);
  for (const side of [-1, 1]) fill(pen.at(3.2, -14.4, 1, side), 'M3.2 0 L1 0 Q1.4 2.2 3.2 3.2', 0xe07a55);
  cat(pen.at(3, -9.6, 0.85));
  pen.block(-0.7, -9.6, 7.8, 0.7, 0xb07a55);
  pen.roundRect({ x: -7.8, y: -14.6, width: 4.8, height: 9 }, 0.8, TIMBER);
  pen.gradient({ x: -7.3, y: -14, width: 3.8, height: 8.2 }, [0xc9753f, 0x9a5238]);
  pane(pen.at(-6.5, -13.2), 2.2, 2.8, TIMBER);
  pen.circle(-4.1, -9.2, 0.25, LAMP);
  roof(pen);
  pen.rect(-26, -5.8, 38, 1.3, 0x54383c);
  pen.block(-26, -6, 38, 0.45, 0xc98f62);
  steps(-21, -11, 2.4, (x) => pen.line(x, -6, x, -9, 0.3, TIMBER));
  pen.line(-24, -9, -10, -9, 0.4, 0x8a5a48);
  trace(pen, 'M-24 -6 L-24 -15 Q-24 -17 -26.2 -16.4 L-26.2 -15', 0.45, SHADOW);
  pen.glow(-26.2, -13.8, 8, LAMP, 0.8);
  pane(pen.at(-26.9, -14.8), 1.4, 1.9, SHADOW, 1, 1);
}

function heron(pen: Pen): void {
  for (const radius of [2.4, 4.4]) trace(pen, arc(0, 2, radius, radius / 5), 0.18, MOONLIT, 0.5);
  trace(pen, 'M0 2 L0.2 -1.4 L-0.2 -4', 0.3, 0xc9b98f);
  trace(pen, 'M0.6 -4 L2 -2 L0.2 -1', 0.28, 0xc9b98f);
  fill(pen, 'M3.4 -13.3 L7.2 -12.3 L3.4 -12.3', 0xffb454);
  form(
    pen,
    'M-5 -2.8 C-3 -7 0 -8.6 2 -7.6 C3.4 -8.6 0.2 -10.6 1.4 -12.8 C2.2 -14 4.2 -13.6 4 -12.2 C1 -12 4.8 -9 3.4 -6.4 C2 -3.6 -1 -3.6 -5 -2.8',
    [0xffffff, 0xc4dce0],
  );
  fill(pen, 'M-5.4 -2.8 Q-2 -7.8 1.6 -6.8 Q0.6 -3.8 -5.4 -2.8', 0x8fb0c0);
  trace(pen, 'M2.4 -13.4 Q0.6 -13.6 -0.6 -12.4', 0.25, SHADOW);
  pen.circle(3, -12.9, 0.2, SHADOW);
}

function reeds(pen: Pen, count: number): void {
  scatter(count * 3, count, (along, size, lean, i) => {
    const stalk = pen.at(along * count * 2.6 - 1, 0.5);
    const tall = (30 - along * 20) * (0.55 + 0.45 * size);
    const tip = 7 * lean - 2;
    const green = mix(0x2f7066, SHADOW, i / count / 3);
    if (i % 3)
      return fill(
        stalk,
        `M-0.6 0 Q-0.4 ${-tall * 0.7} ${tip * 1.5} ${-tall} Q0.6 ${-tall * 0.6} 0.6 0`,
        green,
      );
    trace(stalk, `M0 0 Q0 ${-tall / 2} ${tip / 2} ${-tall - 4}`, 0.35, green);
    stalk.line(tip * 0.37, -tall + 1.4, tip * 0.45, -tall - 2, 1.4, 0x6b4032);
    stalk.line(tip * 0.37 - 0.35, -tall + 1.2, tip * 0.45 - 0.35, -tall - 2, 0.35, 0xc9a07a);
  });
}

function lilyPad(pen: Pen): void {
  pen.ellipse(0.2, 0.4, 4.6, 1.2, SHADOW, 0.5);
  pen.polygon([[0, 0], ...arc(0, 0, 4.4, 1.25, 65, 400)], 0x3f9a72);
  trace(pen, arc(0, 0, 4.3, 1.2, 150, 300), 0.25, 0x9adca0);
}

function waterLily(pen: Pen): void {
  pen.glow(0, -1, 5, 0xffc0dc, 0.3);
  for (const turn of [-1.35, 1.35, -0.5, 0.5]) leaf(pen, 3.2, turn - Math.PI / 2, 0xe888b4);
  for (const turn of [-0.95, 0.95, 0]) leaf(pen, 3, turn - Math.PI / 2, 0xffd9e8);
  pen.ellipse(0, -0.5, 0.6, 0.4, LAMP);
}

function frog(pen: Pen): void {
  for (const x of [-1.5, 1.5]) pen.ellipse(x, -0.5, 0.9, 0.7, 0x5fad55);
  pen.ellipse(0, -1.3, 1.7, 1.4, 0x86cf62);
  pen.ellipse(0, -0.7, 1, 0.7, 0xe3f2b0);
  trace(pen, 'M-0.8 -1.8 Q0 -1.3 0.8 -1.8', 0.16, SHADOW);
  for (const x of [-0.9, 0.9]) {
    pen.circle(x, -2.6, 0.62, 0xb4e680);
    pen.circle(x, -2.65, 0.3, SHADOW);
  }
}

function firefly(pen: Pen, shine: number): void {
  pen.circle(0, 0, 1.3, 0xd8ff6b, shine * 0.14);
  pen.circle(0, 0, 0.75, 0xd8ff6b, shine * 0.3);
  pen.circle(0, 0, 0.36, 0xf8ffc0, shine);
}

export const FINE_MARSH: SceneryPainter = {
  paint(scenery) {
    scenery.sky(SKY);
    starfield(scenery, 0.45);
    moon(scenery.pen(MOON).at(0, -19.5));
    cloudBank(scenery.pen(MOON).at(10, -13), 26, 0x4a8f94, 0xc9e6c0, 2);
    cloudBank(scenery.pen(0.56).at(0, -17), 30, 0x3f858f, 0xd9dca5, 5);
    cloudBank(scenery.penAt(0.97, 0.15), 30, 0x173c66, 0x356f8c, 7);
    ridge(
      scenery,
      (x) => 4 + 6 * hump(x, 0.36, 0.12) + 7 * hump(x, 0.68, 0.14) + 0.6 * rough(x * 40),
      [0x6ba89a, 0xb4cc9e],
    );
    pines(scenery, 1.3, 17, 0x4a8c8c);
    mist(scenery, 7, 0xc9e0b4, 0.55);
    pines(scenery, 2.2, 22, 0x26606b);
    mist(scenery, 4, 0x9ecfb8, 0.4);
    pines(scenery, 9, 30, 0x173f50);
    ridge(scenery, (x) => 1 + 0.5 * rough(x * 170), [0x163c4c]);
    stiltHouse(scenery.pen(HOUSE));
    rippledWater(scenery, 0x1f5c6b, 0x0c2438, MOONLIT);
    for (const across of [0.06, 0.4, 0.64]) scenery.pen(across).glow(0, 0.5, 26, 0xd9f0dc, 0.3, 2.6);
    lightPath(scenery, MOON, 9, 0xe8f5d8);
    lightPath(scenery, HOUSE + 0.02, 5, LAMP, 0.6);
    heron(scenery.pen(0.28).at(0, 6, 0.95));
    [0.2, 0.27, 0.42, 0.66, 0.74, 0.83].forEach((across, i) => {
      const pen = below(scenery, across, [0.8, 0.62, 0.86, 0.84, 0.42, 0.66][i]).at(
        0,
        0,
        0.7 + 0.4 * noise(i),
      );
      lilyPad(pen.at(0, 0, 1, i % 2 ? 1 : -1));
      if (i % 3 === 0 || i === 5) waterLily(pen);
      if (i === 4) frog(pen.at(0, 0, 1.2));
    });
    reeds(scenery.penAt(0, 1), 7);
    reeds(scenery.penAt(1, 1).at(0, 0, 0.85, -1), 5);
    scatter(scenery.count(5), 12, (across, rise, size) =>
      firefly(scenery.pen(across).at(0, 7 - 15 * rise, 0.4 + 0.3 * size), 0.8),
    );
  },
  animate(scenery, seconds) {
    for (let i = 0; i < 4; i++) {
      const age = (steppedTime(seconds, 10, 0.5) / 100 + i / 4) % 1;
      const puff = scenery.pen(HOUSE).at(5.2 + age * 5 + Math.sin(age * 7), -33 - age * 8);
      puff.circle(0, 0, 0.8 + age * 1.5, 0xc9dce0, 0.4 * (1 - age));
    }
    // Two at a time flare up, each for a few seconds and then somewhere else.
    for (const turn of [0, 1])
      scatter(1, 2 * steppedTime(seconds, 8, turn * 4) + turn, (across, rise) =>
        firefly(scenery.pen(across).at(0, 4 - 18 * rise, 1.4), 1),
      );
  },
};
