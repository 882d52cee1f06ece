import type { Canvas } from '../../../graphics/canvas.js';
import { darken, lighten, mix } from '../../../graphics/colour.js';
import { bezier } from '../../../graphics/curves.js';
import {
  boxOf,
  cellCentre,
  pointOf,
  ROW,
  type Point,
  type Rect,
  type Size,
} from '../../../graphics/geometry.js';
import { BackdropCache } from '../../../graphics/layer.js';
import type { Pen } from '../../../graphics/pen.js';
import { drawCharacter } from '../../../graphics/plain-art.js';
import { LAND_LEVELS, landOf, levelId } from '../journey.js';
import { furthestIn, type Bests } from '../progress.js';
import { MOST_STARS } from '../rules/journey/level.js';
import { DOT_COLOURS, GOLD, INK, MUTED, PAPER } from '../view/palette.js';
import { drawSymbol } from '../view/symbols.js';
import { starsText } from '../words.js';
import { artOf, HORIZON, paintLand } from './lands.js';

/** The rows under the picture, which describe the chosen level. */
export const PANEL_ROWS = 3;
/** How far down the picture each of a land's levels lies. */
const HEIGHTS = [0.72, 0.6, 0.76, 0.62, 0.78, 0.6, 0.74, 0.62];

export interface MapFrame {
  bests: Bests;
  /** The place in the journey of the level that is chosen. */
  chosen: number;
}

const backdrops = new BackdropCache(2);

const pictureIn = ({ cols, rows }: Size): Rect => ({ col: 0, row: 0, cols, rows: rows - PANEL_ROWS });
const radiusIn = ({ cols, rows }: Size): number => 2 * Math.max(3, Math.floor(Math.min(cols / 26, rows / 8)));

/** The middle of a level's number, which is a whole number of cells wide. */
function markerAt(view: Size, place: number): Point {
  const { cols, rows } = pictureIn(view);
  const slot = place % LAND_LEVELS;
  const col = Math.round((cols * (slot + 0.75)) / (LAND_LEVELS + 0.5));
  return pointOf(col + (String(place + 1).length % 2) / 2, Math.floor(rows * HEIGHTS[slot]) + 0.5);
}

/** The level of the land on show that is nearest to a click. */
export function markerNear(view: Size, chosen: number, at: { col: number; row: number }): number {
  const [x] = cellCentre(at);
  const away = (place: number): number => Math.abs(markerAt(view, place)[0] - x);
  return placesIn(landOf(chosen)).sort((a, b) => away(a) - away(b))[0];
}

const placesIn = (land: number): number[] =>
  Array.from({ length: LAND_LEVELS }, (_, slot) => land * LAND_LEVELS + slot);

const MEDIA = {
  plain: { drawLand: drawPlainLand, drawRoad: drawPlainRoad, drawMarker: drawPlainMarker },
  blocks: { drawLand, drawRoad: roadWith('narrow'), drawMarker: drawBlockMarker },
  pixels: { drawLand, drawRoad: roadWith('soft'), drawMarker: drawPixelMarker },
};

export function drawMap(canvas: Canvas, { bests, chosen }: MapFrame): void {
  const land = landOf(chosen);
  const furthest = furthestIn(bests);
  const box = boxOf(pictureIn(canvas));
  const medium = canvas.plain ? MEDIA.plain : canvas.isBlocks ? MEDIA.blocks : MEDIA.pixels;

  canvas.fill(canvas.area, PAPER);
  medium.drawLand(canvas, land);
  const places = placesIn(land);
  const markers = places.map((place) => markerAt(canvas, place));
  const [first, last] = [markers[0], markers[LAND_LEVELS - 1]];
  if (land > 0) medium.drawRoad(canvas, [-first[0], first[1]], first, true);
  places.forEach((place, slot) => {
    medium.drawRoad(
      canvas,
      markers[slot],
      markers[slot + 1] ?? [box.width + first[0], last[1]],
      place < furthest,
    );
  });
  places.forEach((place, slot) => {
    const marker = {
      place,
      stars: bests[levelId(place)]?.stars,
      isOpen: place <= furthest,
      isChosen: place === chosen,
    };
    medium.drawMarker(canvas, markers[slot], marker);
  });
}

function drawLand(canvas: Canvas, land: number): void {
  const box = boxOf(pictureIn(canvas));
  backdrops.draw(canvas, String(land), box, (pen) =>
    paintLand(pen.at(0, 0, box.height / 100), (box.width * 100) / box.height, land),
  );
}

