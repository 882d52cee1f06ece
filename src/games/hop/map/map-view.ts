import { clamp, easeInOut, easeOut } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { darken, lighten } from '../../../graphics/colour.js';
import { boxOf, halfCell, type Box, type Size } from '../../../graphics/geometry.js';
import { LayerCache } from '../../../graphics/layer.js';
import { truncate } from '../../../graphics/text.js';
import { THEME } from '../../../ui/theme.js';
import { BOSS_FIGURES } from '../art/bosses.js';
import type { Figure } from '../art/figure.js';
import { HORIZON, ISLAND, LANDS, type MapTheme, PAD, paintFields, STAR_GATE } from '../art/map.js';
import { PAINT } from '../art/paints.js';
import { COTTAGE, PADLOCK } from '../art/props.js';
import { sceneryOf } from '../art/scenery.js';
import type { Bests } from '../progress.js';
import type { Point, WorldNumber } from '../rules/level.js';
import { drawFigure, drawLabel, drawMark, drawTag, inLevelCells, unitFor } from '../view/figures.js';
import { runningPose } from '../view/hero.js';
import { drawSky } from '../view/sky.js';
import { formatStars } from '../view/status.js';
import { type MapLayout, CAMPAIGN_STARS, type Page, type Stop, STOPS_A_PAGE } from './stops.js';

export interface MapFrame {
  layout: MapLayout;
  bests: Bests;
  /** For each B-side, how many more gold medals it takes. */
  goldsLacking: Readonly<Record<string, number | undefined>>;
  hero: Figure;
  /** The last stop that is open. */
  furthest: number;
  /** Where the hero is, in stops: a fraction between two of them. */
  place: number;
  /** How far the hero is up the side road from that stop, from 0 to 1. */
  aside: number;
  facing: number;
}

export const PANEL_ROWS = 3;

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

const fields = new LayerCache(2);

function mapBox({ cols, rows }: Size): Box {
  return boxOf({ col: 0, row: 1, cols, rows: rows - 1 - PANEL_ROWS });
}

/** A point of the road, on a map whose pages are each as large as `page`. It swings from side to side between stops. */
function roadAt(page: Box, along: number): Point {
  return {
    x: ((along + 0.46) * page.width) / STOPS_A_PAGE,
    y: page.height * (0.71 + 0.075 * Math.cos(along * Math.PI)),
  };
}

/** A point of the side road, which climbs from a stop to an island in the sky. A B-side's goes straight up. */
function sideRoadAt(page: Box, along: number, aside: number): Point {
  const { x, y } = roadAt(page, along);
  const [lean, rise] = along % STOPS_A_PAGE === 0 ? [-0.08, 0.42] : [0.62, 0.33];
  return { x: x + (aside * lean * page.width) / STOPS_A_PAGE, y: y - easeOut(aside) * page.height * rise };
}

export function isSideRoadOpen({ mode, aside }: Stop, { bests, goldsLacking }: MapFrame): boolean {
  return aside !== undefined && (goldsLacking[aside] === 0 || bests[mode!]?.secret === true);
}

/** Whether a click in this row is above the road, where the bonus levels lie. */
export function isInSky(view: Size, row: number): boolean {
  return row < (view.rows - PANEL_ROWS) * HORIZON;
}

const alongOf = ({ page, slot }: Stop): number => page * STOPS_A_PAGE + slot;

/** In pages. The view turns to the next as the hero walks between two. */
function scrollOf(along: number): number {
  const page = Math.floor(along / STOPS_A_PAGE);
  return page + easeInOut(along - page * STOPS_A_PAGE - (STOPS_A_PAGE - 1));
}

/** The stop nearest to a column of the screen. Its very edges lead to the next pages. */
export function stopAtColumn(view: Size, { layout, place }: MapFrame, col: number): number {
  const first = alongOf(layout.stops[0]);
  const slot =
    col < 3 ? -1 : col >= view.cols - 3 ? STOPS_A_PAGE : Math.floor((col / view.cols) * STOPS_A_PAGE);
  return clamp(
    layout.stops[Math.round(place)].page * STOPS_A_PAGE + slot - first,
    0,
    layout.stops.length - 1,
  );
}

