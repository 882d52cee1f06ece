import type { Canvas } from '../../../graphics/canvas.js';
import { type Box, CELL_HEIGHT } from '../../../graphics/geometry.js';
import { PAINT } from '../art/paints.js';
import { DOT } from '../art/pen.js';
import { SCENERY } from '../art/scenery.js';
import { between } from '../rules/columns.js';
import type { Level } from '../rules/level.js';
import { Brush, unitFor } from './brush.js';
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
import { drawHero } from './hero.js';
import type { Sight } from './sight.js';
import { drawPlatforms, drawTiles } from './terrain.js';
import { drawSky } from './sky.js';
import { drawMotes, drawWinds } from './weather.js';

/** Jumps in corpus levels are higher, so more of them is shown where the window allows. */
const CORPUS_CELLS = 22;
const SCENERY_REACH = 5;
const DEPTH_BANDS = 3;

export function levelUnit(level: Level, box: Box, plain: boolean): number {
  return unitFor(box, plain, level.scale === 2 && !plain ? CORPUS_CELLS : undefined);
}

/** Darkens the foot of the level, so that a gap in the ground reads as a pit and not as a field. */
function drawDepths(brush: Brush, level: Level): void {
  const { canvas, box, unit } = brush;
  if (canvas.plain) return;
  for (let band = 1; band <= DEPTH_BANDS; band++)
    canvas.rect(
      box.x,
      brush.y(level.height - 1 - DEPTH_BANDS + band),
      box.width,
      unit,
      PAINT.ink,
      band / (DEPTH_BANDS + 2),
    );
}

function drawScenery(brush: Brush, level: Level): void {
  const things = between(level.scenery, brush.view.left - SCENERY_REACH, brush.view.right + SCENERY_REACH);
  for (const isFar of [true, false])
    for (const thing of things)
      if ((thing.kind === 'mountain') === isFar)
        brush.figure(figureOf(SCENERY[level.world], thing.kind), thing);
}

/**
 * Draws a level in play, from the sky to the sparks. The work depends on the box, never on the level's
 * length. With `closeUp` it shows about that many cells at the level's foot, and does not follow a jump.
 */
export function drawWorld(canvas: Canvas, box: Box, sight: Sight, closeUp?: number): void {
  const { level, world, camera, clock } = sight;
  const unit = closeUp
    ? unitFor({ ...box, width: Infinity }, canvas.plain, closeUp)
    : levelUnit(level, box, canvas.plain);
  const scroll = scrollOf(camera, level, world, box, unit);
  if (closeUp) scroll.y = level.height * unit - box.height;
  const travel = { along: scroll.x, up: level.height * unit - scroll.y - box.height };
  if (canvas.plain) scroll.y = Math.round(scroll.y / CELL_HEIGHT) * CELL_HEIGHT;
  else if (!canvas.reducedMotion && isJolted(sight)) scroll.x += DOT;
  const brush = new Brush(canvas, box, unit, scroll);
  canvas.clip(box, () => {
    drawSky(canvas, box, level.world, travel);
    if (!closeUp) drawDepths(brush, level);
    drawScenery(brush, level);
    if (!closeUp) drawMotes(brush, level.world, clock);
    drawWinds(brush, sight);
    for (const draw of [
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
    ])
      draw(brush, sight);
  });
}
