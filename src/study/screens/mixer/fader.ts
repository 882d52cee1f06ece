import type { Layer } from '../../../audio/ambience.js';
import { clamp } from '../../../core/easing.js';
import { noise } from '../../../core/random.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { mix, type Rgb } from '../../../graphics/colour.js';
import { boxOf, ROW, type Box, type Rect } from '../../../graphics/geometry.js';
import { THEME } from '../../../ui/theme.js';
import { CAFE_COLOURS } from '../style.js';

export const LEVEL_STEP = 10;

/** A fader is a row of bars in the shape of its sound, lit as far as its level. */
interface FaderLook {
  colour: Rgb;
  /** Repeated, in plain characters. */
  pattern: string;
  /** The height of each bar, from 0 to 1. */
  height(bar: number): number;
}

export const FADERS: Record<Layer | 'music', FaderLook> = {
  music: { colour: 0xd7b0ff, pattern: '=', height: (bar) => [0.9, 0.6, 0.35, 0.7, 0.45, 0.25][bar % 6] },
  rain: { colour: CAFE_COLOURS.sky, pattern: '/', height: (bar) => 0.25 + 0.55 * noise(bar) },
  waves: { colour: 0x6fe0d2, pattern: '~', height: (bar) => 0.55 - 0.45 * Math.cos(bar * 0.55) },
  fire: { colour: THEME.warning, pattern: '^', height: (bar) => 0.2 + 0.8 * noise(bar + 140) ** 2 },
  cafe: {
    colour: THEME.accent,
    pattern: 'o',
    height: (bar) => [0.3, 0.75, 0.9, 0.45, 0.1, 0.6, 0.4, 0.1][bar % 8],
  },
  brown: { colour: 0xd9a98a, pattern: '#', height: (bar) => 0.55 + 0.15 * noise(bar + 70) },
  clock: { colour: CAFE_COLOURS.mint, pattern: '|--', height: (bar) => [1, 0, 0, 0.65, 0, 0][bar % 6] },
};

/** The level for a click on this column. Left of the fader is 0. */
export function levelAt({ col, cols }: Rect, clicked: number): number {
  return LEVEL_STEP * Math.round((100 / LEVEL_STEP) * clamp((clicked - col + 0.5) / cols));
}

export function drawFader(canvas: Canvas, area: Rect, look: FaderLook, level: number, ground: Rgb): void {
  const lit = Math.round((level / 100) * area.cols);
  const unlit = mix(ground, look.colour, 0.24);
  if (canvas.plain) {
    const bar = look.pattern.repeat(area.cols).slice(0, lit).padEnd(area.cols, '.');
    const row = area.row + Math.floor(area.rows / 2);
    return canvas.art(area.col, row, [bar], look.colour, { '.': CAFE_COLOURS.faint });
  }
  const { x, y, width, height } = boxOf(area);
  const step = width / area.cols;
  const drawBar = canvas.isBlocks ? drawBlockBar : drawRoundBar;
  for (let bar = 0; bar < area.cols; bar++)
    drawBar(
      canvas,
      { x: x + bar * step, y, width: step, height },
      look.height(bar),
      bar < lit ? look.colour : unlit,
    );
}

type DrawBar = (canvas: Canvas, slot: Box, share: number, colour: Rgb) => void;

/** It stands on the bottom of its slot, and leaves half a row free under the fader above. */
const drawBlockBar: DrawBar = (canvas, { x, y, width, height }, share, colour) => {
  const half = ROW / 2;
  const tall = half * clamp(Math.round((share * height) / half), 1, height / half - 1);
  canvas.block(x, y + height - tall, canvas.hasFontBlocks ? width : width / 2, tall, colour);
};

const drawRoundBar: DrawBar = (canvas, { x, y, width, height }, share, colour) => {
  const reach = (share * (height - ROW * 0.65)) / 2;
  const [across, middle] = [x + width / 2, y + height / 2];
  canvas.line(across, middle - reach, across, middle + reach + 0.01, width * 0.55, colour);
};
