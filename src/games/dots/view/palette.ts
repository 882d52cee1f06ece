import type { Rgb } from '../../../graphics/colour.js';

/** Each keeps a hue of its own among a terminal's 16 colours. */
export const DOT_COLOURS: readonly Rgb[] = [0xff5d6c, 0xffc93c, 0x3ddc97, 0x4a9dff, 0xc77dff];

export const PAPER: Rgb = 0x15122a;
export const TRAY: Rgb = 0x221e3d;
export const RAISED: Rgb = 0x352f5a;
export const INK: Rgb = 0xf6f0ff;
export const MUTED: Rgb = 0x9a92bd;
export const WARNING: Rgb = DOT_COLOURS[0];
export const GOLD: Rgb = DOT_COLOURS[1];
export const STEEL: Rgb = 0xc9cfe2;
export const FLAME: Rgb = 0xff7a1f;
export const FROST: Rgb = 0xbfeeff;
