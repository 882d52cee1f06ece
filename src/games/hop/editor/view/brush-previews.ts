import type { Canvas } from '../../../../graphics/canvas.js';
import { boxOf, type Rect, ROW } from '../../../../graphics/geometry.js';
import { THEME } from '../../../../ui/theme.js';
import { BOSS_FIGURES } from '../../art/bosses.js';
import { sceneryOf } from '../../art/scenery.js';
import { type Level, type Point, Tile, type WorldNumber } from '../../rules/level.js';
import { LEGEND } from '../../rules/levels/legend.js';
import { readDraft } from '../../rules/levels/read.js';
import { drawFigure, figureOf, inLevelCells } from '../../view/figures.js';
import { drawForeground } from '../../view/world.js';
import type { Brush } from '../rules/brushes.js';
import { styleOf } from './overlays.js';
import { stillFrameOf } from './still-frame.js';

/** A sample lies in the middle of a level of its own, this many cells each way. */
const SAMPLE_SIZE = 31;
const MIDDLE = (SAMPLE_SIZE - 1) / 2;

const SAMPLES: Record<string, string[]> = {
  lift: [' : ', '===', ' : '],
  ferry: ['.===.'],
  deck: ['==='],
  'lift track': [':'],
  'ferry track': ['.'],
  platform: ['xxX'],
  crumbling: ['%%%'],
  ground: ['###', '###'],
  ice: ['~~~', '~~~'],
  spikes: ['^^^'],
  door: ['J', 'J'],
  'gust right': ['>>>>>'],
  'gust left': ['<<<<<'],
  updraft: ['', '', '!!!'],
};
/** For what has no picture, or too faint a one while it stands still. */
const SYMBOLS: Record<string, string> = {
  ' ': '[ ]',
  ':': ':',
  '.': '· · ·',
  '>': '→ → →',
  '<': '← ← ←',
  '!': '↑ ↑ ↑',
};
/** In cells. Other things that stand are two high. */
const HEIGHTS: Record<string, number> = {
  '@': 3,
  '&': 4,
  i: 3,
  G: 3,
  h: 3,
  '/': 3,
  F: 6,
  C: 4,
  T: 7,
  t: 4,
  m: 7,
};
/** How far the middle of a picture is from where its kind's would be, in cells. */
const OFF_CENTRE: Record<string, Point> = { c: { x: 0, y: 0.5 }, S: { x: 0, y: -0.5 }, F: { x: 1.2, y: 0 } };
const TRAVEL: Record<string, string> = { lift: '↑↓', ferry: '←→' };
/** A sky on which dark outlines and bright fills both show. */
const GROUND = 0x6f9fd8;
const FLOATING = ['pickup', 'device', 'secret'];
const STANDING = ['start', 'flag', 'checkpoint', 'enemy', 'scenery', 'sign'];

function sampleLevel(rows: string[], world: WorldNumber): Level {
  const top = MIDDLE - (rows.length >> 1);
  // Lone pieces of track show nothing, and hold the level's corners.
  const map = Array.from({ length: SAMPLE_SIZE }, (_, y) =>
    y % (SAMPLE_SIZE - 1) === 0
      ? '.'.padStart(SAMPLE_SIZE)
      : ' '.repeat(MIDDLE - ((rows[y - top]?.length ?? 0) >> 1)) + (rows[y - top] ?? ''),
  );
  const { level } = readDraft([`; world: ${world}`, ...map].join('\n'));
  return rows[0] === '@' ? level! : { ...level!, start: { x: -SAMPLE_SIZE, y: 0 } };
}

/** The room in cells that any boss needs, with its crown, wings or steam. */
const BOSS_ROOM = { width: 8, height: 6 };

/** Plain characters cannot be made smaller, so this many rows must be left for a boss. It is 0 for other brushes. */
export function plainBossRows({ character }: Brush): number {
  const { role, kind = '' } = LEGEND[character];
  return role === 'boss' ? figureOf(BOSS_FIGURES, kind).text.a.length : 0;
}

