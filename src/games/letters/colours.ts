import type { Colours } from '../../ui/theme.js';

export const COLOURS: Colours = { paper: 0xfff6e0, ink: 0x33284f, accent: 0xc2401b };
