import { noise } from '../../../core/random.js';
import { mix, WHITE, type Rgb } from '../../../graphics/colour.js';
import { arc, curve, turned } from '../../../graphics/curves.js';
import type { Point } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import { hump, type SceneryPainter, type Scenery } from '../scenery.js';
import { fill, foliage, form, leaf, scatter, steppedTime, steps, trace } from './brushes.js';
import { below, ridge, rough } from './landscape.js';

export const MILL = 0.89;
const BARK = 0x6b4032;
export const FLOWERS = [0xffffff, 0xffe066, 0xff8fa8, 0xffffff, 0xff6b5e];
const BLOSSOM = [0xc95c90, 0xee86b0, 0xffb3cd, 0xffe3ec];
const GREENS = [0x2f7d56, 0x4f9e58, 0x8ac964];

/** Billows from the back and top to the front, as x, y and radius. */
const BILLOWS = [
  [-2, -14, 6],
  [5, -11, 5],
  [-9, -9, 5.4],
  [11, -6, 5],
  [1, -6, 6],
  [-15, -4, 4.6],
  [17, -2, 4],
  [-7, -1, 5.4],
  [-21, 0, 3.6],
  [8, 1, 5],
];

function cumulus(pen: Pen): void {
  for (const [x, y, radius] of BILLOWS) {
    [0xc4dcf7, 0xe3effc, WHITE].forEach((tone, level) => {
      const billow = pen.at(x - level * 0.6, y - level * 0.55, radius - level * 0.7);
      billow.circle(0, 0, 0.85, tone);
      for (const [across, down] of arc(0, 0, 0.72, 0.66, x * 20, x * 20 + 360, 52))
        billow.circle(across, down, 0.4, tone);
    });
  }
}

function balloon(pen: Pen): void {
  for (const x of [-1, 1]) pen.line(x * 1.1, 4.6, x * 0.6, 6.6, 0.15, BARK);
  pen.roundRect({ x: -0.8, y: 6.4, width: 1.6, height: 1.2 }, 0.3, 0x9a6238);
  form(pen, 'M-1.1 4.8 C-7.4 -1 -3.4 -4.6 0 -4.6 C3.4 -4.6 7.4 -1 1.1 4.8', [0xff6b5e], () => {
    pen.ellipse(0, -0.4, 3, 5.4, 0xfff3dc);
    pen.ellipse(0, -0.4, 1.2, 5.6, 0xffb53d);
    fill(pen, 'M1.6 -5 Q5 0 -1 5 L6 5 L6 -5', 0x59307a, 0.2);
  });
}

function mountains(scenery: Scenery): void {
  const peaks = (x: number): number =>
    5 +
    (12 * hump(x, 0.66, 0.1) + 8 * hump(x, 0.2, 0.12) + 6 * hump(x, 0.48, 0.07)) * (1 + 0.16 * rough(x * 55));
  const width = scenery.count(1);
  const snowLine = Array.from({ length: 121 }, (_, i): Point => [
    (i / 120) * width,
    -14 + 1.4 * rough(i * 1.3),
  ]);
  ridge(scenery, peaks, [0x5a72b8, 0x9cc4e0], 4, () =>
    fill(scenery.pen(0), [[0, -30], ...snowLine, [width, -30]], 0xf0f7ff),
  );
  ridge(
    scenery,
    (x) => 2 + 5 * hump(x, 0.56, 0.13) + 7 * hump(x, 0.16, 0.15) + 0.3 * rough(x * 200),
    [0x5fa8a8, 0x8fcfb8],
    4,
  );
}

/** Strips of crops that run over a hill. */
function fields(scenery: Scenery): void {
  [0xe8dc6b, 0x8fcb5f, 0xcfe680, 0xf2d45f, 0x9ed468].forEach((colour, i) => {
    const pen = scenery.pen(0.14 + i * 0.17);
    fill(pen, 'M0 -10 Q2 0 -9 10 L10 10 Q15 0 11 -10', colour, 0.8);
    steps(1.5, 10, 1.7, (x) =>
      trace(pen, `M${x} -10 Q${x * 1.2 + 2} 0 ${x * 1.7 - 9} 10`, 0.25, 0x5f9a45, 0.35),
    );
  });
}