/** How the map is drawn in one medium. Every canvas from here on is in level cells, and so is a page. */
interface MapStyle {
  /** The share of a page's height that the sky fills. */
  skyShare: number;
  fields?(canvas: Canvas, area: Box, world: WorldNumber): void;
  /** The width of one slice of the road. */
  roadStep(canvas: Canvas): number;
  road(canvas: Canvas, at: Point, theme: MapTheme, isOpen: boolean): void;
  island(canvas: Canvas, at: Point, pose: string): void;
  stop(canvas: Canvas, at: Point, pose: keyof typeof PLAIN_STOPS): void;
}

const PLAIN_STOPS = { locked: PAINT.iron, done: PAINT.yellow, open: PAINT.blue };

const PLAIN: MapStyle = {
  skyShare: 1,
  roadStep: (canvas) => canvas.pointAt(1, 0)[0] - canvas.pointAt(0, 0)[0],
  road: (canvas, at, { road }, isOpen) => drawMark(canvas, at, road, isOpen ? '=' : '.'),
  island: (canvas, at) => drawLabel(canvas, at, '\\_____/', PAINT.violet),
  stop: (canvas, at, pose) => drawLabel(canvas, at, '(_____)', PLAIN_STOPS[pose]),
};

const BLOCKS: MapStyle = {
  skyShare: 0.58,
  fields: (canvas, area, world) =>
    fields.get(canvas, String(world), area, (pen) => paintFields(pen, area, world)).draw(canvas),
  roadStep: ({ dot }) => dot,
  road(canvas, { x, y: middle }, { road, field }, isOpen) {
    const [y, half, dot] = [canvas.snap(middle), canvas.snap(0.4), canvas.dot];
    if (isOpen) {
      canvas.rect(x, y - half, dot, 2 * half + dot, darken(field, 0.25));
      canvas.rect(x, y - half, dot, 2 * half, road);
    } else if (Math.floor(x * 1.5) % 2 === 0) canvas.rect(x, y - half / 2, dot, half, darken(field, 0.35));
  },
  island: (canvas, at, pose) => drawFigure(canvas, ISLAND, at, { pose }),
  stop: (canvas, at, pose) => drawFigure(canvas, PAD, at, { pose }),
};

const PIXELS: MapStyle = {
  ...BLOCKS,
  road(canvas, at, theme, isOpen) {
    BLOCKS.road(canvas, at, theme, isOpen);
    if (!isOpen) return;
    const [x, y, dot] = [at.x, canvas.snap(at.y), canvas.dot];
    canvas.rect(x, y - canvas.snap(0.4), dot, dot, lighten(theme.road, 0.5));
    if (Math.floor(x * 2) % 3 === 0)
      canvas.rect(x, y + (Math.floor(x) % 2 ? dot : -dot), dot, dot, darken(theme.road, 0.18));
  },
};

function drawLand(
  canvas: Canvas,
  style: MapStyle,
  { width, height }: Box,
  page: number,
  { world, isOwn }: Page,
): void {
  const land = canvas.at(page * width, 0).snapped();
  const area = { x: 0, y: 0, width, height };
  const sky = {
    ...area,
    width: halfCell(width * canvas.scale),
    height: halfCell(height * style.skyShare * canvas.scale),
  };
  land.clip(area, () => {
    drawSky(land.unscaled(), sky, world, { along: page * 900, up: 0 });
    style.fields?.(land, area, world);
  });
  for (const [kind, x, y] of DECOR) drawFigure(land, sceneryOf(world)[kind], { x: x * width, y: y * height });
  if (isOwn) drawFigure(land, COTTAGE, { x: 0.42 * width, y: 0.52 * height });
}

/** Beyond where the hero may walk, the road is only a faint track. */
function drawRoad(canvas: Canvas, style: MapStyle, page: Box, { layout, furthest }: MapFrame): void {
  const { left, right } = canvas.visible;
  const step = style.roadStep(canvas);
  const [first, open, last] = [layout.stops[0], layout.stops[furthest], layout.stops.at(-1)!].map(alongOf);
  for (let x = (Math.floor(left / step) - 2) * step; x < right + 1; x += step) {
    const along = (x / page.width) * STOPS_A_PAGE - 0.46;
    if (along < first || along > last) continue;
    const theme = LANDS[layout.pages[Math.floor(x / page.width)].world];
    style.road(canvas, roadAt(page, along), theme, along <= open);
  }
}

