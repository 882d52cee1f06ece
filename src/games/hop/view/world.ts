import type { Canvas } from '../../../graphics/canvas.js';
import { ROW, type Box } from '../../../graphics/geometry.js';
import { PAINT } from '../art/paints.js';
import { SCENERY } from '../art/scenery.js';
import { between } from '../rules/columns.js';
import type { Level } from '../rules/level.js';
import { scrollOf } from './camera.js';
import {
  drawBoss,
  drawEnemies,
  drawEnemiesBelow,
  drawPickups,
  drawPosts,
  drawShots,
  drawTargets,
  figureOf,
} from './cast.js';
import { drawEffects, isJolted } from './effects.js';
import { drawFigure, inLevelCells, unitFor } from './figures.js';
import type { LevelFrame } from './frame.js';
import { drawHero } from './hero.js';
import { drawSky } from './sky.js';
import { drawPlatforms, drawTiles } from './terrain.js';
import { drawMotes, drawWinds } from './weather.js';

/** Jumps in corpus levels are higher, so more of them is shown where the window allows. */
const CORPUS_CELLS = 22;
const SCENERY_REACH = 5;
const DEPTH_BANDS = 3;
/** In the canvas's units. */
const JOLT = 2;
const BACK_TO_FRONT = [
  drawWinds,
  drawPlatforms,
  drawTiles,
  drawPosts,
  drawTargets,
  drawPickups,
  drawEnemies,
  drawBoss,
  drawEffects,
  drawHero,
  drawShots,
  drawEnemiesBelow,
];

export function levelUnit(level: Level, box: Box, plain: boolean): number {
  return unitFor(box, plain, level.scale === 2 && !plain ? CORPUS_CELLS : undefined);
}

/** Darkens the foot of the level, so that a gap in the ground reads as a pit and not as a field. */
function drawDepths(canvas: Canvas, level: Level): void {
  if (canvas.plain) return;
  const { left, right } = canvas.visible;
  const top = level.height - 1 - DEPTH_BANDS;
  for (let band = 1; band <= DEPTH_BANDS; band++)
    canvas.rect(left - 1, top + band, right - left + 2, 1, PAINT.ink, band / (DEPTH_BANDS + 2));
}

function drawScenery(canvas: Canvas, level: Level): void {
  const { left, right } = canvas.visible;
  const things = between(level.scenery, left - SCENERY_REACH, right + SCENERY_REACH);
  for (const isFar of [true, false])
    for (const thing of things)
      if ((thing.kind === 'mountain') === isFar)
        drawFigure(canvas, figureOf(SCENERY[level.world], thing.kind), thing);
}

/**
 * Draws a level in play, from the sky to the sparks. The work depends on the box, never on the level's
 * length. With `closeUp` it shows about that many cells at the level's foot, and does not follow a jump.
 */
export function drawWorld(screen: Canvas, box: Box, frame: LevelFrame, closeUp?: number): void {
  const { level, world, camera, clock } = frame;
  const { plain } = screen;
  const unit = closeUp ? unitFor({ ...box, width: Infinity }, plain, closeUp) : levelUnit(level, box, plain);
  // Words keep to their cells, while fine pixels scroll smoothly under them.
  const scroll = scrollOf(camera, level, world, box, unit);
  const smooth = plain ? scroll : scrollOf(camera, level, world, box, unit, (length) => screen.snap(length));
  if (closeUp) scroll.y = smooth.y = level.height * unit - box.height;
  const travel = { along: smooth.x, up: level.height * unit - smooth.y - box.height };
  if (plain) scroll.y = Math.round(scroll.y / ROW) * ROW;
  const jolt = !plain && !screen.reducedMotion && isJolted(frame) ? JOLT : 0;
  const corner = screen
    .at(box.x - scroll.x - jolt, box.y - scroll.y)
    .snapped(scroll.x - smooth.x, scroll.y - smooth.y);
  const canvas = inLevelCells(corner, 0, 0, unit);
  screen.clip(box, () => {
    drawSky(screen, box, level.world, travel);
    if (!closeUp) drawDepths(canvas, level);
    drawScenery(canvas, level);
    if (!closeUp) drawMotes(canvas, level.world, clock);
    for (const draw of BACK_TO_FRONT) draw(canvas, frame);
  });
}