function blossomTree(pen: Pen): void {
  pen.ellipse(5, 1, 14, 2.2, 0x1f6b46, 0.35);
  scatter(40, 8, (x, y) => pen.ellipse(x * 28 - 10, y * 5 - 1, 0.4, 0.2, BLOSSOM[2]));
  const crowns = [
    [-5, -27, 7],
    [6, -27, 6.5],
    [-10, -19, 6],
    [12, -20, 6],
    [1, -22, 6.5],
    [16.5, -16, 3.2],
  ];
  for (const [x, y, size] of crowns)
    foliage(pen.at(x + 0.6, y + 1.2), size, size * 0.72, [0xad4c85, BLOSSOM[0]], 1, x + 20);
  form(
    pen,
    'M-3.6 1 C-0.4 -2 -2.4 -8 -1.4 -15 L1.2 -15 C1 -8 1.2 -2 4 1 Q0 1.8 -3.6 1',
    [0x4a2c30, BARK],
    () => trace(pen, 'M-2.4 1 C0.2 -3 -1.8 -8 -1 -14', 0.7, 0xa8704d),
  );
  for (const bough of [
    'M-0.6 -11 Q-3 -15 -9 -17',
    'M0.2 -10 Q4 -15.6 14 -15.4',
    'M0 -14 Q1 -19 5 -23',
    'M-0.6 -14 L-4 -23',
  ])
    trace(pen, bough, 1, 0x4a2c30);
  for (const x of [7, 10.4]) pen.line(x, -14.8, x, -3.4, 0.2, 0xf5e6c4);
  pen.line(6.4, -3.3, 11, -3.3, 0.6, 0xa8683f);
  for (const [x, y, size] of crowns)
    foliage(pen.at(x, y - 0.8), size * 0.95, size * 0.6, BLOSSOM.slice(1), 0.75, x + 40);
}

function mill(pen: Pen): void {
  pen.ellipse(3, 2, 9, 1.2, 0x3f8a45, 0.4);
  form(pen, 'M-6 2 Q-4.2 -7 -3.6 -16 L3.6 -16 Q4.2 -7 6 2 Q0 3 -6 2', [0xfff3dc], () => {
    pen.rect(-7, -1.4, 14, 5, 0xc9b099);
    scatter(26, 2, (x, y) =>
      pen.roundRect({ x: x * 11 - 6, y: 1.6 - 14 * y ** 2, width: 1.3, height: 0.55 }, 0.2, 0xa88a75, 0.4),
    );
    fill(pen, 'M1 -16 L2 3 L7 3 L7 -16', 0x6b5a8a, 0.18);
    fill(pen, 'M2.5 -16 L4.2 3 L7 3 L7 -16', 0x6b5a8a, 0.18);
    pen.fade({ x: -5, y: -16, width: 10, height: 2.4 }, 0x4a3050, 0.45, 0);
  });
  form(pen, 'M-4.8 -15.8 C-4.4 -20 -1.6 -21.4 0 -22.6 C1.6 -21.4 4.4 -20 4.8 -15.8', [0xe8624f, 0xa8353a]);
  pen.roundRect({ x: -2, y: -2.6, width: 2.8, height: 5 }, 1.2, BARK);
  pen.roundRect({ x: -1.1, y: -10.6, width: 1.6, height: 2.3 }, 0.7, 0x3f5f99);
  pen.block(-6, -4.4, 12, 0.5, BARK);
  pen.block(-6, -6, 12, 0.25, BARK);
  steps(-5.9, 5.9, 1.47, (x) => pen.line(x, -6, x, -4.4, 0.22, BARK));
  for (const x of [-6, 6.4]) foliage(pen.at(x, 1.2), 2.4, 1.6, GREENS, 0.6, x + 9);
}

function sails(hub: Pen, angle: number): void {
  for (let i = 0; i < 4; i++) {
    const part = (path: string): Point[] => turned(curve(path), angle + (i * Math.PI) / 2);
    hub.polygon(part('M3 0 L14 0 L14 3.6 L3 2.6'), 0xfff0cc);
    steps(3, 14, 2.75, (along) =>
      hub.stroke(part(`M${along} 0 L${along} ${2.35 + along / 11}`), 0.28, 0xb98555),
    );
    hub.stroke(part('M0 0 L14.4 0'), 0.6, BARK);
  }
  hub.circle(0, 0, 1.1, 0x4a2c30);
}

function sheep(pen: Pen, isGrazing: boolean): void {
  pen.ellipse(0.6, 2, 4.4, 0.7, 0x1f6b46, 0.35);
  for (const x of [-2.2, -1.2, 1.2, 2.1]) pen.line(x, 0, x, 1.8, 0.5, 0x3d3340);
  foliage(pen.at(0, -1.6), 3.1, 1.8, [0xc9cfe0, 0xf0eef0, WHITE], 0.85, 3);
  const head = pen.at(3.6, isGrazing ? 0.4 : -2.8);
  head.polygon(turned(arc(0, 0, 1.35, 0.9), isGrazing ? 1.1 : 0.5), 0x3d3340);
  leaf(head.at(-0.4, -0.5), 1.6, 2.9, 0x3d3340);
  head.circle(-0.4, -1, 0.7, WHITE);
  head.circle(0.3, -0.15, 0.17, WHITE);
}

function fence(scenery: Scenery, rise: (across: number) => number): void {
  const step = 4.4 / scenery.count(1);
  steps(0.17, 0.44, step, (across) => {
    const pen = scenery.pen(across).at(0, 1 - rise(across));
    const drop = rise(across) - rise(across + step);
    for (const y of [-2.5, -1.2]) pen.line(0, y, 4.4, y + drop, 0.35, 0xe8dcc4);
    pen.line(0, 0, 0, -3.3, 0.55, 0xfff8e8);
  });
}

