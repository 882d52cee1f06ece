import { noise } from '../../../core/random.js';
import { darken, lighten, mix, type Rgb } from '../../../graphics/colour.js';
import { arc, curve } from '../../../graphics/curves.js';
import { mirrored, type Point } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import { hump, type SceneryPainter, type Scenery } from '../scenery.js';
import { cloudBank, fill, form, pane, sag, scatter, steppedTime, steps, trace } from './brushes.js';
import { glint, lightPath, mist, below, ridge, rippledWater, rough, starfield } from './landscape.js';

export const SKY = [0x120d33, 0x1d1247, 0x33175c, 0x5e2170, 0xa8386e, 0xf0705e];
const NIGHT = 0x1c1233;
const LACQUER = 0x8a2f3a;
const GOLD = 0xffc766;
export const PAPERS = [0xff5a47, 0xffb13d, 0xff7f9e];

/** A roof with upturned eaves, resting on the origin. */
const roofOf = (half: number): Point[] =>
  mirrored(
    ...curve(`M${Math.max(0.3, half - 5)} -5.6 Q${half - 1} -1 ${half + 4} -2.8 Q${half + 3} 0 ${half} 0`),
  );

/** It hangs from the origin. */
function lantern(pen: Pen, paper: Rgb): void {
  pen.glow(0, 2.6, 7, paper, 0.55);
  pen.line(0, 0, 0, 6, 0.2, GOLD);
  pen.line(0, 5.6, 0, 6.8, 0.45, paper);
  pen.roundRect({ x: -0.9, y: 0.4, width: 1.8, height: 4.5 }, 0.2, 0x5e2430);
  pen.ellipse(0, 2.65, 2.2, 1.9, paper);
  pen.ellipse(0, 2.65, 1.5, 1.7, mix(paper, 0xffe9a0, 0.45));
  pen.ellipse(0, 2.75, 0.7, 1.2, 0xfff3c0);
  for (const half of [0.75, 1.55])
    trace(pen, arc(0, 2.65, half, 1.85, 0, 360, 20), 0.12, darken(paper, 0.25), 0.7);
}

function storey(pen: Pen, half: number, seed: number): void {
  pen.gradient({ x: -half, y: -8, width: half * 2, height: 8 }, [0x4f1c33, LACQUER, 0xa8423f]);
  const count = Math.floor(half / 2.6);
  for (let i = 0; i < count; i++) {
    const window = pen.at((i - count / 2) * 5.2 + 0.8, -6.6);
    pane(window, 3.6, 4.4, 0x6b2433, 3, 3);
    if (noise(seed + i) < 0.55) continue;
    window.circle(1.8, 1.9, 0.65, 0x7a3038, 0.8);
    window.polygon(arc(1.8, 4.4, 1.2, 1.9, 180, 360), 0x7a3038, 0.8);
  }
  steps(-half - 1, half + 1, 1, (x) => pen.line(x, 0, x, -2, 0.25, NIGHT));
  pen.line(-half - 1.2, -2.1, half + 1.2, -2.1, 0.4, NIGHT);
  const eaves = pen.at(0, -8);
  form(eaves, roofOf(half), [0x3a2f66, NIGHT], () =>
    steps(-half - 3, half + 3, 1.1, (x) => eaves.line(x * 0.7, -6, x, -0.6, 0.25, 0x7a62a8, 0.5)),
  );
  for (const side of [-1, 1]) {
    trace(eaves.at(0, 0, 1, side), `M0 0 L${half} 0 Q${half + 3} 0 ${half + 4} -2.8`, 0.4, 0xe8804f);
    lantern(eaves.at(side * (half + 2.2), -0.3, 0.5), PAPERS[0]);
  }
}

function teahouse(pen: Pen, storeys: number): void {
  pen.glow(0, -storeys * 5, 28, 0xff8a47, 0.35);
  const top = pen.at(0, -storeys * 12 - 3.4);
  top.line(0, 0, 0, -3, 0.3, GOLD);
  top.circle(0, -1, 0.65, GOLD);
  for (let floor = storeys - 1; floor >= 0; floor--)
    storey(pen.at(0, -2 - floor * 12), 10 - floor * 2, storeys * 9 + floor * 4);
  pen.gradient({ x: -14, y: -2, width: 28, height: 2 }, [0x6b4060, NIGHT]);
  steps(-13, 13, 2.6, (x) => pen.block(x, -2, 0.2, 2, NIGHT, 0.6));
}

