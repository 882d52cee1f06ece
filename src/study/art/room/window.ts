import { darken, lighten } from '../../../graphics/colour.js';
import { arc } from '../../../graphics/curves.js';
import type { Point } from '../../../graphics/geometry.js';
import { within } from '../../../graphics/mask.js';
import type { Pen } from '../../../graphics/pen.js';
import type { Outdoors } from '../../cafe/outdoors.js';
import { form, trace } from '../fine/brushes.js';
import { BRASS, SHADOW, WOOD } from '../fine/furniture.js';
import { paintWindowView } from '../window-view.js';
import { CREAM, detail, RED } from './thing.js';

const archOf = (half: number): Point[] => [...arc(0, -21, half, half, 180, 360), [half, 0], [-half, 0]];

/** The origin is the middle of the window's sill. */
export function archedWindow(pen: Pen, outdoors: Outdoors): void {
  detail(pen, () => pen.at(0.8, 0.8).polygon(archOf(15), SHADOW, 0.3));
  form(pen, archOf(15), [lighten(WOOD, 0.15), WOOD]);
  detail(pen, () => pen.polygon(archOf(13.5), darken(WOOD, 0.4)));
  within(pen, archOf(13), () => paintWindowView(pen, { x: -13, y: -34, width: 26, height: 34 }, outdoors));
  detail(pen, () => {
    pen.block(-0.4, -34, 0.8, 34, WOOD);
    pen.block(-13.4, -21.4, 26.8, 0.8, WOOD);
    for (const side of [-1, 1]) {
      const curtain = pen.at(0, 0, 1, side);
      form(curtain, 'M14.6 -21 L9 -21 Q9.6 -13 13 -9.4 Q11.6 -5 12 0 L14.6 0', [CREAM, 0xe8bfa8]);
      for (const x of [10.8, 12.8])
        trace(curtain, `M${x} -21 Q${x + 0.4} -13 13.6 -9.4 L${10 + x / 4} 0`, 0.4, 0xb9766b, 0.4);
      curtain.line(12.8, -9.2, 14.6, -9.8, 0.8, RED);
    }
    pen.line(-15.4, -21, 15.4, -21, 0.5, BRASS);
    pen.fade({ x: -17, y: 1.6, width: 34, height: 2 }, SHADOW, 0.4, 0);
  });
  pen.block(-17.5, 0, 35, 1.7, lighten(WOOD, 0.3));
}
