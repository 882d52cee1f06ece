import { easeOut, lerp } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { ROW, type Rect } from '../../../graphics/geometry.js';
import type { Gap } from '../rules/lands.js';
import { LONGEST_STICK, positionsOf, stickLength } from '../rules/motion.js';
import { HERO, pillarAt, rightOf } from '../rules/pillars.js';
import type { BridgeState } from '../rules/state.js';
import { lyingLength } from './columns.js';
import type { SceneryStyle } from './daylight.js';
import { DROP_DEPTH, WASP_HEIGHT } from './gap.js';
import { HEROES } from './heroes.js';
import { Landscape } from './landscape.js';
import { mediumOf } from './media.js';
import type { Medium } from './medium.js';
import { drawGuide, drawMiss } from './tip.js';

const STEP_UNITS = 32;
const WING_BEAT_MS = 170;

/** Fills the area, behind a world that has moved by `camera`. */
export function drawBackdrop(
  canvas: Canvas,
  world: Canvas,
  area: Rect,
  camera: number,
  style: SceneryStyle,
  medium = mediumOf(canvas),
): void {
  const land = new Landscape(
    world,
    area,
    canvas.reducedMotion ? 0 : camera,
    style.outline,
    medium.scrollStep(world),
  );
  canvas.clip(land.box, () => medium.drawScenery(canvas, land, style));
}

/** The honey, and the wasp, flag or drips that the land adds. */
function drawGap(
  world: Canvas,
  { here, next, now }: BridgeState,
  gap: Gap,
  style: SceneryStyle,
  medium: Medium,
): void {
  const time = world.reducedMotion ? 0 : now;
  for (const x of gap.drops) medium.drawDrop(world.at(x, DROP_DEPTH));
  if (gap.wasp !== undefined)
    medium.drawWasp(world.at(gap.wasp, -WASP_HEIGHT), Math.floor(time / WING_BEAT_MS) % 2 === 0);
  if (gap.gust !== 0) medium.drawFlag(world.at(here.left + 4, 0), gap.gust, style);
  if (next.melt) medium.drawDrips?.(world, next, style, time);
}

function isOnStick({ phase, here, stick, behind }: BridgeState, heroX: number): boolean {
  const lying = phase === 'walking' ? [...behind, { pillar: here, stick }] : behind;
  return lying.some(
    ({ pillar, stick }) => Math.abs(heroX - rightOf(pillar) - stick / 2) < (stick + HERO.width) / 2,
  );
}

/** The pillars, the sticks and the hero. */
export function drawCrossing(
  world: Canvas,
  state: BridgeState,
  style: SceneryStyle,
  medium: Medium,
  hero = HEROES[0],
): void {
  const { drawPillar, drawStick, drawHero } = medium;
  const { here, behind, phase, adventure } = state;
  const { progress, stickAngle, heroX, heroDrop, isUnder } = positionsOf(state);
  const next = pillarAt(state.next, state.now);

  // A new pillar rises into place while the view slides.
  const depth = world.rows - world.cellAt(0, 0).row;
  const sunk = phase === 'transitioning' ? Math.round((1 - easeOut(progress)) * depth) : 0;
  drawPillar(world.at(0, (sunk * ROW) / world.scale).snapped(), next, style, true);
  drawPillar(world, here, style, false);
  behind.forEach(({ pillar, stick }, index) => {
    drawPillar(world, pillar, style, false);
    drawStick(world, pillar, lyingLength(world, pillar, stick, behind[index + 1]?.pillar ?? here), 90, style);
  });

  if (adventure && sunk === 0) drawGap(world, state, adventure.gap, style, medium);
  if (state.over) return drawMiss(world, state, style, medium);

  const stick = stickLength(state);
  if (state.isGuided && phase === 'stretching') drawGuide(world, { ...state, next }, stick, style, medium);
  const length = lerp(stick, lyingLength(world, here, stick, next), Math.min(1, stickAngle / 90));
  const lift = !isUnder && isOnStick(state, heroX) ? medium.stickThickness(world) / world.scale : 0;
  const feet = world.at(heroX, heroDrop - lift);
  // After dark the hero glows, or its dark legs and feelers would be lost.
  if (style.hour > 0.7) medium.drawGlow?.(feet.at(0, isUnder ? 20 : -20), (style.hour - 0.7) * 2);
  const stride = phase === 'walking' ? (heroX - here.left) / STEP_UNITS : 0;
  const isBuzzing = phase === 'walking' || phase === 'falling' || (state.held && stick < LONGEST_STICK);
  const wingsUp = isBuzzing && !world.reducedMotion && Math.floor(state.now / WING_BEAT_MS) % 2 === 0;

  drawStick(world, here, length, stickAngle, style);
  drawHero(feet, { stride, wingsUp, isUnder, isFalling: phase === 'falling' }, hero);
}
