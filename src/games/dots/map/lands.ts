import { noise } from '../../../core/random.js';
import { darken, lighten, mix, type Rgb } from '../../../graphics/colour.js';
import { turned } from '../../../graphics/curves.js';
import { mirrored } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import { DOT_COLOURS, FLAME, FROST, GOLD, INK } from '../view/palette.js';

/** A land is painted 100 high and `width` wide. The horizon is this far down, and the road lies below it. */
export const HORIZON = 46;

interface LandArt {
  sky: readonly Rgb[];
  ground: Rgb;
  /** Paints the scenery beyond the horizon. */
  paintFar(pen: Pen, width: number): void;
  /** One of the small things that stand along the horizon and the front, about 10 high. */
  paintProp(pen: Pen, index: number): void;
  /** The prop in plain characters. */
  art: readonly string[];
}

function scatter(count: number, seed: number, paint: (x: number, y: number, index: number) => void): void {
  for (let index = 0; index < count; index++)
    paint((index + 0.2 + 0.6 * noise(seed + index)) / count, noise(seed + 99 + index), index);
}

function paintStars(pen: Pen, width: number, count: number): void {
  scatter(pen.isBlocks ? count / 5 : count, 7, (x, y, index) =>
    pen.spot(x * width, y * 36, 0.7, 0.7, INK, 0.25 + 0.5 * noise(index)),
  );
}

function paintOrb(pen: Pen, x: number, y: number, radius: number, colour: Rgb): void {
  if (!pen.isBlocks) pen.glow(x, y, radius * 3.5, colour, 0.3);
  pen.circle(x, y, radius, colour);
}

function paintHills(pen: Pen, width: number, top: number, swell: number, length: number, colour: Rgb): void {
  const heightAt = (x: number): number =>
    top + swell * (Math.sin(x / length + top) + 0.4 * Math.sin((x * 2.3) / length));
  pen.skyline({ x: 0, y: 0, width, height: 100 }, heightAt, colour);
}

/** A mountain 1 high, whose tip is at the origin. */
function paintPeak(pen: Pen, rock: Rgb, cap: Rgb): void {
  pen.polygon([0, 0, 1.1, 1.2, -1.1, 1.2], rock);
  pen.polygon([0, 0, 0.3, 0.33, 0.15, 0.27, 0.05, 0.4, -0.1, 0.27, -0.32, 0.35], cap);
  pen.polygon([0, 0, 1.1, 1.2, 0.25, 1.2], 0x120c34, 0.22);
}

function paintVolcano(pen: Pen): void {
  if (!pen.isBlocks) pen.glow(0, 0, 0.9, FLAME, 0.55);
  pen.polygon(mirrored([0.17, 0], [0.45, 0.55], [1.3, 1.2]), 0x3b1a30);
  pen.polygon(
    [-0.17, 0, 0.17, 0, 0.23, 0.16, 0.12, 0.12, 0.1, 0.5, 0, 0.2, -0.1, 0.32, -0.13, 0.12, -0.22, 0.14],
    FLAME,
  );
  scatter(7, 3, (x, y) => pen.spot(x * 0.7 - 0.35, -0.08 - y * 0.3, 0.04, 0.04, GOLD));
}

function paintFirework(pen: Pen, colour: Rgb): void {
  for (let ray = 0; ray < 12; ray++) {
    const [from, to, tip] = turned(
      [
        [0, 0.35],
        [0, 0.75],
        [0, 1],
      ],
      (ray * Math.PI) / 6,
    );
    if (!pen.isBlocks) pen.line(...from, ...to, 0.06, colour, 0.8);
    pen.spot(tip[0] - 0.07, tip[1] - 0.07, 0.14, 0.14, lighten(colour, 0.3));
  }
}

function paintWheel(pen: Pen): void {
  const frame = 0x9a7fd0;
  pen.stroke([-0.5, 1.5, 0, 0, 0.5, 1.5], 0.07, frame);
  pen.ring(0, 0, 1, 0.06, frame);
  for (let car = 0; car < 10; car++) {
    const [end] = turned([[0, 1]], (car * Math.PI) / 5);
    pen.line(0, 0, ...end, 0.025, frame);
    pen.circle(...end, 0.14, DOT_COLOURS[car % DOT_COLOURS.length]);
  }
}

