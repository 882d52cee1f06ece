import { darken, lighten } from '../../../graphics/colour.js';
import { arc, curve } from '../../../graphics/curves.js';
import type { Point } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import { RECIPES } from '../recipes.js';
import type { Scenery } from '../scenery.js';
import { cloudBank, fill, form, halo, sag, scatter, steps, trace } from './brushes.js';
import { paintFineCounter } from './counter.js';
import {
  BRASS,
  cakeStand,
  cup,
  espressoMachine,
  flowerpot,
  pendant,
  SHADOW,
  shelves,
  stool,
  WOOD,
} from './furniture.js';
import { paintFineDrink } from './glass.js';
import { GLASSWARE } from './glassware.js';

export const LIGHT = 0xffd58a;
const TILES = 11;

const archOf = (half: number, sill: number): Point[] => [
  ...arc(0, -31, half, half, 180, 360),
  [half, sill],
  [-half, sill],
];

function view(pen: Pen): void {
  scatter(22, 1, (x, y, size) =>
    pen.circle(x * 26 - 13, y * 17 - 44, 0.12 + 0.14 * size, 0xfff6d8, 1 - y * 0.7),
  );
  halo(pen.at(-5, -34), 3, 8, 0xfff6d8, 0.05);
  fill(
    pen.at(-5, -34),
    'M0.6 -3.2 C-4.6 -3 -4 4.4 1.6 2.9 Q2.6 2.5 3 1.6 C-0.6 2.6 -2 -1.4 0.6 -3.2',
    0xfff6d8,
  );
  cloudBank(pen.at(5, -22), 18, 0xa8528f, 0xffb59e, 3);
  fill(pen, 'M-13 -6 L-13 -15 Q-7 -20 0 -14 Q7 -12 13 -17 L13 -6', 0xb8608f);
  steps(-12, 12, 4.4, (x, i) => {
    const house = pen.at(x, -9.6 - ((i * 5) % 3) * 1.8);
    fill(
      house,
      'M-2.3 9 L-2.3 0 L0 -2.4 L1 -1.4 L1 -2.6 L1.7 -2.6 L1.7 -0.6 L2.3 0 L2.3 9',
      i % 2 ? 0x3f2a5e : 0x4f3470,
    );
    house.block(i % 2 ? -1.2 : 0.2, 0.6, 1, 1.4, LIGHT);
  });
  fill(pen, 'M-13 -14 L13 -40 L13 -35 L-13 -9', 0xffffff, 0.06);
}

function archedWindow(pen: Pen): void {
  pen.at(0.8, 0.8).polygon(archOf(15, -5), SHADOW, 0.3);
  form(pen, archOf(15, -5), [lighten(WOOD, 0.15), WOOD]);
  pen.polygon(archOf(13.6, -6), darken(WOOD, 0.4));
  form(pen, archOf(13, -6), [0x2b2d73, 0x46398c, 0x7a4a9a, 0xc4629a, 0xf59080, 0xffc58a], () => view(pen));
  pen.block(-0.45, -44.4, 0.9, 39, WOOD);
  pen.block(-13.4, -26.4, 26.8, 0.9, WOOD);
  for (const side of [-1, 1]) {
    const curtain = pen.at(0, 0, 1, side);
    form(
      curtain,
      'M14.6 -26 L6.6 -26 Q7.6 -17.6 12.4 -14.4 Q10.6 -10 11 -6 L14.6 -6',
      [0xfff0dc, 0xe8bfa8],
      () => {
        for (const x of [8.6, 10.6, 12.6])
          trace(curtain, `M${x} -26 Q${x + 0.4} -18 13.4 -14.4 L${10 + x / 4} -6`, 0.4, 0xb9766b, 0.4);
      },
    );
    curtain.line(12.2, -14.2, 14.6, -14.8, 0.8, 0xd9564f);
  }
  pen.line(-15.4, -26, 15.4, -26, 0.5, BRASS);
  pen.fade({ x: -16, y: -4.4, width: 32, height: 2 }, SHADOW, 0.4, 0);
  pen.gradient({ x: -16.6, y: -6, width: 33.2, height: 1.7 }, [lighten(WOOD, 0.4), WOOD]);
  flowerpot(pen.at(-6.4, -6, 0.7));
  cup(pen.at(5.6, -6, 0.9), 0xf2a0a8);
}

