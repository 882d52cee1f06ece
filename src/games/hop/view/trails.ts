import { easeOut } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { HERO } from '../art/hero.js';
import { PAINT } from '../art/paints.js';
import { isDiving } from '../rules/moves.js';
import { drawFigure, drawMark } from './figures.js';
import type { TimedEvent, LevelFrame } from './frame.js';
import type { Medium } from './medium.js';

const { white, cyan, shade } = PAINT;
const SHOCK_TICKS = 16;
const PUFF_TICKS = 18;

/** How far dust rolls out to each side of an event, in cells. */
const DUST: Partial<Record<TimedEvent['type'], number>> = {
  jump: 0.7,
  land: 1.2,
  drop: 0.8,
  poundLand: 3.2,
  slam: 4.5,
};

function drawPuff(canvas: Canvas, x: number, y: number, radius: number): void {
  canvas.circle(x, y, radius, shade);
  canvas.circle(x, y - radius / 4, radius * 0.75, white);
}

function drawDust(canvas: Canvas, { type, x, y }: TimedEvent, age: number): void {
  const [reach, progress] = [DUST[type], age / PUFF_TICKS];
  if (reach === undefined || progress >= 1) return;
  for (const side of [-1, 1])
    for (let out = reach; out > 0; out -= 1.2) {
      const radius = (0.25 + out * 0.08) * (1 - progress ** 2);
      drawPuff(canvas, x + side * (0.5 + out * easeOut(progress)), y - radius - progress * 0.4, radius);
    }
}

/** A ring that spreads from where a move began or a switch was thrown. */
function drawShock(canvas: Canvas, { type, kind, x, y }: TimedEvent, age: number): void {
  const isThrown = type === 'switch';
  if (age >= SHOCK_TICKS || !(isThrown || type === 'dash' || type === 'wallJump' || type === 'gem')) return;
  const progress = age / SHOCK_TICKS;
  const colour = !isThrown ? white : kind === 'blue' ? PAINT.blue : PAINT.red;
  canvas.ring(
    x,
    y - (isThrown || type === 'gem' ? 0 : 1),
    0.5 + easeOut(progress) * (isThrown ? 3 : 1.3),
    0.25 * (1 - progress),
    colour,
  );
}

/** What follows the hero in a dash, a dive and a slide. */
function drawWake(canvas: Canvas, { world, recent, clock }: LevelFrame, medium: Medium): void {
  const { x, y, facing, dashing, sliding, wallSide } = world.hero;
  if (dashing > 0) {
    const start = recent.findLast(({ type }) => type === 'dash')?.x ?? x;
    for (const back of medium.afterimages)
      if (back < Math.abs(x - start) + 0.5)
        drawFigure(
          canvas,
          HERO,
          { x: x - facing * back, y },
          { pose: 'dash', facing, tint: cyan, alpha: 0.75 - back / 6 },
        );
    for (const up of [0.5, 1.7])
      drawMark(canvas, { x: x - facing * (2.2 + up / 2) - 1, y: y - up, width: 2 }, white, '--');
  } else if (isDiving(world.hero))
    for (const side of [-1, 1]) drawMark(canvas, { x: x + side * 1.1, y: y - 4.5, height: 2.5 }, white, '|');
  else if (sliding)
    for (const lag of [0, 8]) {
      const age = (clock + lag) % 16;
      medium.drawScrape(canvas, x + wallSide * 0.5, y - 1.5 - age / 8, age);
    }
}

/** Dust that a sliding hero scrapes off a wall. */
export const drawScrapePuff = (canvas: Canvas, x: number, y: number, age: number): void =>
  drawPuff(canvas, x, y, 0.3 - age / 70);
export const drawScrapeMark: typeof drawScrapePuff = (canvas, x, y) => drawMark(canvas, { x, y }, shade, '.');

export function drawPuffsAndRings(canvas: Canvas, { recent, clock }: LevelFrame): void {
  for (const event of recent) for (const draw of [drawDust, drawShock]) draw(canvas, event, clock - event.at);
}

export function drawTrails(canvas: Canvas, frame: LevelFrame, medium: Medium): void {
  if (canvas.reducedMotion) return;
  if (frame.world.status === 'playing') drawWake(canvas, frame, medium);
  medium.drawPuffsAndRings?.(canvas, frame);
}
