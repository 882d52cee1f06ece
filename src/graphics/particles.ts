import { easeOut } from '../core/easing.js';
import { noise } from '../core/random.js';
import type { Canvas } from './canvas.js';
import { darken, type Rgb } from './colour.js';
import { turned } from './curves.js';
import { mirrored } from './geometry.js';
import { drawCharacter } from './plain-art.js';

export interface Burst {
  /** From 0 when it bursts to 1 when it is gone. */
  progress: number;
  colours: readonly Rgb[];
  reach: number;
  count?: number;
  /** How far the sparks drop by the end. */
  fall?: number;
  size?: number;
  /** Bursts with different seeds scatter differently. */
  seed?: number;
}

/** In pixels. A smaller circle is a smudge, so such a spark is a sharp speck. */
const SMALLEST_ROUND = 1.8;

/** A spark passes behind text: it would replace a character, or become the colour behind one. */
function meetsText(canvas: Canvas, x: number, y: number, reach: number): boolean {
  const [from, to] = [canvas.cellAt(x - reach, y - reach), canvas.cellAt(x + reach, y + reach)];
  const [col, row] = [Math.min(from.col, to.col), Math.min(from.row, to.row)].map(Math.floor);
  const [lastCol, lastRow] = [Math.max(from.col, to.col), Math.max(from.row, to.row)].map(Math.floor);
  return canvas.hasText({ col, row, cols: lastCol - col + 1, rows: lastRow - row + 1 });
}

type DrawSpark = (canvas: Canvas, x: number, y: number, radius: number, colour: Rgb, mark: string) => void;

const drawPlainSpark: DrawSpark = (canvas, x, y, _, colour, mark) => {
  if (!meetsText(canvas, x, y, 0)) drawCharacter(canvas, x, y, mark, colour);
};

function drawRoundSpark(canvas: Canvas, x: number, y: number, radius: number, colour: Rgb): void {
  if (meetsText(canvas, x, y, radius + canvas.dot)) return;
  if (radius > SMALLEST_ROUND * canvas.pixel) canvas.circle(x, y, radius, colour);
  else if (radius >= canvas.pixel / 4) canvas.box(x, y + canvas.dot / 2, 2 * radius, canvas.dot, colour);
}

/** A slip of paper that turns and tumbles. */
function drawPaper(canvas: Canvas, x: number, y: number, size: number, colour: Rgb, turn: number): void {
  if (meetsText(canvas, x, y, size + canvas.dot)) return;
  const face = Math.cos(turn * 1.7);
  const half = 0.15 + 0.45 * Math.abs(face);
  const slip = turned(mirrored([0.9, -half], [0.9, half]), turn);
  canvas.at(x, y, size).polygon(slip, face < 0 ? darken(colour, 0.18) : colour);
}

/** Sparks that fly out from the origin. They are a function of `progress`, so they need no state. */
export function drawBurst(canvas: Canvas, burst: Burst): void {
  const { progress, colours, reach, count = 12, fall = reach / 2, size = 1.6, seed = 0 } = burst;
  if (canvas.reducedMotion || progress < 0 || progress >= 1) return;
  const drawSpark = canvas.plain ? drawPlainSpark : drawRoundSpark;
  for (let i = 0; i < count; i++) {
    const angle = ((i + noise(seed * 131 + i)) / count) * 2 * Math.PI;
    const distance = reach * (0.5 + 0.5 * noise(seed * 137 + i + 64)) * easeOut(progress);
    const [x, y] = [Math.cos(angle) * distance, Math.sin(angle) * distance + fall * progress ** 2];
    const mark = progress < 0.6 ? '*' : '.';
    drawSpark(canvas, x, y, size * (1 - progress ** 2), colours[i % colours.length], mark);
  }
}

export const CONFETTI_MS = 3200;

/** One shower over the whole canvas, gone after `CONFETTI_MS`. */
export function drawConfetti(canvas: Canvas, ageMs: number, colours: readonly Rgb[]): void {
  if (canvas.reducedMotion || ageMs >= CONFETTI_MS) return;
  const size = Math.max(1.4, canvas.height / 80);
  const drawSpark = canvas.plain ? drawPlainSpark : canvas.isBlocks ? drawRoundSpark : undefined;
  for (let i = 0; i < 70; i++) {
    const fallen = (ageMs / CONFETTI_MS - noise(i) * 0.45) / (0.35 + 0.2 * noise(i + 100));
    if (fallen < 0 || fallen > 1) continue;
    const x = noise(i + 200) * canvas.width + Math.sin(fallen * 9 + i) * size * 3;
    const [y, colour] = [fallen * canvas.height, colours[i % colours.length]];
    if (drawSpark) drawSpark(canvas, x, y, size, colour, '*+o'[i % 3]);
    else drawPaper(canvas, x, y, size, colour, fallen * 8 + i);
  }
}
