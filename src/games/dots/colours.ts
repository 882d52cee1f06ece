import type { Colours } from '../../ui/theme.js';

export const COLOURS: Colours = { paper: 0x2b2748, ink: 0xf6f0ff, accent: 0x3ddc97 };
