import type { Canvas } from '../../../graphics/canvas.js';
import { darken, lighten, type Rgb } from '../../../graphics/colour.js';
import { clamp, easeInOut, lerp } from '../../../core/easing.js';
import { type Box, CELL_HEIGHT, CELL_WIDTH, type Size } from '../../../graphics/geometry.js';
import { truncate } from '../../../graphics/text.js';
import { THEME } from '../../../ui/theme.js';
import { BOSS_FIGURES } from '../art/bosses.js';
import { HERO } from '../art/hero.js';
import { PAINT } from '../art/paints.js';
import { DOT, Pen, snap } from '../art/pen.js';
import { COTTAGE, PADLOCK } from '../art/props.js';
import { SCENERY } from '../art/scenery.js';
import type { WorldNumber } from '../art/themes.js';
import type { Best } from '../progress.js';
import type { Point } from '../rules/level.js';
import { Brush, unitFor } from '../view/brush.js';
import { runningPose } from '../view/hero.js';
import { drawSky } from '../view/sky.js';
import { formatStars } from '../view/status.js';
import { type Atlas, CAMPAIGN_STARS, type Page, type Stop, STOPS_A_PAGE } from './stops.js';

export interface MapSight {
  atlas: Atlas;
  bests: Readonly<Record<string, Best | undefined>>;
  /** The last stop that is open. */
  furthest: number;
  /** Where the hero is, in stops: a fraction between two of them. */
  place: number;
  facing: number;
}

export const PANEL_ROWS = 3;

const LANDS: Record<WorldNumber, { field: Rgb; road: Rgb; boss: string }> = {
  1: { field: 0x58b84e, road: 0xf2d79a, boss: 'jelly' },
  2: { field: 0xc8683c, road: 0xffd9a0, boss: 'owl' },
  3: { field: 0x7f9ad8, road: 0xdfeaff, boss: 'yeti' },
};
const HORIZON = 0.46;
/** Scenery, by shares of the page's width and height. */
const DECOR: [kind: string, x: number, y: number][] = [
  ['smallTree', 0.06, 0.54],
  ['bigTree', 0.2, 0.52],
  ['bush', 0.55, 0.53],
  ['smallTree', 0.67, 0.55],
  ['rock', 0.97, 0.56],
  ['flowers', 0.03, 0.96],
  ['bush', 0.33, 1],
  ['flowers', 0.42, 0.93],
  ['rock', 0.79, 0.99],
  ['flowers', 0.92, 0.95],
];

function mapBox({ cols, rows }: Size): Box {
  return { x: 0, y: CELL_HEIGHT, width: cols * CELL_WIDTH, height: (rows - 1 - PANEL_ROWS) * CELL_HEIGHT };
}

/** A point of the road, in pixels of the whole map. It swings from side to side between stops. */
function roadAt(box: Box, along: number): Point {
  return {
    x: ((along + 0.46) * box.width) / STOPS_A_PAGE,
    y: box.height * (0.71 + 0.075 * Math.cos(along * Math.PI)),
  };
}

const alongOf = ({ page, slot }: Stop): number => page * STOPS_A_PAGE + slot;

/** The view turns to the next page as the hero walks between two. */
function scrollOf(box: Box, along: number): number {
  const page = Math.floor(along / STOPS_A_PAGE);
  return snap(lerp(page, page + 1, easeInOut(along - page * STOPS_A_PAGE - (STOPS_A_PAGE - 1))) * box.width);
}

/** The stop nearest to a column of the screen. Its very edges lead to the next pages. */
export function stopAtColumn(view: Size, { atlas, place }: MapSight, col: number): number {
  const first = alongOf(atlas.stops[0]);
  const slot =
    col < 3 ? -1 : col >= view.cols - 3 ? STOPS_A_PAGE : Math.floor((col / view.cols) * STOPS_A_PAGE);
  return clamp(atlas.stops[Math.round(place)].page * STOPS_A_PAGE + slot - first, 0, atlas.stops.length - 1);
}

