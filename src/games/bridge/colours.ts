import type { Colours } from '../../ui/theme.js';

export const COLOURS: Colours = { paper: 0x2b2748, ink: 0xfff6e0, accent: 0xffcc33 };
