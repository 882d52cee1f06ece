import type { Pen } from '../../../graphics/pen.js';
import { scatter, steps } from './brushes.js';

const DARK_WOOD = 0x2b181a;

/** A polished top over fluted boards, from the origin down. */
export function paintFineCounter(pen: Pen, width: number, height: number, top: number): void {
  pen.gradient({ x: 0, y: 0, width, height }, [0x6b3c2b, 0x4d2b24, 0x3d2220]);
  steps(0, width, top * 2.4, (x) => {
    pen.block(x, top, 0.3, height, DARK_WOOD, 0.3);
    pen.block(x + 0.3, top, 0.2, height, 0xd99a62, 0.06);
  });
  pen.fade({ x: 0, y: top, width, height: top * 0.7 }, DARK_WOOD, 0.75, 0);
  pen.gradient({ x: 0, y: 0, width, height: top }, [0xf0bd85, 0xd99a62, 0xc9854f, 0x96573a]);
  scatter(Math.ceil(width / 4), 1, (across, down, length) =>
    pen.ellipse(across * width, top * (0.25 + 0.6 * down), 3 + 9 * length, 0.09, 0x7a452f, 0.35),
  );
  pen.block(0, 0, width, 0.2, 0xffe2b8, 0.8);
}