function drawPlainLand(canvas: Canvas, land: number): void {
  const { cols, rows } = pictureIn(canvas);
  const horizon = Math.floor((rows * HORIZON) / 100) - 1;
  const { art, sky } = artOf(land);
  const ink = lighten(sky[2], 0.2);
  canvas.art(0, horizon, ['_'.repeat(cols)], ink);
  for (let col = 3; col < cols - 5; col += 9 + (col % 5)) canvas.art(col, horizon - art.length + 1, art, ink);
}

function roadBetween(from: Point, to: Point): Point[] {
  const middle = (from[0] + to[0]) / 2;
  return bezier(from, [middle, from[1]], [middle, to[1]], to);
}

function drawPlainRoad(canvas: Canvas, from: Point, to: Point, isOpen: boolean): void {
  for (const point of roadBetween(from, to)) drawCharacter(canvas, ...point, isOpen ? '=' : '.', MUTED);
}

function roadWith(edges: 'narrow' | 'soft'): typeof drawPlainRoad {
  return (canvas, from, to, isOpen) => {
    const [points, width] = [roadBetween(from, to), radiusIn(canvas) / 3];
    if (isOpen) return canvas.edges(edges).stroke(points, width, 0xf3e3c3);
    for (const [x, y] of points.filter((_, index) => index % 2 === 0))
      canvas.spot(x - width / 3, y - width / 3, width / 1.5, width / 1.5, INK, 0.35);
  };
}

interface LevelMarker {
  place: number;
  stars?: number;
  isOpen: boolean;
  isChosen: boolean;
}

const colourOf = ({ place, isOpen }: LevelMarker): number =>
  isOpen ? DOT_COLOURS[place % DOT_COLOURS.length] : mix(artOf(landOf(place)).ground, PAPER, 0.65);

/** A white ring, with an arrow above it. */
function drawSelection(pen: Pen): void {
  pen.circle(0, 0, 1.33, INK);
  pen.polygon([-0.6, -2.4, 0.6, -2.4, 0, -1.6], INK);
}

function drawNumber(canvas: Canvas, [x, y]: Point, { place, isOpen, isChosen }: LevelMarker): void {
  const { col, row } = canvas.cellAt(x, y - ROW / 2);
  canvas.text(col, row, String(place + 1), {
    fg: isOpen ? PAPER : MUTED,
    bold: isOpen,
    align: 'centre',
    marked: isChosen,
  });
}

function drawBlockMarker(canvas: Canvas, [x, y]: Point, marker: LevelMarker): void {
  const radius = radiusIn(canvas);
  const pen = canvas.edges('narrow').at(x, y, radius);
  if (marker.isChosen) drawSelection(pen);
  pen.circle(0, 0, 1, colourOf(marker));
  drawNumber(canvas, [x, y], marker);
  for (let star = 0; marker.stars && star < MOST_STARS; star++)
    canvas.box(
      x + (star - 1) * 4,
      y + radius * 1.5 + ROW / 2,
      2,
      2,
      star < marker.stars ? GOLD : darken(MUTED, 0.4),
    );
}

function drawPixelMarker(canvas: Canvas, [x, y]: Point, marker: LevelMarker): void {
  const radius = radiusIn(canvas);
  const pen = canvas.edges('soft').at(x, y, radius * 0.85);
  if (marker.isChosen) {
    pen.glow(0, 0, 2.4, INK, 0.45);
    drawSelection(pen);
  }
  pen.circle(0, 0.13, 1, darken(colourOf(marker), 0.35));
  pen.circle(0, 0, 1, colourOf(marker));
  drawNumber(canvas, [x, y], marker);
  for (let star = 0; marker.stars && star < MOST_STARS; star++) {
    const at: Point = [x + (star - 1) * radius * 0.75, y + radius * 1.5 - (star === 1 ? 0 : radius / 6)];
    drawSymbol(canvas, at, star < marker.stars ? 'star' : 'noStar', { radius: radius * 0.36 });
  }
}

function drawPlainMarker(canvas: Canvas, [x, y]: Point, marker: LevelMarker): void {
  const { place, stars, isOpen, isChosen } = marker;
  const { col, row } = canvas.cellAt(x, y - ROW / 2);
  const fg = isOpen ? colourOf(marker) : MUTED;
  canvas.text(col, row, isOpen ? `( ${place + 1} )` : ` ${place + 1} `, {
    fg,
    bold: isOpen,
    align: 'centre',
    marked: isChosen,
  });
  if (isChosen) canvas.text(col, row - 1, ' v ', { fg: INK, bold: true, align: 'centre' });
  if (stars) canvas.text(col, row + 1, starsText(stars), { fg: GOLD, align: 'centre' });
}