function wall(scenery: Scenery): void {
  const pen = scenery.pen(0);
  const [width, height] = [scenery.count(1), scenery.horizon / scenery.unit];
  scenery.sky([0x2b1a2b, 0x3d2230, 0x573036, 0x7a4640]);
  steps(0, width, 9, (x) => {
    pen.rect(x, -height, 4.5, height, 0xffc49a, 0.025);
    steps(TILES + 4, height, 7, (y) =>
      fill(pen.at(x + 6.75, -y), 'M0 -0.8 L0.5 0 L0 0.8 L-0.5 0', 0xffc49a, 0.09),
    );
  });
  pen.rect(0, -TILES, width, TILES, 0x4a2c2c);
  steps(-TILES, -1, TILES / 4, (y, row) =>
    scatter(Math.ceil(width / 5.5) + 1, row, (_, tone, __, i) =>
      pen.roundRect(
        { x: (i - (row % 2) / 2) * 5.5, y: y + 0.15, width: 5.2, height: 2.45 },
        0.35,
        0xb97358,
        0.35 + 0.25 * tone,
      ),
    ),
  );
  pen.gradient({ x: 0, y: -TILES - 1, width, height: 1 }, [lighten(WOOD, 0.1), darken(WOOD, 0.35)]);
  for (const across of [0.28, 0.5, 0.72]) scenery.pen(across).glow(0, -2, 30, 0xffa85e, 0.35);
}

function fairyLights(scenery: Scenery): void {
  const loops = Math.round(scenery.count(1) / 38);
  const span = scenery.count(1) / loops;
  for (let loop = 0; loop < loops; loop++) {
    const pen = scenery.penAt(loop / loops, 0);
    trace(pen, curve(`M0 0 Q${span / 2} 6 ${span} 0`), 0.25, SHADOW);
    steps(0.1, 0.9, 0.2, (share, i) => {
      const bulb = pen.at(span * share, sag(share, 3) + 1.3);
      const colour = i % 2 ? 0xffb0a0 : 0xffe9a8;
      bulb.glow(0, 0, 5, colour, 0.5);
      bulb.rect(-0.3, -1.3, 0.6, 0.7, SHADOW);
      bulb.ellipse(0, 0, 0.7, 0.85, lighten(colour, 0.4));
    });
  }
}

/** The room, without the companion. With `hasRoom`, in a wide picture, it also has lamps, stools and treats. */
export function paintFineCafe(scenery: Scenery, hasRoom: boolean): void {
  const floor = (scenery.height - scenery.horizon) / scenery.unit;
  const right = scenery.pen(1).at(-18, 0);
  wall(scenery);
  archedWindow(scenery.pen(0).at(18, -2));
  shelves(right);
  if (hasRoom) for (const across of [0.255, 0.745]) pendant(scenery.pen(across).at(0, -32, 0.85), 30);
  fairyLights(scenery);
  paintFineCounter(scenery.pen(0), scenery.count(1), floor, 3.6);
  scenery.pen(0).fade({ x: 0, y: 4, width: scenery.count(1), height: floor }, SHADOW, 0.2, 0.6);
  espressoMachine(right);
  if (!hasRoom) return;
  for (const across of [0.07, 0.93]) stool(scenery.pen(across).at(0, 14), floor);
  cakeStand(scenery.pen(0.69));
  paintFineDrink(
    scenery.pen(0.3).at(0, 0, 0.85),
    RECIPES['strawberry-matcha'],
    GLASSWARE['strawberry-matcha'],
    1,
  );
}
