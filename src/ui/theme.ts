import type { Rgb } from '../graphics/colour.js';

export interface Colours {
  paper: Rgb;
  ink: Rgb;
  accent: Rgb;
}

/** The colours of everything that belongs to no one app: the key bar, dialogs and the menu. */
export const THEME = {
  paper: 0x262040,
  night: 0x17132a,
  raised: 0x453c6b,
  ink: 0xf6f0ff,
  muted: 0xb4aad6,
  accent: 0xffc978,
  warning: 0xff9e80,
} as const;