/**
 * An island has no road to it until it is open. Until then a bonus level is a question mark, and a B-side counts
 * its gold medals. A newcomer is not shown a B-side before the first of them.
 */
function drawIsland(canvas: Canvas, style: MapStyle, page: Box, from: Stop, frame: MapFrame): void {
  const [isOpen, best] = [isSideRoadOpen(from, frame), frame.bests[from.aside!]];
  const lacking = frame.goldsLacking[from.aside!];
  if (lacking === STOPS_A_PAGE) return;
  const at = sideRoadAt(page, alongOf(from), 1);
  for (const aside of isOpen ? [0.18, 0.34, 0.52, 0.72] : []) {
    const { x, y } = sideRoadAt(page, alongOf(from), aside);
    drawMark(canvas, { x: x - 0.4, y, width: 0.9, height: 0.34 }, PAINT.white, 'o');
  }
  style.island(canvas, at, best ? 'done' : 'secret');
  const stars = formatStars(best?.stars.length ?? 0, CAMPAIGN_STARS);
  const label =
    lacking === undefined
      ? isOpen
        ? `${from.aside} ${stars}`
        : '?'
      : isOpen
        ? `B-side ${stars}`
        : `${STOPS_A_PAGE - lacking}/${STOPS_A_PAGE} golds`;
  const beside = { x: at.x + (isOpen ? 2.4 + label.length / 3.5 : 0), y: at.y - (isOpen ? 0 : 1.6) };
  drawTag(canvas, beside, label, best ? PAINT.yellow : THEME.ink, THEME.paper);
}

function drawStop(canvas: Canvas, style: MapStyle, page: Box, frame: MapFrame, index: number): void {
  const { layout, bests, furthest } = frame;
  const stop = layout.stops[index];
  const { world, isOwn } = layout.pages[stop.page];
  const at = roadAt(page, alongOf(stop));
  const best = stop.mode === undefined ? undefined : bests[stop.mode];
  const boss = !isOwn && stop.slot === STOPS_A_PAGE - 1 && BOSS_FIGURES[LANDS[world].boss];
  if (boss) drawFigure(canvas, boss, { x: at.x, y: at.y - 1.7 }, { pose: best ? 'happy' : 'a', facing: -1 });
  style.stop(canvas, at, index > furthest ? 'locked' : best ? 'done' : 'open');
  if (index > furthest) drawFigure(canvas, stop.gate ? STAR_GATE : PADLOCK, at);
  if (index > furthest && stop.gate)
    drawTag(canvas, { x: at.x, y: at.y - 4.4 }, `★ ${stop.gate}`, PAINT.yellow, THEME.paper);
  if (stop.aside) drawIsland(canvas, style, page, stop, frame);
  const stars = isOwn ? (best ? ' ✓' : '') : ` ${formatStars(best?.stars.length ?? 0, CAMPAIGN_STARS)}`;
  const label = truncate(stop.label, Math.floor(canvas.cols / STOPS_A_PAGE) - 6);
  drawTag(canvas, { x: at.x, y: at.y + 1.4 }, label + stars, best ? PAINT.yellow : THEME.ink, THEME.paper);
}

export function drawMap(screen: Canvas, frame: MapFrame): void {
  const { layout, place, aside, facing } = frame;
  const box = mapBox(screen);
  const along = alongOf(layout.stops[0]) + place;
  const unit = unitFor(box, screen.plain, 13);
  const page = { x: 0, y: 0, width: box.width / unit, height: box.height / unit };
  const scroll = scrollOf(along);
  const canvas = inLevelCells(screen, box.x - scroll * box.width, box.y, unit).snapped();
  const style = screen.plain ? PLAIN : screen.isBlocks ? BLOCKS : PIXELS;
  const isShown = (index: number): boolean => Math.abs(index - scroll) < 1;
  screen.clip(box, () => {
    layout.pages.forEach((land, index) => isShown(index) && drawLand(canvas, style, page, index, land));
    drawRoad(canvas, style, page, frame);
    layout.stops.forEach((stop, index) => isShown(stop.page) && drawStop(canvas, style, page, frame, index));
    const pose =
      Number.isInteger(place) && Number.isInteger(aside) ? 'stand' : runningPose((along + aside) * 30);
    drawFigure(canvas, frame.hero, sideRoadAt(page, along, aside), { pose, facing });
  });
}
