import { easeOut, lerp } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { drawBurst } from '../../../graphics/particles.js';
import { BOSS_FIGURES } from '../art/bosses.js';
import { ENEMY_FIGURES } from '../art/enemies.js';
import { PAINT } from '../art/paints.js';
import { PICKUP_FIGURES } from '../art/pickups.js';
import { type HopEvent, powerLeft } from '../rules/state.js';
import { drawFigure, drawTag, figureOf } from './figures.js';
import { type TimedEvent, type LevelFrame, since } from './frame.js';
import { itemName } from './status.js';
import type { Medium } from './medium.js';

const { white, shade, yellow, cream, red, pink, cyan, rust, tan, violet, lime, ink } = PAINT;

/** `reach` and `above` are in cells. */
interface Sparks {
  colours: Rgb[];
  count: number;
  reach: number;
  ticks: number;
  above?: number;
  /** Dust does not fall, and only some media show it. */
  isDust?: boolean;
}

const SPARKS: Partial<Record<HopEvent['type'], Sparks>> = {
  jump: { colours: [shade], count: 3, reach: 0.9, ticks: 10, above: 0.6, isDust: true },
  land: { colours: [shade, white], count: 4, reach: 1.3, ticks: 12, above: 0.6, isDust: true },
  spring: { colours: [white, lime], count: 6, reach: 1.8, ticks: 16 },
  dash: { colours: [cyan, white], count: 7, reach: 1.8, ticks: 16, above: 1 },
  wallJump: { colours: [shade, white], count: 4, reach: 1.2, ticks: 12, above: 0.6 },
  poundLand: { colours: [white, tan], count: 12, reach: 3.5, ticks: 20, above: 0.4 },
  gem: { colours: [cyan, white], count: 8, reach: 2, ticks: 18 },
  key: { colours: [yellow, white], count: 10, reach: 2.6, ticks: 26 },
  switch: { colours: [white, yellow], count: 8, reach: 2.2, ticks: 16 },
  door: { colours: [yellow, tan], count: 12, reach: 3, ticks: 28 },
  coin: { colours: [yellow, cream], count: 5, reach: 1.3, ticks: 14 },
  star: { colours: [yellow, white], count: 16, reach: 4, ticks: 40 },
  item: { colours: [pink, cyan, yellow], count: 10, reach: 2.6, ticks: 26 },
  brick: { colours: [rust, tan], count: 8, reach: 2.6, ticks: 28 },
  crumble: { colours: [tan], count: 5, reach: 2, ticks: 22 },
  fizzle: { colours: [white], count: 3, reach: 0.9, ticks: 10 },
  hit: { colours: [white, yellow], count: 5, reach: 1.6, ticks: 12, above: 1 },
  stomp: { colours: [white, yellow], count: 7, reach: 2, ticks: 16 },
  defeat: { colours: [white, cream], count: 8, reach: 2.4, ticks: 22, above: 1 },
  hurt: { colours: [red, white], count: 9, reach: 2.8, ticks: 24, above: 1 },
  shieldLost: { colours: [cyan, white], count: 12, reach: 3.2, ticks: 24, above: 1.4 },
  slam: { colours: [shade, tan], count: 10, reach: 4.5, ticks: 22 },
  respawn: { colours: [white, cyan], count: 10, reach: 2.6, ticks: 24, above: 1 },
  checkpoint: { colours: [yellow, cream], count: 12, reach: 3, ticks: 32, above: 2.7 },
  bossPhase: { colours: [red, yellow], count: 14, reach: 5, ticks: 30, above: 2 },
  bossDefeat: { colours: [yellow, pink, cyan, violet, lime], count: 36, reach: 10, ticks: 80, above: 2 },
  won: { colours: [yellow, pink, cyan, lime], count: 26, reach: 7, ticks: 60, above: 5 },
};

const WORDS: Partial<Record<HopEvent['type'], string>> = {
  life: 'Extra life!',
  checkpoint: 'Checkpoint',
  star: 'A star!',
  key: 'A key!',
};
const WORD_TICKS = 60;
const RISE_TICKS = 14;
const TUMBLE_TICKS = 50;
const SHAKE_TICKS = 12;

function drawEvent(canvas: Canvas, { world }: LevelFrame, event: TimedEvent, age: number): void {
  const { type, kind, x, y } = event;
  const words = type === 'item' ? itemName(kind) : WORDS[type];
  if (words && age < WORD_TICKS)
    drawTag(canvas, { x, y: y - 4 - (type === 'checkpoint' ? 1 : 0) }, words, cream, ink);
  if ((type === 'coin' || type === 'item') && age < RISE_TICKS && powerLeft(world, 'magnet') === 0)
    drawFigure(
      canvas,
      figureOf(PICKUP_FIGURES, kind || 'coin'),
      { x, y: y - easeOut(age / RISE_TICKS) * 1.6 },
      { pose: kind ? 'a' : 'turned' },
    );
  else if (type === 'pull' && age < RISE_TICKS) {
    const share = age / RISE_TICKS;
    drawFigure(canvas, PICKUP_FIGURES.coin, {
      x: lerp(x, world.hero.x, share),
      y: lerp(y, world.hero.y - 1, share),
    });
  } else if ((type === 'defeat' && age < TUMBLE_TICKS) || type === 'bossDefeat') {
    const figure = figureOf(type === 'defeat' ? ENEMY_FIGURES : BOSS_FIGURES, kind);
    const time = type === 'defeat' ? age : Math.max(0, age - 40);
    const at = { x: x + time * 0.04, y: y - time * 0.2 + time * time * 0.009 };
    drawFigure(canvas, figure, at, { pose: 'rest', alpha: type === 'defeat' ? 0.6 : 1 });
  }
}

export function drawEffects(canvas: Canvas, frame: LevelFrame, medium: Medium): void {
  for (const event of frame.recent) {
    const age = frame.clock - event.at;
    const sparks = SPARKS[event.type];
    drawEvent(canvas, frame, event, age);
    if (!sparks || age >= sparks.ticks || (sparks.isDust && !medium.hasDustSparks)) continue;
    drawBurst(canvas.at(event.x, event.y - (sparks.above ?? 0)).edges('narrow'), {
      progress: age / sparks.ticks,
      size: 0.6 * canvas.pixel + 1 / 7,
      fall: sparks.isDust ? 0 : undefined,
      seed: event.at,
      // Last, since Node 20 makes a new hidden class each time that a key is added after a leading spread.
      ...sparks,
    });
  }
}

/** Whether the picture is jolted aside in this tick. */
export function isJolted(frame: LevelFrame): boolean {
  const age = since(frame, 'slam', 'poundLand', 'hurt', 'bossDefeat');
  return age < SHAKE_TICKS && age % 8 < 4;
}
