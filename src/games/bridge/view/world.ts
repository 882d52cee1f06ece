import { easeOut, lerp } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { ROW, type Rect } from '../../../graphics/geometry.js';
import { BackdropCache } from '../../../graphics/layer.js';
import { LONGEST_STICK, poseOf, stickLength } from '../rules/motion.js';
import { HERO, pillarAt, rightOf } from '../rules/pillars.js';
import type { BridgeState } from '../rules/state.js';
import { lyingLength } from './columns.js';
import type { Daylight } from './daylight.js';
import { drawGap } from './gap.js';
import { drawHero } from './hero.js';
import type { Hero } from './heroes.js';
import { Landscape } from './landscape.js';
import { drawPlainScenery } from './plain-scenery.js';
import { drawScenery } from './scenery.js';
import { drawPillar, drawStick, stickThickness } from './structures.js';
import { drawGuide, drawMiss } from './tip.js';

const STEP_UNITS = 32;
const WING_BEAT_MS = 170;
const GLOW = 0xffe9a0;

/** The view stands still for most of a crossing. */
const scenery = new BackdropCache(1);

/** Fills the area, behind a world that has moved by `camera`. */
export function drawBackdrop(canvas: Canvas, world: Canvas, area: Rect, camera: number, day: Daylight): void {
  const travelled = canvas.reducedMotion ? 0 : camera;
  const land = new Landscape(world, area, travelled, day.outline);
  canvas.clip(land.box, () => {
    if (canvas.plain) return drawPlainScenery(canvas, land, day);
    const name = [travelled, day.hour, day.sky, world.scale, land.ground, area.col, area.row].join();
    scenery.draw(canvas, name, land.box, (pen) => drawScenery(pen, land, day));
  });
}

function isOnStick({ phase, here, stick, behind }: BridgeState, heroX: number): boolean {
  const lying = phase === 'walking' ? [...behind, { pillar: here, stick }] : behind;
  return lying.some(
    ({ pillar, stick }) => Math.abs(heroX - rightOf(pillar) - stick / 2) < (stick + HERO.width) / 2,
  );
}

/** The pillars, the sticks and the hero. */
export function drawCrossing(world: Canvas, state: BridgeState, day: Daylight, hero?: Hero): void {
  const { here, behind, phase, adventure } = state;
  const { progress, stickAngle, heroX, heroDrop, isUnder } = poseOf(state);
  const next = pillarAt(state.next, state.now);

  // A new pillar rises into place while the view slides.
  const depth = world.rows - world.cellAt(0, 0).row;
  const sunk = phase === 'transitioning' ? Math.round((1 - easeOut(progress)) * depth) : 0;
  drawPillar(world.at(0, (sunk * ROW) / world.scale).snapped(), next, day, true);
  drawPillar(world, here, day, false);
  behind.forEach(({ pillar, stick }, index) => {
    drawPillar(world, pillar, day, false);
    drawStick(world, pillar, lyingLength(world, pillar, stick, behind[index + 1]?.pillar ?? here), 90, day);
  });

  if (adventure && sunk === 0) drawGap(world, adventure.gap, [here, state.next], day, state.now);
  if (state.over) return drawMiss(world, state, day);

  const stick = stickLength(state);
  if (state.isGuided && phase === 'stretching') drawGuide(world, { ...state, next }, stick, day);
  const length = lerp(stick, lyingLength(world, here, stick, next), Math.min(1, stickAngle / 90));
  const lift = !world.plain && !isUnder && isOnStick(state, heroX) ? stickThickness(world) / world.scale : 0;
  const feet = world.at(heroX, heroDrop - lift);
  // After dark the hero glows, or its dark legs and feelers would be lost.
  if (!world.plain && day.hour > 0.7) feet.glow(0, isUnder ? 20 : -20, 52, GLOW, (day.hour - 0.7) * 2);
  const stride = phase === 'walking' ? (heroX - here.left) / STEP_UNITS : 0;
  const isBuzzing = phase === 'walking' || phase === 'falling' || (state.held && stick < LONGEST_STICK);
  const wingsUp = isBuzzing && !world.reducedMotion && Math.floor(state.now / WING_BEAT_MS) % 2 === 0;

  drawStick(world, here, length, stickAngle, day);
  drawHero(feet, { stride, wingsUp, isUnder, isFalling: phase === 'falling' }, hero);
}
