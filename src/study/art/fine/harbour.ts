import { noise } from '../../../core/random.js';
import { lighten, mix, type Rgb } from '../../../graphics/colour.js';
import { arc } from '../../../graphics/curves.js';
import { LayerCache } from '../../../graphics/layer.js';
import type { Pen } from '../../../graphics/pen.js';
import { drift, hump, type SceneryPainter, type Scenery } from '../scenery.js';
import {
  cloudBank,
  fill,
  foliage,
  form,
  halo,
  pane,
  sag,
  scatter,
  steppedTime,
  sparkle,
  steps,
  trace,
} from './brushes.js';
import { glint, lightPath, mist, below, ridge, rippledWater, rough, starfield } from './landscape.js';

export const SUN = 0.27;
export const LIGHTHOUSE = 0.08;
const DUSK = 0x3a2550;
const SUNLIT = 0xffc890;
export const WALLS = [0xffe3c2, 0xf7a08b, 0xffcf7d, 0x9fd0cb, 0xf3b9c6];
export const ROOFS = [0xc2443f, 0x8e3550, 0xd4603f];
const TREES = [0x2c2a55, 0x3d4266, 0x6b6478];

export const hill = (across: number): number => 33 * hump(across, 1.02, 0.25) - 1;

function house(pen: Pen, seed: number, shade: number): void {
  const wall = mix(WALLS[seed % WALLS.length], DUSK, shade);
  const roof = mix(ROOFS[seed % ROOFS.length], DUSK, shade);
  const eaves = -5 - 2 * noise(seed);
  pen.gradient({ x: -3.2, y: eaves, width: 6.4, height: 3 - eaves }, [wall, mix(wall, 0xa04f7a, 0.45)]);
  pen.rect(1.6, eaves, 1.6, 3 - eaves, DUSK, 0.35);
  pen.rect(0.9, eaves - 3.2, 0.9, 2.4, mix(wall, DUSK, 0.35));
  if (seed % 2) {
    pen.polygon(
      [-0.8, eaves - 2.8, 1.8, eaves - 2.8, 3.8, eaves + 0.2, 1.6, eaves + 0.2],
      mix(roof, DUSK, 0.25),
    );
    pen.polygon([-3.2, eaves + 0.2, -0.8, eaves - 2.6, 1.6, eaves + 0.2], wall);
    pen.stroke([-3.6, eaves + 0.3, -0.8, eaves - 2.7, 1.8, eaves + 0.1], 0.55, roof);
    pen.circle(-0.8, eaves - 0.6, 0.4, DUSK, 0.7);
  } else {
    pen.rect(-3.2, eaves, 6.4, 0.6, DUSK, 0.3);
    pen.polygon([-3.8, eaves, -2.4, eaves - 2.2, 2.4, eaves - 2.2, 3.8, eaves], roof);
    steps(-2.8, 2.8, 0.8, (x) => pen.line(x * 0.75, eaves - 2, x * 1.1, eaves - 0.2, 0.2, SUNLIT, 0.3));
  }
  for (let i = 0; i < 4; i++) {
    const window = pen.at(-2.4 + (i % 2) * 2.1, eaves + 1.2 + (i >> 1) * 2.7);
    if (noise(seed * 4 + i) > 0.5) pane(window, 1, 1.5, 0x9a5050, 1, 1);
    else window.block(0, 0, 1.1, 1.5, 0x59305c);
    window.block(-0.25, 1.55, 1.6, 0.25, lighten(wall, 0.5));
  }
}

function bellTower(pen: Pen): void {
  pen.gradient({ x: -2.2, y: -13, width: 4.4, height: 16 }, [0xffd9b0, 0xc98a8f]);
  pen.rect(1, -13, 1.2, 16, DUSK, 0.35);
  form(pen, 'M-2.5 -13 C-2.8 -16 -0.5 -16.4 0 -18 C0.5 -16.4 2.8 -16 2.5 -13', [0x9fd9c4, 0x3f7f8a]);
  pen.line(0, -18, 0, -19.4, 0.25, SUNLIT);
  for (const y of [-13.2, -8.6]) pen.block(-2.6, y, 5.2, 0.5, 0xffe9cc);
  pen.roundRect({ x: -1.3, y: -12.1, width: 1.7, height: 3 }, 0.85, DUSK);
  pen.circle(-0.45, -10.3, 0.5, 0xffcf5e);
  pen.circle(-0.5, -6.4, 1.1, 0xfff6d8);
  trace(pen, 'M-0.5 -7.2 L-0.5 -6.4 L0.1 -6.1', 0.22, DUSK);
}

