import { noise } from '../../../core/random.js';
import { PAINT } from '../art/paints.js';
import { THEMES, type WorldNumber } from '../art/themes.js';
import { between } from '../rules/columns.js';
import type { Area } from '../rules/level.js';
import { gustStrength } from '../rules/wind.js';
import type { Brush } from './brush.js';
import type { Sight } from './sight.js';

/** How petals, dust and snow drift, in cells a tick. */
const DRIFTS: Record<WorldNumber, { count: number; x: number; y: number }> = {
  1: { count: 7, x: -0.03, y: 0.02 },
  2: { count: 6, x: -0.06, y: 0.004 },
  3: { count: 14, x: -0.008, y: 0.03 },
};
const WIND_COLOUR = 0xffeedd;
const STREAK_GAP = 7;

const wrapped = (value: number, length: number): number => ((value % length) + length) % length;

export function drawMotes(brush: Brush, world: WorldNumber, clock: number): void {
  if (brush.canvas.reducedMotion || brush.canvas.plain) return;
  const { left, right, top, bottom } = brush.view;
  const drift = DRIFTS[world];
  for (let i = 0; i < drift.count; i++) {
    const flown = clock * (0.7 + noise(i + 50) * 0.6);
    const x =
      left + wrapped(noise(i) * 100 + flown * drift.x + Math.sin(clock / 40 + i) * 0.5 - left, right - left);
    const y = top + wrapped(noise(i + 20) * 100 + flown * drift.y - top, bottom - top);
    brush.mark({ x, y }, THEMES[world].motes, '.');
  }
}

/** Arrows always show which way it blows. Streaks grow with the gust, and stand still for reduced motion. */
function drawGust(brush: Brush, area: Area, side: number, strength: number, clock: number): void {
  const [left, right] = [Math.max(area.left, brush.view.left - 3), Math.min(area.right, brush.view.right)];
  const gap = STREAK_GAP * 2;
  const arrows = (side > 0 ? '>' : '<').repeat(1 + Math.round(strength * 2));
  if (strength > 0)
    for (let row = Math.floor(brush.view.top / 2) * 2; row < brush.view.bottom; row += 2) {
      const start = noise(row) * gap + (brush.canvas.reducedMotion ? 0 : clock * side * 0.4);

      for (let x = left + wrapped(start - left, gap); x < right; x += gap)
        brush.mark({ x, y: row }, WIND_COLOUR, arrows, strength * 2.4);
    }
  for (let x = Math.ceil(left / STREAK_GAP) * STREAK_GAP; x < right; x += STREAK_GAP)
    brush.label({ x, y: brush.view.top + 1.5 }, arrows, WIND_COLOUR);
}

function drawUpdraft(brush: Brush, area: Area, clock: number): void {
  const height = area.bottom - area.top;
  for (
    let x = Math.max(area.left, Math.floor(brush.view.left));
    x < Math.min(area.right, brush.view.right);
    x++
  ) {
    brush.mark({ x, y: area.bottom - 0.33 }, PAINT.cyan, '!!', 0.67, 0.33);
    for (const share of [0, 0.5]) {
      const risen = wrapped(
        (noise(x) + share) * height + (brush.canvas.reducedMotion ? 0 : clock * 0.2),
        height - 1,
      );
      brush.mark({ x: x + 0.33, y: area.bottom - 1 - risen }, PAINT.cyan, '!', 0, 1);
    }
  }
}

export function drawWinds(brush: Brush, { level, world, clock }: Sight): void {
  for (const wind of between(level.winds, brush.view.left, brush.view.right)) {
    if (wind.kind === 'up') drawUpdraft(brush, wind, clock);
    else drawGust(brush, wind, wind.kind === 'left' ? -1 : 1, gustStrength(world.tick), clock);
  }
  if (level.arena && world.boss?.gust) drawGust(brush, level.arena, Math.sign(world.boss.gust), 1, clock);
}
