import { CYCLE_TICKS, UPDRAFT_HEIGHT } from '../feel.js';
import type { Platform, Point, Wind } from '../level.js';
import { trackShare } from '../platforms.js';
import { LEGEND } from './legend.js';

/** Notes a mistake at a column and row of the map. */
export type ReportProblem = (at: Point, message: string) => void;

interface Span extends Point {
  width: number;
}

/** Platforms and winds, which are written as several characters in a row. */
export interface Spans {
  platforms: Platform[];
  winds: Wind[];
}

const LONG_TRACK = 18;
const CRUMBLE_PIECE = 4;

function still(kind: Platform['kind'], { x, y, width }: Span, levelWidth: number): Platform {
  return {
    id: y * levelWidth + x,
    kind,
    x,
    y,
    width,
    travel: { x: 0, y: 0 },
    period: CYCLE_TICKS,
    offset: 0,
  };
}

/** Splits a long crumbling platform, so that it falls piece by piece behind a hero who keeps moving. */
function pieces({ x, y, width }: Span): Span[] {
  const count = Math.ceil(width / CRUMBLE_PIECE);
  const edge = (piece: number): number => x + Math.round((piece * width) / count);
  return Array.from({ length: count }, (_, piece) => ({
    x: edge(piece),
    y,
    width: edge(piece + 1) - edge(piece),
  }));
}

function moving(cells: string[][], platform: Platform, report: ReportProblem): Platform {
  const { x, y, width } = platform;
  const follow = (track: string, from: Point, dx: number, dy: number): number => {
    let length = 0;
    while (cells[from.y + dy * (length + 1)]?.[from.x + dx * (length + 1)] === track) length++;
    return length;
  };
  const upright = (dy: number): number =>
    Math.max(...Array.from({ length: width }, (_, i) => follow(':', { x: x + i, y }, 0, dy)));
  const [left, up] = [follow('.', platform, -1, 0), upright(-1)];
  const travel = { x: left + follow('.', { x: x + width - 1, y }, 1, 0), y: up + upright(1) };
  const length = travel.x + travel.y;
  if (length === 0)
    report(platform, 'This moving platform has no track: put . beside it, or : above or below it.');
  if (travel.x > 0 && travel.y > 0)
    report(platform, 'This moving platform has both a . and a : track. Keep one.');
  const period = length > LONG_TRACK ? 2 * CYCLE_TICKS : CYCLE_TICKS;
  let offset = 0;
  while (offset < period / 2 && trackShare(offset, period) * length < left + up) offset++;
  return { ...platform, x: x - left, y: y - up, travel, period, offset };
}

/** The only spans in the corpus legend are the platforms that can be jumped through. */
export function readCorpusSpans(cells: string[][], levelWidth: number): Spans {
  const platforms = cells.flatMap((row, y) =>
    [...row.join('').matchAll(/%+/g)].map(({ 0: match, index: x }) =>
      still('fixed', { x: 2 * x, y: 2 * y, width: 2 * match.length }, levelWidth),
    ),
  );
  return { platforms, winds: [] };
}

export function readSpans(cells: string[][], levelWidth: number, report: ReportProblem): Spans {
  const spans: Spans = { platforms: [], winds: [] };
  cells.forEach((row, y) => {
    // One UTF-16 unit a cell, so that a match's index is its column.
    const text = row.map((cell) => cell[0]).join('');
    for (const { 0: match, index: x } of text.matchAll(/x+X?|X|([%=<>!])\1*/g)) {
      const span = { x, y, width: match.length };
      const { role, kind } = LEGEND[match[0]];
      if (role === 'wind') {
        const [top, bottom] = kind === 'up' ? [y + 1 - UPDRAFT_HEIGHT, y + 1] : [0, cells.length];
        spans.winds.push({ kind: kind as Wind['kind'], left: x, right: x + span.width, top, bottom });
      } else if (kind === 'moving')
        spans.platforms.push(moving(cells, still(kind, span, levelWidth), report));
      else if (kind === 'crumbling')
        for (const piece of pieces(span)) spans.platforms.push(still(kind, piece, levelWidth));
      else if (match.endsWith('X')) spans.platforms.push(still('fixed', span, levelWidth));
      else report({ x: x + span.width - 1, y }, 'This platform has no X at its end.');
    }
  });
  return spans;
}