function cypress(pen: Pen): void {
  form(pen, 'M0 -9 C1.6 -5 2 -1 0.8 1 L-0.8 1 C-2 -1 -1.4 -5 0 -9', [TREES[0]], () =>
    pen.ellipse(-1.3, -4, 1.1, 5, TREES[1]),
  );
}

/** Rows of houses from the hilltop down to the quay, dimmer as they recede. */
function town(scenery: Scenery): void {
  const step = 7.4 / scenery.count(1);
  scatter(scenery.count(9), 5, (along, size, kind, i) => {
    const across = 0.7 + 0.3 * along;
    const pen = scenery.pen(across).at(0, -hill(across) - 6 * hump(across, 0.92, 0.16));
    if (kind > 0.55) cypress(pen.at(0, 1, 0.6 + 0.4 * size));
    else foliage(pen, 3, 2.2, TREES, 0.8, i);
  });
  bellTower(scenery.pen(0.94).at(0, -26, 0.9));
  for (let row = 4; row >= 0; row--) {
    const rise = row * 5.8;
    for (let i = 0, across = 0.99 - (row % 2) * step * 0.5; hill(across) > rise + 2; i++, across -= step) {
      const seed = i * 3 + row * 7;
      const pen = scenery.pen(across).at(noise(seed + 5) - 0.5, -4.6 - rise + noise(seed + 9) * 1.6);
      house(pen, seed, 0.04 + row * 0.06);
      if (seed % 4 === 1)
        foliage(
          pen.at(-3.6, 0.4),
          1.8,
          1.6,
          seed % 8 === 1 ? [0x8e2f6b, 0xd94f8f, 0xff9ec0] : TREES,
          0.5,
          seed,
        );
    }
  }
}

function quay(pen: Pen, length: number): void {
  pen.gradient({ x: 0, y: -2.8, width: length, height: 2.8 }, [0x8a5a7a, DUSK]);
  pen.block(-0.4, -3.1, length + 1, 0.45, 0xe8a590);
  steps(3, length, 4.4, (x) => pen.polygon(arc(x, 0, 1.3, 1.8, 180, 360), 0x261a40));
  steps(1, length, 11, (x) => {
    pen.line(x, -3, x, -7.4, 0.28, DUSK);
    pen.glow(x, -7.7, 3.4, 0xffd27a, 0.9);
    pen.circle(x, -7.7, 0.55, 0xfff6d0);
    steps(0.1, 0.9, 0.1, (share, i) =>
      fill(
        pen.at(x + 11 * share, -7 + sag(share, 1.4)),
        'M-0.45 0 L0.45 0 L0 1',
        [0xff6b5e, 0xfff1e0, 0x6fd0c9][i % 3],
      ),
    );
  });
}

function lighthouse(pen: Pen): void {
  pen.at(0, -25.6).glow(0, 0, 13, 0xffe9a0, 0.8);
  steps(10, 34, 4, (reach) =>
    pen.polygon(
      [0, -25.6, reach, -25.6 - reach * 0.13, reach * 1.03, -25.6, reach, -25.6 + reach * 0.09],
      0xfff0b8,
      0.04,
    ),
  );
  pen.rect(-10, -7.6, 7, 5, 0xd9b0b8);
  pen.polygon([-10.8, -7.4, -9.4, -10, -2, -10, -2, -7.4], 0x9e3548);
  pane(pen.at(-8.4, -6.5), 1.6, 1.6, 0x8a5060);
  form(pen, 'M-4.2 -2 Q-2.8 -12 -2.4 -22 L2.4 -22 Q2.8 -12 4.2 -2', [0xfff1e0], () => {
    for (const y of [-18, -10]) fill(pen.at(0, y), 'M-5 0.6 Q0 0.8 5 -1.4 L5 2.6 Q0 4.8 -5 4.6', 0xe0474c);
    fill(pen, 'M-5 0 L-5 -22 L-0.6 -22 L-1.2 0', 0x59307a, 0.2);
    fill(pen, 'M-5 0 L-5 -22 L-1.6 -22 L-2.8 0', 0x59307a, 0.2);
    fill(pen, 'M3.4 0 L1.8 -22 L5 -22 L5 0', SUNLIT, 0.6);
    pen.fade({ x: -5, y: -22, width: 10, height: 2.5 }, DUSK, 0.5, 0);
  });
  for (const y of [-19.6, -12.4]) pen.roundRect({ x: -0.3, y, width: 1, height: 1.7 }, 0.5, DUSK);
  pen.roundRect({ x: -0.6, y: -5.6, width: 1.8, height: 4 }, 0.9, 0x59305c);
  pane(pen.at(-1.8, -27.6), 3.6, 4, DUSK, 3, 1);
  fill(pen, 'M-3.8 -23.4 L3.8 -23.4 L2.6 -21.8 L-2.6 -21.8', DUSK);
  steps(-3.5, 3.5, 1.4, (x) => pen.line(x, -23.4, x, -24.9, 0.22, DUSK));
  pen.line(-3.5, -24.9, 3.5, -24.9, 0.25, DUSK);
  form(pen, 'M-2.8 -27.6 Q-2.2 -30 0 -30.8 Q2.2 -30 2.8 -27.6', [0xe0575a, 0x9e2a40]);
  pen.line(0, -30.6, 0, -32.2, 0.3, DUSK);
  form(
    pen,
    'M-22 0 L-18 -3.4 L-8 -3.6 L-4 -2.6 L3 -3 L6 -2 L7.4 -2.6 L10 -1 L12.6 0',
    [0x54356b, 0x2b1d45],
    () => {
      for (const x of [-9, -2, 3.4, 7.8])
        fill(pen.at(x, 0), 'M-0.6 -4 L3 -2 L2.4 -0.6 L0.8 -1.8', 0xd9808a, 0.45);
    },
  );
}