function paintLighthouse(pen: Pen): void {
  pen.polygon([0, -22, 45, -30, 45, -16], GOLD, 0.14);
  pen.ellipse(0, 2, 13, 4, 0x243a66);
  pen.polygon(mirrored([2.4, -20], [4, 0]), INK);
  for (const top of [-16, -8])
    pen.polygon(mirrored([4 + top * 0.08, top], [4.3 + top * 0.08, top + 4]), DOT_COLOURS[0]);
  pen.rect(-2, -24, 4, 4, GOLD);
  pen.polygon(mirrored([0, -27.5], [3.4, -24]), DOT_COLOURS[0]);
}

// prettier-ignore
const LAND_ART: readonly LandArt[] = [
  {
    sky: [0x1d2456, 0x2f6f8f, 0xf2c98a],
    ground: 0x1c5a4c,
    paintFar(pen, width) {
      paintOrb(pen, width * 0.72, 29, 9, 0xffe9a8);
      paintHills(pen, width, 35, 4, 19, 0x4b9686);
      paintHills(pen, width, 41, 3, 14, 0x2f7c68);
    },
    paintProp(pen, index) {
      const leaves = [0x3ddc97, 0x2fb583, 0xffa3b5][index % 3];
      pen.rect(-0.6, -4, 1.2, 4, 0x5a3d3a);
      pen.circle(0, -6.5, 3.8, darken(leaves, 0.25));
      pen.circle(-0.6, -7, 3, darken(leaves, 0.08));
    },
    art: [' .-. ', '(   )', " '|' "],
  },
  {
    sky: [0x161c4d, 0x4a4590, 0xf29a8a],
    ground: 0x173f7a,
    paintFar(pen, width) {
      paintStars(pen, width, 20);
      paintOrb(pen, width * 0.66, 38, 11, 0xffc9a0);
      paintHills(pen, width, 41, 0.5, 2.5, 0x2f63a8);
      paintLighthouse(pen.at(width * 0.14, 40));
    },
    paintProp(pen, index) {
      pen.polygon([0.3, -10, 0.3, -2.4, 5, -2.4], INK);
      pen.polygon([-0.5, -8, -0.5, -2.4, -3.8, -2.4], DOT_COLOURS[index % 3]);
      pen.polygon(mirrored([5, -1.8], [3.4, 0.4]), 0xb5654a);
    },
    art: ['  |\\ ', '  |_\\', '\\___/'],
  },
  {
    sky: [0x101a45, 0x24508a, 0x6fc2cf],
    ground: 0x33578c,
    paintFar(pen, width) {
      paintStars(pen, width, 40);
      scatter(7, 21, (x, y) => paintPeak(pen.at(x * width, 12 + y * 16, 32), 0x5b82bd, INK));
    },
    paintProp(pen) {
      for (const [top, half] of [[-6, 4], [-9, 3.2], [-11.5, 2.3]]) {
        pen.polygon(mirrored([0, top], [half, top + half * 1.5]), 0x1d5a6b);
        pen.polygon(mirrored([0, top], [half / 2, top + half * 0.75]), FROST);
      }
    },
    art: ['  ^  ', ' /^\\ ', '/_|_\\'],
  },
  {
    sky: [0x1f1030, 0x6b2140, 0xe8703a],
    ground: 0x42202f,
    paintFar(pen, width) {
      paintHills(pen, width, 38, 3, 9, 0x7a2c3c);
      for (const [x, top, size] of [[0.2, 22, 24], [0.72, 15, 32]]) paintVolcano(pen.at(width * x, top, size));
    },
    paintProp(pen) {
      pen.polygon([-5, 0, -3, -5, -1, -3.5, 1.5, -8, 5, 0], 0x28121f);
      pen.stroke([1.3, -5.5, 0.3, -3, 1.5, -2, 0.8, -0.4], 0.6, FLAME);
    },
    art: ['  )  ', ' ( ) ', '/^^^\\'],
  },
  {
    sky: [0x120d33, 0x35206b, 0x8a3f8f],
    ground: 0x34225e,
    paintFar(pen, width) {
      scatter(6, 40, (x, y, index) => paintFirework(pen.at(width * (0.3 + 0.7 * x), 16 + y * 12, 6 + 4 * noise(index)), DOT_COLOURS[index % 5]));
      paintHills(pen, width, 42, 2, 16, 0x4b2c7a);
      paintWheel(pen.at(width * 0.15, 26, 15));
    },
    paintProp(pen, index) {
      const colour = DOT_COLOURS[index % DOT_COLOURS.length];
      pen.rect(-4.5, -4, 9, 4, 0xe6d9f5);
      pen.polygon(mirrored([0, -3.6], [1.5, 0]), 0x241646);
      pen.polygon(mirrored([0, -10], [2, -6.5], [5.6, -3.8]), colour);
      pen.polygon(mirrored([0, -10], [1.4, -3.8]), INK);
    },
    art: ['  A  ', ' /|\\ ', '|_n_|'],
  },
  {
    sky: [0x090720, 0x1a1450, 0x3d2f85],
    ground: 0x262257,
    paintFar(pen, width) {
      paintStars(pen, width, 90);
      const planet = pen.at(width * 0.76, 24, 10);
      paintOrb(planet, 0, 0, 1, 0xc79bf2);
      planet.line(-1.8, 0.5, 1.8, -0.5, 0.16, 0xffe2a8);
      scatter(3, 11, (x, y) => {
        const comet = pen.at(width * (0.05 + 0.55 * x), 20 + y * 14);
        comet.polygon([0, -1.1, 20, -11, 0.8, 1], FROST, 0.35);
        paintOrb(comet, 0, 0, 1.4, INK);
      });
    },
    paintProp(pen, index) {
      const colour = DOT_COLOURS[2 + (index % 3)];
      pen.polygon([-1, 0, -4.5, -3.5, -4, -6, -1.8, -4.8], mix(colour, 0x262257, 0.5));
      pen.polygon(mirrored([0, -10], [2.2, -7], [1.3, 0]), darken(colour, 0.2));
      pen.polygon([0, -10, 2.2, -7, 1.3, 0, 0, 0], lighten(colour, 0.2));
    },
    art: ['  .  ', '- * -', "  '  "],
  },
];