function drawLand(brush: Brush, page: number, { world, isOwn }: Page): void {
  const { canvas, box, unit, scroll } = brush;
  const area = { ...box, x: page * box.width - scroll.x };
  const { field } = LANDS[world];
  canvas.clip(area, () => {
    drawSky(canvas, { ...area, height: canvas.plain ? box.height : snap(box.height * 0.58) }, world, {
      along: page * 900,
      up: 0,
    });
    if (!canvas.plain)
      [lighten(field, 0.16), field, darken(field, 0.12)].forEach((colour, band) => {
        const top = (x: number): number =>
          snap(
            box.y +
              box.height *
                (HORIZON +
                  band * 0.2 +
                  0.025 * Math.sin(((x - area.x) / box.width) * 4 * Math.PI + band * 2)),
          );
        canvas.skyline(area, top, colour);
      });
  });
  for (const [kind, x, y] of DECOR)
    brush.figure(SCENERY[world][kind], { x: ((page + x) * box.width) / unit, y: (y * box.height) / unit });
  if (isOwn) brush.figure(COTTAGE, { x: ((page + 0.42) * box.width) / unit, y: (0.52 * box.height) / unit });
}

/** Beyond where the hero may walk, the road is only a faint track. */
function drawRoad(brush: Brush, { atlas, furthest }: MapSight): void {
  const { canvas, box, unit, scroll } = brush;
  const [first, open, last] = [atlas.stops[0], atlas.stops[furthest], atlas.stops.at(-1)!].map(alongOf);
  for (let x = 0; x < box.width; x += DOT) {
    const along = ((x + scroll.x) / box.width) * STOPS_A_PAGE - 0.46;
    if (along < first || along > last) continue;
    const y = box.y + snap(roadAt(box, along).y);
    const { road, field } = LANDS[atlas.pages[Math.floor((x + scroll.x) / box.width)].world];
    const half = snap(unit * 0.4);
    if (canvas.plain) canvas.art(x / CELL_WIDTH, y / CELL_HEIGHT, [along > open ? '.' : '='], road);
    else if (along > open) canvas.rect(x, y - half / 2, DOT, half, darken(field, 0.3));
    else {
      canvas.rect(x, y - half, DOT, 2 * half + DOT, darken(field, 0.25));
      canvas.rect(x, y - half, DOT, 2 * half, road);
    }
  }
}

function drawStop(brush: Brush, { atlas, bests, furthest }: MapSight, index: number): void {
  const { canvas, box, unit } = brush;
  const stop = atlas.stops[index];
  const { world, isOwn } = atlas.pages[stop.page];
  const point = roadAt(box, alongOf(stop));
  const at = { x: point.x / unit, y: point.y / unit };
  const best = stop.mode === undefined ? undefined : bests[stop.mode];
  const colour = index > furthest ? PAINT.iron : best ? PAINT.yellow : PAINT.blue;
  if (!isOwn && stop.slot === STOPS_A_PAGE - 1)
    brush.figure(
      BOSS_FIGURES[LANDS[world].boss],
      { x: at.x, y: at.y - 1.7 },
      { pose: best ? 'happy' : 'a', facing: -1 },
    );
  if (canvas.plain) brush.label(at, '(_____)', colour);
  else {
    const pen = new Pen(canvas, unit, { x: brush.x(at.x), y: brush.y(at.y) });
    pen.oval(0, -0.3, 1.9, 0.85, darken(colour, 0.45));
    pen.oval(0, 0, 1.9, 0.7, colour);
  }
  if (index > furthest) brush.figure(PADLOCK, at);
  const stars = isOwn ? (best ? ' ✓' : '') : ` ${formatStars(best?.stars.length ?? 0, CAMPAIGN_STARS)}`;
  const label = truncate(stop.label, Math.floor(canvas.cols / STOPS_A_PAGE) - 6);
  brush.label({ x: at.x, y: at.y + 1.4 }, ` ${label}${stars} `, best ? PAINT.yellow : THEME.ink, THEME.paper);
}

export function drawMap(canvas: Canvas, sight: MapSight): void {
  const { atlas, place, facing } = sight;
  const box = mapBox(canvas);
  const along = alongOf(atlas.stops[0]) + place;
  const unit = unitFor(box, canvas.plain, 13);
  const brush = new Brush(canvas, box, unit, { x: scrollOf(box, along), y: 0 });
  const [left, right] = [Math.floor, Math.ceil].map((round) => round(brush.scroll.x / box.width));
  canvas.clip(box, () => {
    for (let page = left; page <= right; page++) drawLand(brush, page, atlas.pages[page]);
    drawRoad(brush, sight);
    atlas.stops.forEach(({ page }, index) => page >= left && page <= right && drawStop(brush, sight, index));
    const { x, y } = roadAt(box, along);
    brush.figure(
      HERO,
      { x: x / unit, y: y / unit },
      { pose: Number.isInteger(place) ? 'stand' : runningPose(along * 30), facing },
    );
  });
}