function dinghy(pen: Pen, colour: Rgb): void {
  pen.ellipse(0, 1, 7.4, 1, 0x161a4a, 0.5);
  pen.ellipse(-0.2, -2.2, 6, 1, 0x4a2a40);
  for (const x of [-2.4, 1.6]) pen.line(x, -3, x + 0.5, -1.4, 0.7, 0xc98f6b);
  form(pen, 'M-7 -3.2 Q0 0 6 -2.4 L5.4 0.4 Q-1 1.2 -4.6 0.4 Q-6.4 -0.8 -7 -3.2', [
    colour,
    mix(colour, DUSK, 0.6),
  ]);
  trace(pen, 'M-7 -3.2 Q0 0 6 -2.4', 0.45, 0xffe3c2);
  trace(pen, 'M-8.4 0.8 Q0 2.4 7.6 0.7', 0.2, 0xe8b0c9, 0.6);
}

/** Mooring posts, with a gull on the tallest. */
function posts(pen: Pen): void {
  trace(pen, 'M-8 -7 Q-4 -3.4 0 -9 Q3 -2.6 6.4 -5', 0.45, 0xb98a7a);
  for (const [x, tall] of [
    [0, 12],
    [6.4, 7],
  ]) {
    pen.gradient({ x: x - 1.3, y: -tall, width: 2.6, height: tall }, [0x54324f, 0x201a40]);
    pen.rect(x + 0.8, -tall, 0.5, tall, SUNLIT, 0.3);
    pen.ellipse(x, -tall, 1.3, 0.45, 0xc98a80);
    for (const y of [2.2, 2.8]) pen.line(x - 1.3, y - tall, x + 1.3, y + 0.2 - tall, 0.4, 0xc99a80);
  }
  const bird = pen.at(0, -12);
  for (const x of [-0.3, 0.4]) bird.line(x, 0, x, -1.4, 0.22, 0xffa94d);
  fill(bird, 'M2 -4.7 L3.4 -4.2 L2 -4', 0xffb454);
  form(bird, 'M-3.6 -2.6 L0.2 -3.6 C0 -6 2.6 -5.8 2.2 -3.8 C2.6 -1 -1 -0.4 -3.6 -2.6', [0xfff6ee, 0xd9bcd4]);
  fill(bird, 'M-4.2 -2.9 Q-1 -4 0.9 -3 Q-0.4 -1.2 -4.2 -2.9', 0x8f84b0);
  bird.circle(1.5, -4.6, 0.2, DUSK);
}

const BOAT_ROOM = { x: -8, y: -17, width: 16, height: 22 };
const boats = new LayerCache(2);