/** The light in which the six lands come round again. */
const LIGHTS: readonly Rgb[] = [0xff8a4c, 0x2fd0c0, 0xd04cc8, 0x3a50ff, 0xe8d060];

const lapOf = (land: number): number => Math.floor(land / LAND_ART.length);

export function artOf(land: number): LandArt {
  const art = LAND_ART[land % LAND_ART.length];
  if (lapOf(land) === 0) return art;
  const light = LIGHTS[land % LIGHTS.length];
  return {
    ...art,
    sky: art.sky.map((colour, down) => mix(colour, light, 0.12 + 0.2 * down)),
    ground: mix(art.ground, darken(light, 0.6), 0.4),
  };
}

/** Every other time round, a land is seen from its other side. */
export function paintLand(whole: Pen, width: number, index: number): void {
  const land = artOf(index);
  const pen = lapOf(index) % 2 === 1 ? whole.at(width, 0, 1, -1) : whole;
  pen.gradient({ x: 0, y: 0, width, height: HORIZON + 4 }, land.sky);
  land.paintFar(pen, width);
  paintHills(pen, width, HORIZON + 1, 1.2, 17, land.ground);
  scatter(Math.round(width / 26), 60, (x, y, index) =>
    land.paintProp(pen.at(x * width, HORIZON + 3 + y * 2, 0.9), index),
  );
  paintHills(pen, width, 72, 2.5, 23, darken(land.ground, 0.12));
  paintHills(pen, width, 94, 2, 15, darken(land.ground, 0.3));
  for (const x of [0.04, 0.96]) land.paintProp(pen.at(x * width, 99, 1.3), x > 0.5 ? 1 : 0);
}