function farRoofs(scenery: Scenery, spacing: number, rise: number, colour: Rgb): void {
  scatter(scenery.count(spacing), rise, (across, size, _, i) => {
    const pen = scenery.pen(across).at(0, 0, spacing / 12);
    const tall = rise * (0.5 + 0.5 * size);
    pen.rect(-5, -tall, 10, tall, lighten(colour, 0.05));
    pen.at(0, -tall, 0.7).polygon(roofOf(7), colour);
    scatter(3, i, (x, y) =>
      pen.block(Math.floor(x * 4) * 2 - 3.6, 1 - tall + Math.floor(y * 2) * 2.6, 1, 1.4, 0xffb870, 0.9),
    );
  });
}

function walker(pen: Pen, paper: Rgb): void {
  fill(pen, 'M-1 0 Q-1 -3 0 -3.4 Q1 -3 1 0', NIGHT);
  pen.circle(0, -3.9, 0.65, NIGHT);
  pen.line(0.4, -2.2, 2.4, -4.4, 0.18, NIGHT);
  lantern(pen.at(2.4, -4.4, 0.3), paper);
}

function bridge(pen: Pen): void {
  const deck = (x: number): number => -4 - 7 * Math.exp(-((x / 19) ** 2));
  const top = Array.from({ length: 36 }, (_, i): Point => [i * 2 - 35, deck(i * 2 - 35)]);
  const arches = [
    [19, 4.2],
    [0, 8.4],
    [-19, 4.2],
  ];
  [-23, -13, -10.6, 15, 24].forEach((x, i) =>
    walker(pen.at(x, deck(x), i === 2 ? 0.7 : 1, x < 0 ? 1 : -1), PAPERS[i % 3]),
  );
  form(
    pen,
    [...top, [35, 0], ...arches.flatMap(([x, radius]) => arc(x, 0, radius, radius, 0, -180)), [-35, 0]],
    [0xb890a8, 0x5e4078],
    () => {
      steps(-11, 0, 1.4, (y, row) => {
        pen.block(-35, y, 70, 0.15, NIGHT, 0.25);
        steps(-35 + (row % 2) * 1.5, 35, 3, (x) => pen.block(x, y, 0.15, 1.4, NIGHT, 0.25));
      });
      for (const [x, radius] of arches) pen.ring(x, 0, radius + 0.4, 1.1, 0xe0b4b0);
    },
  );
  trace(pen, top, 0.7, 0xf0ccb8);
  trace(pen.at(0, -2), top, 0.4, 0xe0524a);
  steps(-33, 33, 3, (x) => pen.line(x, deck(x) - 0.4, x, deck(x) - 2.5, 0.4, 0xc43f45));
}

function firework(pen: Pen, colour: Rgb): void {
  pen.glow(0, 0, 12, colour, 0.3);
  scatter(44, 2, (turn, _, __, i) => {
    const reach = [8, 5.8, 3.6][i % 3];
    const [x, y] = [Math.cos(turn * 2 * Math.PI) * reach, Math.sin(turn * 2 * Math.PI) * reach];
    trace(pen, `M${x * 0.5} ${y * 0.5} Q${x * 0.8} ${y * 0.8} ${x} ${y + 0.6}`, 0.2, colour, 0.7);
    pen.circle(x, y + 0.6, 0.26, lighten(colour, 0.6));
  });
}

function skyLantern(pen: Pen, alpha: number): void {
  pen.circle(0, 0, 2.4, 0xff9447, 0.12 * alpha);
  fill(pen, 'M-0.75 1.3 L-1.1 -0.8 Q0 -2 1.1 -0.8 L0.75 1.3', 0xffa552, alpha);
  pen.ellipse(0, 0.7, 0.6, 0.6, 0xfff0b8, alpha);
}

