import { darken, lighten, type Rgb } from '../../../graphics/colour.js';
import { curve } from '../../../graphics/curves.js';
import type { Pen } from '../../../graphics/pen.js';

/** Paints a tree, a boat or the like, one unit high and with y upwards. `variation` picks among its variants. */
export type Prop = (pen: Pen, variation: number, paint: PropPaint) => void;

interface PropPaint {
  /** Gives a colour the haze of the prop's distance. */
  shade(colour: Rgb): Rgb;
  hasHighlights: boolean;
}

const TRUNK = 0x7a5238;
const LEAVES = [0x2f9160, 0x4fa84a, 0x237f6d, 0xe8a23c, 0x3c9a52, 0xb7c93e, 0xd9a8e8];

function pine(pen: Pen, hasHighlights: boolean, leaves: Rgb, tips = lighten(leaves, 0.14)): void {
  for (const [base, half] of [
    [0.16, 0.34],
    [0.42, 0.27],
    [0.66, 0.19],
  ]) {
    pen.polygon([0, base + 0.48, half, base, -half, base], leaves);
    if (hasHighlights) pen.polygon([0, base + 0.48, half, base, half * 0.25, base + 0.05], tips);
  }
}

export const tree: Prop = (pen, variation, { shade, hasHighlights }) => {
  const leaves = shade(LEAVES[Math.floor(variation * LEAVES.length)]);
  pen.line(0, -0.1, 0, 0.5, Math.max(0.1, 2 * pen.pixel), shade(TRUNK));
  if (variation * LEAVES.length < 3) return pine(pen, hasHighlights, leaves);
  pen.ellipse(0, 0.62, 0.34, 0.36, leaves);
  if (!hasHighlights) return;
  pen.circle(-0.22, 0.48, 0.2, darken(leaves, 0.07));
  pen.circle(0.2, 0.5, 0.21, leaves);
  pen.circle(0.09, 0.74, 0.17, lighten(leaves, 0.16));
};

export const boatOrReeds: Prop = (pen, variation, { shade }) => {
  if (variation < 0.45) {
    pen.polygon([-0.42, 0.14, 0.46, 0.14, 0.28, -0.06, -0.3, -0.06], shade(0xf08a6a));
    pen.polygon([0.02, 1, 0.02, 0.2, 0.42, 0.2], shade(0xffffff));
    return pen.polygon([-0.04, 0.82, -0.04, 0.2, -0.34, 0.2], shade(0xffe2a0));
  }
  for (const [x, height] of [
    [-0.22, 0.7],
    [0, 1],
    [0.2, 0.8],
  ]) {
    pen.line(x * 0.6, -0.1, x, height, 0.05, shade(0x4fae6a));
    pen.line(x, height - 0.2, x, height, 0.11, shade(0xc08a50));
  }
};

export const cactus: Prop = (pen, variation, { shade }) => {
  if (variation < 0.3)
    return pen.polygon(curve('M-0.4 -0.1 Q-0.35 0.42 0 0.36 Q0.36 0.3 0.42 -0.1'), shade(0xe0a070));
  const green = shade(0x62b070);
  pen.line(0, -0.1, 0, 0.9, 0.2, green);
  pen.stroke([0, 0.34, -0.26, 0.38, -0.26, 0.64], 0.14, green);
  pen.stroke([0, 0.5, 0.26, 0.54, 0.26, 0.78], 0.14, green);
  pen.circle(0, 1.02, 0.08, shade(0xff7a9a));
};

export const snowyPine: Prop = (pen, variation, { shade, hasHighlights }) => {
  if (variation < 0.3)
    return pen.polygon([-0.3, -0.1, -0.12, 0.6, 0.02, 0.3, 0.14, 0.8, 0.32, -0.1], shade(0xa8dcf8));
  pen.line(0, -0.1, 0, 0.3, 0.1, shade(0xb09a90));
  pine(pen, hasHighlights, shade(0x6cb4b8), shade(0xffffff));
};

export const pineOrToadstool: Prop = (pen, variation, { shade, hasHighlights }) => {
  if (variation > 0.35) return pine(pen.at(0, -0.25, 1.9), hasHighlights, shade(0x0c2430), shade(0x123640));
  pen.line(0, -0.1, 0, 0.3, 0.12, shade(0x50608a));
  pen.glow(0, 0.36, 0.9, 0x58e0d0, 0.2);
  pen.polygon(curve('M-0.3 0.28 C-0.3 0.66 0.3 0.66 0.3 0.28'), 0x237880);
};