/** A boss is drawn by itself, at a size that shows all of it. */
function drawBoss(canvas: Canvas, area: Rect, kind: string): void {
  const box = boxOf(area);
  const figure = figureOf(BOSS_FIGURES, kind);
  const fitting = Math.min(box.width / BOSS_ROOM.width, box.height / BOSS_ROOM.height);
  const unit = canvas.plain ? ROW : canvas.isBlocks ? Math.floor(fitting) : fitting;
  const tall = box.height / unit;
  const height = canvas.plain ? figure.text.a.length : BOSS_ROOM.height - 0.5;
  // In plain characters the middle is a whole column, or a boss as wide as its card would lose its last one.
  const middle =
    (canvas.plain ? boxOf({ ...area, cols: area.cols - (area.cols % 2) }) : box).width / unit / 2;
  const at = { x: middle, y: Math.max(height, (tall + height) / 2) };
  canvas.clip(box, () => drawFigure(inLevelCells(canvas, box.x, box.y, unit), figure, at));
}

/** Draws what brushes paint, with the game's own art. */
export class BrushPreviews {
  private readonly levels = new Map<string, Level>();

  draw(canvas: Canvas, area: Rect, { name, character }: Brush, world: WorldNumber): void {
    const { role = '', kind = '', tile } = LEGEND[character];
    canvas.fill(area, canvas.plain ? THEME.night : GROUND);
    if (role === 'boss') return drawBoss(canvas, area, kind);
    const rows = SAMPLES[name] ?? [character];
    const key = `${world} ${name}`;
    if (!this.levels.has(key)) this.levels.set(key, sampleLevel(rows, world));
    const box = boxOf(area);
    const [stands, floats] = [STANDING.includes(role), FLOATING.includes(role)];
    const height = HEIGHTS[character] ?? 2;
    const margin = canvas.isBlocks ? 0 : 0.8;
    const width = Math.max(height > 2 ? 3 : 2, rows[0].length);
    const fitting = Math.min(box.height / (height + margin), box.width / (width + margin));
    const sharp = Math.max(stands && height > 3 ? 3 : 4, Math.min(6, 2 * Math.floor(fitting / 2)));
    // The flag's small sprite is as tall at any scale.
    const unit = canvas.plain ? ROW : !canvas.isBlocks ? fitting : character === 'F' ? 6 : sharp;
    const off = (!canvas.plain && OFF_CENTRE[character]) || { x: 0, y: 0 };
    const [columns, tall] = [box.width / unit, box.height / unit];
    // Of a thing too tall to fit, the top says more than the foot.
    const middle = stands
      ? MIDDLE + 1 - height + Math.min(height, tall) / 2
      : MIDDLE + (floats ? 0 : (rows.length % 2) / 2);
    const top = canvas.plain ? Math.round(middle - tall / 2) : middle - tall / 2;
    canvas.clip(box, () => {
      const cells = inLevelCells(canvas, box.x, box.y, unit)
        .tiled()
        .at(columns / 2 - MIDDLE - 0.5 - off.x, -top - off.y)
        .snapped();
      const still = stillFrameOf(this.levels.get(key)!, cells.visible);
      still.world.flipped = tile === Tile.blueBlock;
      drawForeground(cells, still);
      if (role === 'scenery')
        drawFigure(cells, figureOf(sceneryOf(world, 'sky'), kind), { x: MIDDLE + 0.5, y: MIDDLE + 1 });
      if (character === '|')
        for (const y of [-1, 0, 1]) styleOf(cells).gate(cells, { x: MIDDLE, y: MIDDLE + y });
    });
    const style = { fg: canvas.plain ? THEME.ink : THEME.night, bold: true };
    const symbol = SYMBOLS[character];
    if (symbol)
      canvas.text(area.col + area.cols / 2, area.row + (area.rows >> 1), symbol, {
        ...style,
        align: 'centre',
      });
    if (name in TRAVEL) canvas.text(area.col, area.row, TRAVEL[name], style);
  }
}