function sailingBoat(pen: Pen): void {
  for (const [y, half] of [
    [1.8, 4.6],
    [2.9, 3.4],
    [4, 2],
  ])
    pen.ellipse(-1, y, half, 0.22, 0xffe3c2, 0.4);
  fill(pen, 'M-0.2 -14 L-0.2 -2.6 L-6.4 -2.8 Q-5 -9.6 -0.2 -14', 0xfff6e6);
  fill(pen, 'M-0.2 -14 L-0.2 -2.6 L-2 -2.7 Q-2.2 -9 -0.2 -14', 0xf0cfc9);
  fill(pen, 'M0.6 -12.4 Q5 -8 6 -2.4 Q3 -3.4 0.8 -2.8 Q1.8 -7 0.6 -12.4', 0xffa58e);
  pen.line(0, -1, 0, -15.4, 0.3, DUSK);
  fill(pen, 'M0 -15.4 L-2.2 -14.8 L0 -14.3', 0xff5a57);
  fill(pen, 'M-6.4 -1.6 Q1 -1 7.2 -2.2 Q6 0.4 4.4 0.8 L-5.4 0.8', DUSK);
  trace(pen, 'M-6.2 -1 Q1 -0.4 6.6 -1.5', 0.3, SUNLIT);
}

function gull(pen: Pen, lift: number): void {
  for (const side of [-1, 1])
    fill(pen.at(0, 0, 1, side), `M0 0.7 Q1.2 -0.8 3.2 ${-0.6 - lift} Q1 ${-1.8 - lift / 2} 0 0`, 0xfff1e0);
}

export const FINE_HARBOUR: SceneryPainter = {
  paint(scenery) {
    scenery.sky([0x1f1f58, 0x3a2f7a, 0x6a3f8f, 0xb85590, 0xf5837a, 0xffc27d]);
    starfield(scenery, 0.34);
    const sun = scenery.pen(SUN).at(0, -6);
    halo(sun, 9.5, 36, 0xffd08a, 0.11);
    form(sun, arc(0, 0, 9.5, 9.5), [0xfffbe0, 0xfff0b8, 0xffc77a]);
    cloudBank(scenery.penAt(0.04, 0.22), 36, 0x5c3c8c, 0xc4669c, 1);
    cloudBank(scenery.penAt(0.96, 0.17), 32, 0x4f3685, 0xa85a99, 2);
    cloudBank(scenery.pen(0.66).at(0, -21), 34, 0x9e4f92, 0xffa58f, 3);
    cloudBank(scenery.pen(0.13).at(0, -15), 22, 0xd9698c, 0xffd0a0, 6);
    cloudBank(scenery.pen(0.4).at(0, -12), 28, 0xdb6f8c, 0xffe0a8, 4);
    ridge(
      scenery,
      (x) => (11 * hump(x, 0.6, 0.13) + 3 * hump(x, 0.16, 0.06)) * (1 + 0.14 * rough(x * 60)),
      [0xd9758f, 0xf5a088],
    );
    ridge(
      scenery,
      (x) => (5 * hump(x, 0.46, 0.06) + 14 * hump(x, 0.76, 0.13)) * (1 + 0.1 * rough(x * 80)),
      [0x99528f, 0xcf7590],
    );
    scatter(4, 2, (across, rise, lift) =>
      gull(scenery.pen(0.44 + across * 0.14).at(0, -14 - rise * 5, 0.35), lift),
    );
    mist(scenery, 4, 0xffc9a0, 0.3);
    ridge(scenery, (x) => hill(x) + 7 * hump(x, 0.92, 0.16), [0x463870, 0x33295c]);
    town(scenery);
    quay(scenery.pen(0.66), scenery.count(1) * 0.34);
    lighthouse(scenery.pen(LIGHTHOUSE));
    rippledWater(scenery, 0x6a4f9e, 0x1f2a66, 0xf0a8c0);
    lightPath(scenery, SUN, 16, 0xffe2a0);
    dinghy(below(scenery, 0.9, 0.5), 0x4fb0b0);
    if (scenery.count(1) > 125) dinghy(below(scenery, 0.76, 0.26).at(0, 0, 0.7, -1), 0xf07a62);
    posts(scenery.penAt(0.04, 1));
  },
  animate(scenery, seconds) {
    glint(scenery, SUN, 14, seconds);
    if (seconds % 12 >= 10) sparkle(scenery.pen(LIGHTHOUSE).at(0, -25.8), 3.4, 0xfffbe8);
    const keel = scenery.pen(drift(steppedTime(seconds, 12, 0.5), 1500, 0.6)).at(0, 2, 0.85);
    boats.get(keel, 'boat', BOAT_ROOM, sailingBoat).draw(keel);
    const flown = steppedTime(seconds, 2, 1);
    gull(scenery.pen(drift(flown, 300, 0.3)).at(0, -22, 0.9), Math.sin(flown * 1.3));
  },
};