function floatingLantern(pen: Pen, paper: Rgb): void {
  for (const y of [1, 1.8, 2.7]) pen.ellipse(0, y, 2.1 - y * 0.4, 0.2, paper, 0.7 - y * 0.17);
  pen.glow(0, -1, 4.5, paper, 0.5);
  pen.gradient({ x: -1.1, y: -2.4, width: 2.2, height: 2.4 }, [paper, 0xfff0b8]);
  pen.rect(0.4, -2.4, 0.7, 2.4, LACQUER, 0.25);
  pen.line(-1.5, 0.1, 1.5, 0.1, 0.5, 0x4f1c33);
}

function festoon(scenery: Scenery): void {
  const count = scenery.count(13);
  const at = (share: number): Point => [(0.14 + 0.73 * share) * scenery.count(1), -25 + sag(share, 6)];
  const left = scenery.pen(0);
  trace(
    left,
    Array.from({ length: 21 }, (_, i) => at(i / 20)),
    0.25,
    NIGHT,
  );
  for (let i = 0; i < count; i++) lantern(left.at(...at((i + 0.5) / count), 0.9), PAPERS[i % 3]);
}

export const FINE_LANTERN_TOWN: SceneryPainter = {
  paint(scenery) {
    scenery.sky(SKY);
    starfield(scenery, 0.45);
    firework(scenery.penAt(0.07, 0.24), 0xff8fb8);
    firework(scenery.penAt(0.95, 0.12).at(0, 0, 0.7), GOLD);
    const peaks = (x: number): number =>
      10 + 15 * hump(x, 0.3, 0.11) + 13 * hump(x, 0.68, 0.08) + 20 * hump(x, 0.95, 0.1);
    ridge(scenery, (x) => peaks(x) + rough(x * 60), [0x4f2269, 0xb0456f]);
    cloudBank(scenery.pen(0.3).at(0, -14), 34, 0x8e3673, 0xd9607a, 3);
    cloudBank(scenery.pen(0.7).at(0, -13), 28, 0x8e3673, 0xd9607a, 8);
    scatter(scenery.count(5), 4, (across, rise, size) =>
      skyLantern(
        scenery.pen(across).at(0, -15 - rise * (8 + 130 * (across - 0.5) ** 2), 0.2 + 0.3 * size),
        0.8,
      ),
    );
    farRoofs(scenery, 6, 20, 0x6e2c73);
    mist(scenery, 10, 0xff8a66, 0.4);
    farRoofs(scenery, 9, 9, 0x47215e);
    bridge(scenery.pen(0.5));
    festoon(scenery);
    if (scenery.count(1) > 160) {
      teahouse(scenery.pen(0.25).at(0, 0, 0.8), 1);
      teahouse(scenery.pen(0.76).at(0, 0, 0.7), 2);
    }
    teahouse(scenery.pen(0.08), 2);
    teahouse(scenery.pen(0.93), 3);
    rippledWater(scenery, 0x3a1a57, 0x140d33, 0xe0809e);
    for (const across of [0.08, 0.93]) lightPath(scenery, across, 9, 0xffa85e);
    [0.2, 0.3, 0.7, 0.8, 0.13, 0.88].forEach((across, i) => {
      const depth = [0.5, 0.24, 0.3, 0.56, 0.82, 0.84][i];
      floatingLantern(below(scenery, across, depth).at(0, 0, 0.5 + depth * 0.8), PAPERS[i % 3]);
    });
  },
  animate(scenery, seconds) {
    // Sky lanterns rise at the sides, clear of the time.
    for (let i = 0; i < 4; i++) {
      const age = (steppedTime(seconds, 6, i * 1.5) / (300 + i * 29) + noise(i + 5)) % 1;
      const side = 0.03 + 0.13 * noise(i + 30) + 0.01 * Math.sin(age * 12);
      const pen = scenery
        .penAt(i % 2 ? side : 1 - side, 0)
        .at(0, (0.36 * (1 - age) * scenery.height) / scenery.unit);
      skyLantern(pen.at(0, 0, 1.1 - age * 0.5), Math.min(1, age * 8, (1 - age) * 3));
    }
    glint(scenery, seconds % 8 < 4 ? 0.08 : 0.93, 8, seconds);
  },
};
