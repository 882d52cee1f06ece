import { clamp } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import type { Box } from '../../../graphics/geometry.js';
import { LayerCache } from '../../../graphics/layer.js';
import type { Scroll } from '../art/backdrop.js';
import { rockColumn } from '../art/landscapes/indoors.js';
import { sceneryOf } from '../art/scenery.js';
import { THEMES } from '../art/themes.js';
import { between } from '../rules/columns.js';
import { type Backdrop, type Level, type Point, type LevelObject, Tile, tileAt } from '../rules/level.js';
import { drawFigure, figureOf } from './figures.js';
import { isLand, type Room, roomsOf } from './rooms.js';
import { drawSky } from './sky.js';
import { drawMotes } from './weather.js';
import type { Medium } from './medium.js';

const SCENERY_REACH = 5;
const MOUNTAIN_HALF = 4;
const DEEPEST_PIT_FILLING = 2.4;

const mouths = new LayerCache(24);

/** Where a level is drawn. `box` is its part of `screen`, and `canvas` is the same part in the level's cells. */
export interface Viewport {
  screen: Canvas;
  box: Box;
  canvas: Canvas;
  travel: Scroll;
  medium: Medium;
}

function backdropAt(level: Level, rooms: readonly Room[], { x, y }: Point): Backdrop {
  const isRoofed = rooms.some(
    ({ left, right, top, bottom }) => x >= left && x < right && y > top && y <= bottom,
  );
  return level.backdrop ?? (isRoofed ? THEMES[level.world].roofed : 'sky');
}

/** A pillar hides the straight edge between a room's backdrop and the sky. */
export function drawMouth(canvas: Canvas, level: Level, x: number, { top, bottom }: Room): void {
  const { walls } = THEMES[level.world].indoors;
  const height = bottom - top;
  const room = { x: -2, y: -height, width: 4, height };
  mouths
    .get(canvas, String(level.world), room, (pen) =>
      rockColumn(pen.yUp(), height, 0.5, 7, [walls[2], walls[3]]),
    )
    .draw(canvas, x + (isLand(tileAt(level, x, top - 1)) ? 0.4 : -0.5), bottom);
}

function drawRoom({ screen, box, canvas, travel, medium }: Viewport, level: Level, room: Room): void {
  const { left, right, top, bottom } = room;
  if (top > canvas.visible.bottom || bottom < canvas.visible.top) return;
  canvas.clip({ x: left, y: top, width: right - left, height: bottom - top }, () =>
    drawSky(screen, box, level.world, travel, THEMES[level.world].roofed),
  );
  for (const x of room.mouths) medium.drawMouth?.(canvas, level, x, room);
}

/** Water, tea or darkness, so that a gap in the ground reads as a pit and not as a field. */
export function drawPits(canvas: Canvas, level: Level, clock: number, medium: Medium): void {
  const { left, right } = canvas.visible;
  const { dot } = canvas;
  const [surface, body, depths] = THEMES[level.world].pit;
  const top = canvas.snap(level.height - Math.min(DEEPEST_PIT_FILLING, level.height - level.start.y - 0.4));
  for (let column = Math.floor(left) - 1; column < right + 1; column++) {
    if (isLand(tileAt(level, column, level.height - 1))) continue;
    [surface, body, depths].forEach((colour, band) => {
      const y = top + [0, dot, 1.3][band];
      canvas.rect(column, y, 1, level.height + 1 - y, colour);
    });
    medium.drawRipples?.(canvas, column, top, surface, clock);
  }
}

export function drawRipples(canvas: Canvas, column: number, top: number, colour: Rgb, clock: number): void {
  const { dot } = canvas;
  const swell = Math.sin(column * 1.7 + (canvas.reducedMotion ? 0 : clock / 24));
  if (swell > 0) canvas.rect(column + 0.5 - swell / 2, top - dot, swell, dot, colour);
  else canvas.rect(column + 0.5 + swell / 4, top + 0.5 + (column & 1) * 0.4, -swell / 2, dot, colour);
}

/** A mountain near a ledge is moved in, or it would hang in the air. Where it cannot fit there is none. */
function footing(level: Level, { x, y }: Point): Point | undefined {
  const room = (side: number): number => {
    let cells = 0;
    while (cells < 2 * MOUNTAIN_HALF && tileAt(level, Math.floor(x) + side * (cells + 1), y) >= Tile.ground)
      cells++;
    return cells;
  };
  const [least, most] = [x - room(-1) + MOUNTAIN_HALF, x + room(1) - MOUNTAIN_HALF];
  return least <= most ? { x: clamp(x, least, most), y } : undefined;
}

/** All that lies behind the action: sky, weather, caves, pits and scenery. */
export function drawBackground(viewport: Viewport, level: Level, clock: number): void {
  const { screen, box, canvas, travel, medium } = viewport;
  const { left, right } = canvas.visible;
  const rooms = between(roomsOf(level), left - SCENERY_REACH, right + SCENERY_REACH);
  drawSky(screen, box, level.world, travel, level.backdrop);
  if ((level.backdrop ?? 'sky') === 'sky') drawMotes(canvas, level.world, clock, medium);
  for (const room of rooms) drawRoom(viewport, level, room);
  medium.drawPits?.(canvas, level, clock, medium);
  const things = between(level.scenery, left - SCENERY_REACH, right + SCENERY_REACH);
  const isFar = ({ kind }: LevelObject): boolean => kind === 'mountain';
  for (const thing of [...things.filter(isFar), ...things.filter((thing) => !isFar(thing))]) {
    const at = isFar(thing) ? footing(level, thing) : thing;
    if (at)
      drawFigure(canvas, figureOf(sceneryOf(level.world, backdropAt(level, rooms, at)), thing.kind), at);
  }
}
