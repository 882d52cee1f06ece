import { darken, lighten, mix } from '../../../graphics/colour.js';
import { curve } from '../../../graphics/curves.js';
import type { Pen } from '../../../graphics/pen.js';
import { fill, sag, sparkle, steps, trace } from '../fine/brushes.js';
import { BRASS, SHADOW, WOOD } from '../fine/furniture.js';
import { paintSprite, suitsSprites } from './sprites.js';
import { BLUE, CREAM, detail, isCoarse, LIGHT, MUSTARD, PINK, RED, TEAL, thing } from './thing.js';

// What runs along a whole wall. The origin is the wall's left end: on the floor, or on the ceiling for what hangs.

const DADO = 20;

export function plainWall(pen: Pen, width: number, height: number): void {
  pen.gradient({ x: 0, y: -height, width, height }, [0x35202f, 0x4d2a36, 0x6b3d3d, 0x7f4a42]);
  steps(0, width, 8, (x) => {
    pen.block(x, -height, 4, height, 0xffc49a, 0.03);
    detail(pen, () =>
      steps(DADO + 4, height, 7, (y) =>
        fill(pen.at(x + 6, -y), 'M0 -0.8 L0.5 0 L0 0.8 L-0.5 0', 0xffc49a, 0.09),
      ),
    );
  });
}

export function wallpaper(pen: Pen, width: number, height: number): void {
  pen.gradient({ x: 0, y: -height, width, height }, [0x1c2147, 0x28366b, 0x3a4f85]);
  steps(2, width - 1, 5, (x, i) =>
    steps(3 + (i % 2) * 4, height - 1, 8, (y) =>
      isCoarse(pen)
        ? pen.block(x, -y, 1, 1, LIGHT, 0.07)
        : sparkle(pen.at(x, -y), i % 2 ? 0.7 : 1.1, LIGHT, 0.5),
    ),
  );
}

export function bricks(pen: Pen, width: number): void {
  pen.block(0, -DADO, width, DADO, isCoarse(pen) ? 0x5e352f : 0x4a2c2c);
  if (isCoarse(pen))
    steps(2 - DADO, -2, 4, (y, row) =>
      steps((row % 2) * 7, width, 14, (x) => pen.block(x, y, 6, 2, 0x74423a)),
    );
  detail(pen, () =>
    steps(-DADO, -1, 2.5, (y, row) =>
      steps((row % 2) * -2.75, width, 5.5, (x, i) =>
        pen.roundRect(
          { x, y: y + 0.15, width: 5.2, height: 2.2 },
          0.35,
          0xb97358,
          0.36 + 0.06 * ((i * 7 + row * 3) % 4),
        ),
      ),
    ),
  );
  pen.block(0, -DADO - 1, width, 1, darken(WOOD, 0.1));
}

export function panelling(pen: Pen, width: number): void {
  const green = 0x2f6358;
  pen.block(0, -DADO, width, DADO, green);
  steps(1, width - 6, 10, (x) => {
    pen.block(x, 3 - DADO, 8, DADO - 7, darken(green, 0.2));
    detail(pen, () => pen.rect(x + 0.6, 3.6 - DADO, 6.8, DADO - 8.2, lighten(green, 0.05)));
  });
  pen.block(0, -DADO - 1, width, 1.2, mix(green, CREAM, 0.45));
}

export function floorboards(pen: Pen, width: number, depth: number): void {
  pen.gradient({ x: 0, y: 0, width, height: depth }, [0x7a4630, 0xa8683f]);
  detail(pen, () => {
    steps(0, depth, 2.4, (y, row) => {
      pen.block(0, y, width, 0.2, SHADOW, 0.3);
      steps((row * 7) % 19, width, 19, (x) => pen.block(x, y, 0.2, 2.4, SHADOW, 0.25));
    });
    pen.fade({ x: 0, y: 0, width, height: 3 }, SHADOW, 0.4, 0);
  });
}

/** Hangs loops of string, and calls `paint` at `count` places on each. */
function strung(
  pen: Pen,
  width: number,
  depth: number,
  count: number,
  paint: (pen: Pen, i: number) => void,
): void {
  const loops = Math.max(1, Math.round(width / 40));
  const span = width / loops;
  for (let loop = 0; loop < loops; loop++) {
    const start = pen.at(loop * span, 0);
    detail(pen, () => trace(start, curve(`M0 0 Q${span / 2} ${2 * depth} ${span} 0`), 0.22, CREAM, 0.45));
    steps(0.5 / count, 1, 1 / count, (share, i) =>
      paint(start.at(span * share, sag(share, depth)), loop * count + i),
    );
  }
}

export function fairyLights(pen: Pen, width: number): void {
  if (suitsSprites(pen))
    return steps(2, width - 2, 8, (x, i) => pen.block(x, 0, 2, 2, i % 2 ? 0xffb0a0 : 0xffe9a8));
  strung(pen, width, 1.2, 5, (bulb, i) => {
    const colour = i % 2 ? 0xffb0a0 : 0xffe9a8;
    bulb.glow(0, 1, 4.5, colour, 0.5);
    bulb.spot(-0.65, 0.1, 1.3, 1.6, lighten(colour, 0.4));
  });
}

export function bunting(pen: Pen, width: number): void {
  if (suitsSprites(pen)) {
    const span = 8 * Math.max(1, 1 / pen.scale);
    return steps(3, width - 3, span, (x, i) =>
      paintSprite(pen.at(x, 4.6), 'FFF .F.'.replaceAll('F', 'rctmpb'[i % 6])),
    );
  }
  strung(pen, width, 3.4, 8, (flag, i) =>
    fill(flag, 'M-1.9 0 L1.9 0 L0 4', [RED, CREAM, TEAL, MUSTARD, PINK, BLUE][i % 6]),
  );
}

function lantern(pen: Pen, colour: number): void {
  pen.glow(0, -3.4, 10, colour, 0.55);
  pen.line(0, -7, 0, -16, 0.2, CREAM, 0.45);
  pen.ellipse(0, -3.6, 3.2, 3, colour);
  pen.ellipse(0, -3.6, 1.7, 2.6, lighten(colour, 0.5));
  detail(pen, () => [-7, -0.9].forEach((y) => pen.rect(-1.2, y, 2.4, 0.7, BRASS)));
}

/** Samples of the above, for the album. */
export const DECOR = {
  bunting: thing(36, 8, (pen) => bunting(pen.at(-18, -8), 36)),
  panelling: thing(30, DADO + 1, (pen) => panelling(pen.at(-15, 0), 30)),
  wallpaper: thing(30, 22, (pen) => wallpaper(pen.at(-15, 0), 30, 22)),
  'paper-lanterns': thing(14, 11, (pen) => {
    lantern(pen.at(-3.4, -3.6), 0xff8a6b);
    lantern(pen.at(3.4, 0), 0xffc45e);
  }),
};