function flower(pen: Pen, colour: Rgb, lean: number): void {
  trace(pen, `M0 0 Q0 -2 ${lean} -4`, 0.25, 0x7cc45f);
  leaf(pen.at(0, -0.6), 2, lean > 0 ? -2.4 : -0.7, 0x5fb455);
  for (const [x, y] of arc(lean, -4, 0.75, 0.6, 0, 300, 60)) pen.circle(x, y, 0.5, colour);
  pen.circle(lean, -4, 0.42, colour === 0xff6b5e ? 0x4a2c30 : 0xf5a623);
}

/** Far flowers are dots. Near ones crowd the corners, and leave plain grass behind the companion. */
function flowers(scenery: Scenery): void {
  scatter(scenery.count(1), 4, (across, depth, _, i) =>
    below(scenery, across, 0.22 + 0.3 * depth).ellipse(0, 0, 0.3, 0.22, FLOWERS[i % 5], 0.9),
  );
  scatter(scenery.count(1.1), 6, (along, depth, lean, i) => {
    const aside = 0.5 * along ** 2.4;
    const pen = below(scenery, i % 2 ? aside : 1 - aside, 1.06 - depth * 0.4 * (1 - along)).at(
      0,
      0,
      1.25 - depth * 0.55,
    );
    const green = mix(0x1a5c42, 0x6bbf5a, noise(i));
    if (i % 3 === 0) flower(pen, FLOWERS[i % 5], lean * 2 - 1);
    else
      for (const tip of [-1.8, 0.4, 2])
        fill(pen, `M-0.4 0 Q0 -2.6 ${tip} ${Math.abs(tip) - 4 - lean * 2} Q0.4 -2 0.4 0`, green);
  });
}

export const FINE_MEADOW: SceneryPainter = {
  paint(scenery) {
    const depth = (scenery.height - scenery.horizon) / scenery.unit;
    const bank = (x: number): number => -7 + 10 * hump(x, 0.05, 0.3);
    const far = (x: number): number => 1 + 2 * Math.sin(x * 9) + 6 * hump(x, MILL + 0.04, 0.2);
    scenery.sky([0x1c56b8, 0x2569cc, 0x3585de, 0x62b0ee, 0xcdeef7]);
    for (const [across, down] of [
      [0.02, 0.14],
      [0.08, 0.17],
      [0.97, 0.1],
      [0.92, 0.125],
    ])
      scenery.penAt(across, down).ellipse(0, 0, 13, 0.7, WHITE, 0.2);
    cumulus(scenery.pen(0.33).at(0, -6, 0.9));
    cumulus(scenery.pen(0.8).at(0, -7, 0.7, -1));
    balloon(scenery.pen(0.58).at(0, -20, 0.6));
    mountains(scenery);
    ridge(scenery, far, [0xc4e673, 0x93cf5c], 10, () => fields(scenery));
    scatter(scenery.count(9), 9, (across, size, _, i) =>
      foliage(
        scenery.pen(across).at(0, -far(across) - 0.3),
        1 + size,
        1 + size * 0.5,
        [0x3f8f6b, 0x62ad6b],
        0.5,
        i,
      ),
    );
    ridge(scenery, (x) => -5 + 9 * hump(x, MILL + 0.04, 0.2), [0xa8dc62, 0x6bb850], 12);
    fill(scenery.pen(MILL), 'M-2 -2 C-10 2 4 3 -14 10 L-6 10 C9 3 -6 2 0.8 -2', 0xf0dca0);
    mill(scenery.pen(MILL).at(0, -4));
    ridge(scenery, bank, [0x93d65c, 0x4fa84c], 20);
    fence(scenery, bank);
    ridge(scenery, (x) => -15 + 3 * Math.sin(x * 7 + 2.5), [0x4fa850, 0x2f8249], depth);
    ridge(scenery, (x) => -23 + 2 * Math.sin(x * 8), [0x2f8249, 0x24704a], depth);
    blossomTree(scenery.pen(0.08).at(0, 3));
    sheep(scenery.pen(0.75).at(0, 5, 0.85), true);
    sheep(scenery.pen(0.94).at(0, 8, 0.95, -1), false);
    sheep(scenery.pen(0.94).at(-7.5, 9.5, 0.55), false);
    flowers(scenery);
    scatter(9, 3, (along, rise, turn) =>
      leaf(scenery.pen(0.18 + along * 0.3).at(0, along * 16 - 20 + rise * 9), 1.3, turn * 6, BLOSSOM[2]),
    );
  },
  animate(scenery, seconds) {
    sails(scenery.pen(MILL).at(0, -21.5, 0.85), 0.6 + steppedTime(seconds, 8, 0.5) * 0.02);
    const flown = steppedTime(seconds, 2, 1);
    const butterfly = scenery.pen(0.3).at(7 * Math.sin(flown * 0.09), -8 + 2 * Math.sin(flown * 0.4));
    for (const side of [-1, 1]) leaf(butterfly, 2, -Math.PI / 2 + side * (flown % 4 ? 1 : 0.5), 0xffd23d);
  },
};
