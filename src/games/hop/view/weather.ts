import { noise } from '../../../core/random.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { PAINT } from '../art/paints.js';
import { THEMES, type WorldNumber } from '../art/themes.js';
import { between } from '../rules/columns.js';
import type { Area } from '../rules/level.js';
import { gustStrength } from '../rules/wind.js';
import { drawLabel, drawMark } from './figures.js';
import type { LevelFrame } from './frame.js';

/** How petals, dust and snow drift, in cells a tick. */
const DRIFTS: Record<WorldNumber, { count: number; x: number; y: number }> = {
  1: { count: 7, x: -0.03, y: 0.02 },
  2: { count: 6, x: -0.06, y: 0.004 },
  3: { count: 14, x: -0.008, y: 0.03 },
  4: { count: 6, x: -0.01, y: -0.015 },
};
const WIND_COLOUR = 0xffeedd;
const STREAK_GAP = 7;

const wrapped = (value: number, length: number): number => ((value % length) + length) % length;

export function drawMotes(canvas: Canvas, world: WorldNumber, clock: number): void {
  if (canvas.reducedMotion || canvas.plain) return;
  const { left, right, top, bottom } = canvas.visible;
  const drift = DRIFTS[world];
  for (let i = 0; i < drift.count; i++) {
    const flown = clock * (0.7 + noise(i + 50) * 0.6);
    const x =
      left + wrapped(noise(i) * 100 + flown * drift.x + Math.sin(clock / 40 + i) * 0.5 - left, right - left);
    const y = top + wrapped(noise(i + 20) * 100 + flown * drift.y - top, bottom - top);
    drawMark(canvas, { x, y }, THEMES[world].motes, '.');
  }
}

/** Arrows always show which way it blows. Streaks grow with the gust, and stand still for reduced motion. */
function drawGust(canvas: Canvas, area: Area, side: number, strength: number, clock: number): void {
  const { visible } = canvas;
  const [left, right] = [Math.max(area.left, visible.left - 3), Math.min(area.right, visible.right)];
  const gap = STREAK_GAP * 2;
  const arrows = (side > 0 ? '>' : '<').repeat(1 + Math.round(strength * 2));
  if (strength > 0)
    for (let row = Math.floor(visible.top / 2) * 2; row < visible.bottom; row += 2) {
      const start = noise(row) * gap + (canvas.reducedMotion ? 0 : clock * side * 0.4);

      for (let x = left + wrapped(start - left, gap); x < right; x += gap)
        drawMark(canvas, { x, y: row, width: strength * 2.4 }, WIND_COLOUR, arrows);
    }
  for (let x = Math.ceil(left / STREAK_GAP) * STREAK_GAP; x < right; x += STREAK_GAP)
    drawLabel(canvas, { x, y: visible.top + 1.5 }, arrows, WIND_COLOUR);
}

function drawUpdraft(canvas: Canvas, area: Area, clock: number): void {
  const height = area.bottom - area.top;
  const { left, right } = canvas.visible;
  const blown = canvas.reducedMotion ? 0 : clock * 0.2;
  for (let x = Math.max(area.left, Math.floor(left)); x < Math.min(area.right, right); x++) {
    drawMark(canvas, { x, y: area.bottom - 0.33, width: 0.67, height: 0.33 }, PAINT.cyan, '!!');
    for (const share of [0, 0.5]) {
      const risen = wrapped((noise(x) + share) * height + blown, height - 1);
      drawMark(canvas, { x: x + 0.33, y: area.bottom - 1 - risen, height: 1 }, PAINT.cyan, '!');
    }
  }
}

export function drawWinds(canvas: Canvas, { level, world, clock }: LevelFrame): void {
  for (const wind of between(level.winds, canvas.visible.left, canvas.visible.right)) {
    if (wind.kind === 'up') drawUpdraft(canvas, wind, clock);
    else drawGust(canvas, wind, wind.kind === 'left' ? -1 : 1, gustStrength(world.tick), clock);
  }
  if (level.arena && world.boss?.gust) drawGust(canvas, level.arena, Math.sign(world.boss.gust), 1, clock);
}
