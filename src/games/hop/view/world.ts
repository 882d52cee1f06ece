import type { Canvas } from '../../../graphics/canvas.js';
import { halfCell, ROW, type Box } from '../../../graphics/geometry.js';
import { SMALLEST_VIEW, viewOf, type ViewSize } from '../rules/camera.js';
import type { Level, Point } from '../rules/level.js';
import {
  drawBoss,
  drawEnemies,
  drawEnemiesBelow,
  drawPickups,
  drawPosts,
  drawShots,
  drawTargets,
} from './entities.js';
import { drawDevices } from './devices.js';
import { drawEffects, isJolted } from './effects.js';
import { inLevelCells, unitFor } from './figures.js';
import type { LevelFrame } from './frame.js';
import { drawHero } from './hero.js';
import { drawBackground } from './background.js';
import { drawPlatforms, drawTiles } from './terrain.js';
import { drawTrails } from './trails.js';
import { drawWinds } from './weather.js';
import { mediumOf } from './choose-medium.js';

/** Jumps in corpus levels are higher, so more of them is shown where the window allows. */
const CORPUS_CELLS = 22;
const USUAL_CELLS = 14;
/** The least that blocks can draw a level cell in. Pixels need only a share of that. */
const BLOCKS_UNIT = 6;
const PIXELS_SHARE = 0.78;
/** In a window twice as large, the art grows by this power of two. */
const ART_GROWTH = 0.7;
/** In the canvas's units. */
const JOLT = 2;
const BACK_TO_FRONT = [
  drawWinds,
  drawPlatforms,
  drawTiles,
  drawPosts,
  drawDevices,
  drawTargets,
  drawPickups,
  drawEnemies,
  drawBoss,
  drawEffects,
  drawTrails,
  drawHero,
  drawShots,
  drawEnemiesBelow,
];

/** The size of a level cell. A larger window shows both larger art and more of the level, and so do pixels. */
export function levelUnit(screen: Canvas, box: Box, level: Level): number {
  if (screen.plain) return unitFor(box, true);
  const cells = level.scale === 2 ? CORPUS_CELLS : USUAL_CELLS;
  const growth = Math.min(box.height / cells, box.width / (cells * 1.75)) / BLOCKS_UNIT;
  const unit = BLOCKS_UNIT * growth ** ART_GROWTH;
  if (screen.isBlocks) return Math.max(BLOCKS_UNIT, halfCell(unit - 0.5));
  return Math.min(PIXELS_SHARE * Math.max(BLOCKS_UNIT, unit), box.height / SMALLEST_VIEW.rows);
}

/** How many level cells of about this size the box holds. Each is a whole number of dots, which looks best. */
export function viewSize(screen: Canvas, box: Box, unit: number): ViewSize {
  const { scaleX, scaleY } = inLevelCells(screen, box.x, box.y, unit).tiled().transform;
  return { columns: box.width / scaleX, rows: box.height / scaleY };
}

/** The view that suits a screen. With `closeUp` it is about that many cells high. */
export function bestViewSize(screen: Canvas, box: Box, level: Level, closeUp?: number): ViewSize {
  const unit = closeUp
    ? unitFor({ ...box, width: Infinity }, screen.plain, closeUp)
    : levelUnit(screen, box, level);
  return viewSize(screen, box, unit);
}

/** A canvas in level cells, with its origin at the corner of the box. */
function cellsIn(screen: Canvas, box: Box, { columns, rows }: ViewSize): Canvas {
  return inLevelCells(screen, box.x, box.y, 1).stretched(box.width / columns, box.height / rows);
}

/** All but the backdrop, on a canvas in the level's cells. */
export function drawForeground(canvas: Canvas, frame: LevelFrame, medium = mediumOf(canvas)): void {
  for (const draw of BACK_TO_FRONT) draw(canvas, frame, medium);
}

/**
 * Draws a level from the sky to the sparks, with `corner` at the top left of the box, and returns the canvas
 * in the level's cells. The work depends on the box, never on the level's length.
 */
export function drawLevel(
  screen: Canvas,
  box: Box,
  frame: LevelFrame,
  size: ViewSize,
  corner: Point,
): Canvas {
  const { level, clock } = frame;
  const canvas = cellsIn(screen, box, size).at(-corner.x, -corner.y).snapped();
  const below = level.height - corner.y - size.rows;
  const travel = { along: corner.x * canvas.scale, up: below * canvas.scale };
  const medium = mediumOf(screen);
  screen.clip(box, () => {
    drawBackground({ screen, box, canvas, travel, medium }, level, clock);
    drawForeground(canvas, frame, medium);
  });
  return canvas;
}

/** Draws what the camera sees in a view of this size. A close-up keeps to the level's foot instead. */
export function drawWorld(
  screen: Canvas,
  box: Box,
  frame: LevelFrame,
  closeUp?: number,
  size = bestViewSize(screen, box, frame.level, closeUp),
): Canvas {
  const { level, world, camera } = frame;
  const { plain } = screen;
  const cells = cellsIn(screen, box, size);
  const unit = cells.scale;
  const view = viewOf(camera, level, world, size, (length) => cells.snap(length));
  const top = closeUp ? level.height - size.rows : view.top;
  const jolt = !plain && !screen.reducedMotion && isJolted(frame) ? JOLT / unit : 0;
  const y = plain ? (Math.round((top * unit) / ROW) * ROW) / unit : top;
  return drawLevel(screen, box, frame, size, { x: view.left + jolt, y });
}
