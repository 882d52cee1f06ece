import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import type { Area, Level } from '../rules/level.js';
import type { LevelFrame } from './frame.js';
import type { Room } from './rooms.js';

/**
 * What differs when a level is drawn in plain characters, in blocks or in pixels. It is chosen once for a
 * frame and handed to each layer. A medium leaves out the functions for what it cannot show.
 */
export interface Medium {
  /** 1 if pickups float up and down. Characters would jump by a whole row, so they have 0. */
  bob: 0 | 1;
  /** In cells: how far a pogo stick lifts the hero, and how far ahead a weapon is held. */
  pogoLift: number;
  weaponReach: number;
  /** How many cells behind a dashing hero each faint copy is. */
  afterimages: number[];
  /** How strong the glow over a boss's target is, cell by cell from the floor up. */
  targetGlow: number[];
  /** Multiplies the number of petals, grains of dust or snowflakes. */
  motes: number;
  /** The opacity of an updraft's arrowheads near its top. */
  fadedAlpha: number;
  /** Pixels have puffs of dust instead, and in plain characters the sparks would hide too much. */
  hasDustSparks?: boolean;
  drawScrape(canvas: Canvas, x: number, y: number, age: number): void;
  drawMouth?(canvas: Canvas, level: Level, x: number, room: Room): void;
  drawPits?(canvas: Canvas, level: Level, clock: number, medium: Medium): void;
  drawRipples?(canvas: Canvas, column: number, top: number, colour: Rgb, clock: number): void;
  drawShaft?(canvas: Canvas, area: Area): void;
  drawUpdraftStreak?(canvas: Canvas, x: number, bottom: number, risen: number): void;
  drawPuffsAndRings?(canvas: Canvas, frame: LevelFrame): void;
}
