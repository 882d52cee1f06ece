import { noise } from '../../../core/random.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { CHEVRON } from '../art/devices.js';
import { PAINT } from '../art/paints.js';
import { THEMES } from '../art/themes.js';
import { between } from '../rules/columns.js';
import type { Area, WorldNumber } from '../rules/level.js';
import { gustStrength } from '../rules/wind.js';
import { drawFigure, drawLabel, drawMark } from './figures.js';
import type { LevelFrame } from './frame.js';
import type { Medium } from './medium.js';

/** How petals, dust and snow drift, in cells a tick. */
const DRIFTS: Record<WorldNumber, { count: number; x: number; y: number }> = {
  1: { count: 7, x: -0.03, y: 0.02 },
  2: { count: 6, x: -0.06, y: 0.004 },
  3: { count: 18, x: -0.008, y: 0.03 },
  4: { count: 6, x: -0.01, y: -0.015 },
};
const WIND_COLOUR = 0xffeedd;
const STREAK_GAP = 7;
const LANE_WIDTH = 2.6;
const CHEVRON_GAP = 3.5;

const wrapped = (value: number, length: number): number => ((value % length) + length) % length;

export function drawMotes(canvas: Canvas, world: WorldNumber, clock: number, medium: Medium): void {
  if (canvas.reducedMotion) return;
  const { left, right, top, bottom } = canvas.visible;
  const drift = DRIFTS[world];
  for (let i = 0; i < drift.count * medium.motes; i++) {
    const flown = clock * (0.7 + noise(i + 50) * 0.6);
    const x =
      left + wrapped(noise(i) * 100 + flown * drift.x + Math.sin(clock / 40 + i) * 0.5 - left, right - left);
    const y = top + wrapped(noise(i + 20) * 100 + flown * drift.y - top, bottom - top);
    if (i < drift.count) drawMark(canvas, { x, y }, THEMES[world].motes, '.');
    else canvas.block(x, y, 0, 0, THEMES[world].motes);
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

export function drawShaft(canvas: Canvas, { left, right, top, bottom }: Area): void {
  canvas.rect(left, top, right - left, bottom - top, PAINT.cyan, 0.09);
}

export function drawEdgedShaft(canvas: Canvas, area: Area): void {
  drawShaft(canvas, area);
  for (const x of [area.left, area.right - canvas.dot])
    canvas.rect(x, area.top, canvas.dot, area.bottom - area.top, PAINT.white, 0.3);
}

export function drawUpdraftStreak(canvas: Canvas, x: number, bottom: number, risen: number): void {
  canvas.block(x, bottom - risen + 0.5, 0, Math.min(1.2, risen - 0.5), PAINT.white, 0.45);
}

/** A pale shaft over a vent, with arrowheads that rise through it in lanes. */
function drawUpdraft(canvas: Canvas, area: Area, clock: number, medium: Medium): void {
  const { left, right, top, bottom } = area;
  const [width, height] = [right - left, bottom - top];
  const blown = canvas.reducedMotion ? 0 : clock * 0.14;
  const lanes = Math.max(1, Math.round(width / LANE_WIDTH));
  medium.drawShaft?.(canvas, area);
  for (let lane = 0; lane < lanes; lane++) {
    const x = left + ((lane + 0.5) * width) / lanes;
    for (
      let risen = wrapped(blown + (lane * CHEVRON_GAP) / 2, CHEVRON_GAP);
      risen < height;
      risen += CHEVRON_GAP
    ) {
      drawFigure(
        canvas,
        CHEVRON,
        { x, y: bottom - risen },
        { alpha: risen > height - 2 ? medium.fadedAlpha : 1 },
      );
      medium.drawUpdraftStreak?.(canvas, x, bottom, risen);
    }
  }
  for (
    let x = Math.max(left, Math.floor(canvas.visible.left));
    x < Math.min(right, canvas.visible.right);
    x++
  )
    drawMark(canvas, { x, y: bottom - 0.33, width: 0.67, height: 0.33 }, PAINT.cyan, '!!');
}

export function drawWinds(canvas: Canvas, { level, world, clock }: LevelFrame, medium: Medium): void {
  for (const wind of between(level.winds, canvas.visible.left, canvas.visible.right)) {
    if (wind.kind === 'up') drawUpdraft(canvas, wind, clock, medium);
    else drawGust(canvas, wind, wind.kind === 'left' ? -1 : 1, gustStrength(world.tick), clock);
  }
  if (level.arena && world.boss?.gust) drawGust(canvas, level.arena, Math.sign(world.boss.gust), 1, clock);
}
