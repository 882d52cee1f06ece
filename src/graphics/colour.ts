/** A colour as 0xRRGGBB. */
export type Rgb = number;

export const WHITE: Rgb = 0xffffff;
export const BLACK: Rgb = 0x000000;

/** Blends all four bytes of two pixels; `weight` runs from 0 (all `from`) to 256 (all `to`). */
export function blend(from: number, to: number, weight: number): number {
  const rest = 256 - weight;
  const redBlue = Math.imul(from & 0xff00ff, rest) + Math.imul(to & 0xff00ff, weight) + 0x800080;
  const topGreen =
    Math.imul((from >>> 8) & 0xff00ff, rest) + Math.imul((to >>> 8) & 0xff00ff, weight) + 0x800080;
  return ((redBlue >>> 8) & 0xff00ff) | (topGreen & ~0xff00ff);
}

/** `amount` runs from 0 (all `from`) to 1 (all `to`). */
export function mix(from: Rgb, to: Rgb, amount: number): Rgb {
  return amount <= 0 ? from : amount >= 1 ? to : blend(from, to, Math.round(amount * 256));
}

export function lighten(colour: Rgb, amount: number): Rgb {
  return mix(colour, WHITE, amount);
}

export function darken(colour: Rgb, amount: number): Rgb {
  return mix(colour, BLACK, amount);
}

/** The colour at `position`, from 0 to 1, along evenly spaced stops. */
export function ramp(stops: readonly Rgb[], position: number): Rgb {
  const along = Math.max(0, Math.min(1, position)) * (stops.length - 1);
  const index = Math.floor(along);
  return mix(stops[index], stops[Math.min(index + 1, stops.length - 1)], along - index);
}

/** From 0 for black to 1 for white. */
export function brightness(colour: Rgb): number {
  return (0.3 * (colour >> 16) + 0.59 * ((colour >> 8) & 255) + 0.11 * (colour & 255)) / 255;
}
