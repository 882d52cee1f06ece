import { WHITE } from '../../../graphics/colour.js';
import { arc, curve, turned } from '../../../graphics/curves.js';
import type { Point } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import { fill, form, leaf, steps, trace } from './brushes.js';

const LEAF = 0x3fa34d;
const YOUNG_LEAF = 0x7cd45f;

export function sprig(pen: Pen): void {
  leaf(pen, 5.4, -0.65, LEAF, 0xa8e68a);
  leaf(pen, 4.2, -1.75, YOUNG_LEAF, 0x3f8f45);
}

export function strawberry(pen: Pen): void {
  form(
    pen,
    'M0 -2.6 C2 -3.6 3.8 -2.2 3.2 0.2 C2.6 2.4 1 4 0 4 C-1 4 -2.6 2.4 -3.2 0.2 C-3.8 -2.2 -2 -3.6 0 -2.6',
    [0xe01f3d, 0xb8143a],
    () => {
      pen.ellipse(-0.7, -0.4, 3, 3.6, 0xf5354a);
      pen.ellipse(-1.7, -0.9, 0.9, 1.3, 0xff8a8f, 0.7);
      steps(-1.4, 3, 1.25, (y, row) =>
        steps(-2.9 + (row % 2) * 0.72, 3, 1.45, (x) =>
          pen.ellipse(x * (1 - row * 0.08), y, 0.15, 0.25, 0xffe9a8),
        ),
      );
    },
  );
  [0.1, 3, 0.75, 2.35, -0.6, -2.5].forEach((angle, i) =>
    leaf(pen.at(0, -2.8), i < 2 ? 2.9 : 2, angle, i < 4 ? LEAF : YOUNG_LEAF),
  );
  trace(pen, 'M0 -2.8 Q0 -4 0.7 -4.6', 0.4, LEAF);
}

export function mango(pen: Pen): void {
  form(
    pen,
    'M-0.6 -3 C3 -4 4.8 -0.6 3.2 2 C1.8 4 -1.6 4 -3.4 2.6 C-2.6 1 -4 -2 -0.6 -3',
    [0xffd23d, 0xffa51f],
    () => {
      pen.glow(2.8, -1.6, 6, 0xf5432e, 1);
      trace(pen, 'M-2 -0.6 Q-1.8 -1.8 -0.6 -2.2', 0.5, WHITE, 0.65);
    },
  );
  trace(pen, 'M0.8 -3 L1 -4', 0.4, 0x6b4032);
  leaf(pen.at(1, -3.8), 4.6, -0.2, LEAF, 0xa8e68a);
}

export function lemon(pen: Pen): void {
  pen.circle(0, 0, 4, 0xffcf1f);
  pen.circle(0, 0, 3.5, 0xfffbdc);
  steps(0, 315, 45, (turn) => {
    const angle = (turn * Math.PI) / 180;
    pen.polygon(turned([[0.5, 0], ...arc(0, 0, 3.1, 3.1, -18, 18)], angle), 0xffe45e);
    trace(pen, turned(curve('M1.7 0.1 L2.5 0.25'), angle), 0.22, 0xfff7b8);
  });
}

export function melonWedge(pen: Pen): void {
  const slice = (radius: number): Point[] =>
    turned([[0, -4.6], ...arc(0, -4.6, radius, radius, 58, 122)], 0.35);
  pen.polygon(slice(8.4), 0x24853f);
  pen.polygon(slice(7.8), 0x7cd45f);
  pen.polygon(slice(7.4), 0xf0f9d6);
  form(pen, slice(6.8), [0xff3352, 0xff6b7a]);
  for (const [x, y] of turned(
    [
      [0, -1.6],
      [-1.4, 0.3],
      [0, 0.9],
      [1.4, 0.3],
    ],
    0.35,
  ))
    fill(pen.at(x, y), 'M0.15 -0.55 Q0.5 0.5 -0.1 0.45 Q-0.55 0.2 0.15 -0.55', 0x3d1a22);
}
