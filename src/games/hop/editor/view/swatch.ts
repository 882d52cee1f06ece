import type { Canvas } from '../../../../graphics/canvas.js';
import { boxOf, type Rect, ROW } from '../../../../graphics/geometry.js';
import { THEME } from '../../../../ui/theme.js';
import type { Level, WorldNumber } from '../../rules/level.js';
import { LEGEND } from '../../rules/levels/legend.js';
import { readDraft } from '../../rules/levels/read.js';
import { viewSize } from '../../view/world.js';
import type { Brush } from '../rules/brushes.js';
import { drawStill } from './still.js';

/** A sample lies in the middle of a level of its own, this many cells each way. */
const FIELD = 31;
const MIDDLE = (FIELD - 1) / 2;

const SAMPLES: Record<string, string[]> = {
  lift: [' : ', '===', ' : '],
  ferry: ['.===.'],
  deck: ['==='],
  'lift track': [' : ', ' : ', '==='],
  'ferry track': ['=....'],
  platform: ['xxX'],
  crumbling: ['%%%'],
  ground: ['###', '###'],
  ice: ['~~~', '~~~'],
  spikes: ['^^^'],
  door: ['J', 'J'],
  gate: ['|', '|'],
  'gust right': ['>>>>>'],
  'gust left': ['<<<<<'],
  updraft: ['', '', '!!!'],
};
/** For what has no picture, or too faint a one while it stands still. */
const SYMBOLS: Record<string, string> = { ' ': 'erase', '>': '→ → →', '<': '← ← ←', '!': '↑ ↑ ↑' };
/** In cells. Other things that stand are two high. */
const HEIGHTS: Record<string, number> = { F: 7, C: 4, T: 7, t: 4, m: 7, '1': 5, '2': 5, '3': 5, '4': 5 };
const STANDING = ['start', 'flag', 'checkpoint', 'enemy', 'boss', 'scenery', 'sign'];

function sampleLevel(rows: string[], world: WorldNumber): Level {
  const top = MIDDLE - (rows.length >> 1);
  // Lone pieces of track show nothing, and hold the level's corners.
  const map = Array.from({ length: FIELD }, (_, y) =>
    y % (FIELD - 1) === 0
      ? '.'.padStart(FIELD)
      : ' '.repeat(MIDDLE - ((rows[y - top]?.length ?? 0) >> 1)) + (rows[y - top] ?? ''),
  );
  const { level } = readDraft([`; world: ${world}`, ...map].join('\n'));
  return rows[0] === '@' ? level! : { ...level!, start: { x: -FIELD, y: 0 } };
}

/** Draws what brushes paint, with the game's own art. */
export class Swatches {
  private readonly levels = new Map<string, Level>();

  draw(canvas: Canvas, area: Rect, { name, character }: Brush, world: WorldNumber): void {
    const rows = SAMPLES[name] ?? [character];
    const key = `${world} ${name}`;
    if (!this.levels.has(key)) this.levels.set(key, sampleLevel(rows, world));
    const box = boxOf(area);
    const stands = STANDING.includes(LEGEND[character].role ?? '');
    const height = HEIGHTS[character] ?? 2;
    const fitting = box.height / (height + (canvas.isBlocks ? 0 : 0.8));
    const unit = canvas.plain
      ? ROW
      : canvas.isBlocks
        ? Math.max(2, Math.min(6, 2 * Math.floor(fitting / 2)))
        : fitting;
    const size = viewSize(canvas, box, unit);
    const middle = stands ? MIDDLE + 1 - Math.min(height, size.rows) / 2 : MIDDLE + (rows.length % 2) / 2;
    const corner = { x: MIDDLE + 0.5 - size.columns / 2, y: middle - size.rows / 2 };
    if (canvas.plain) corner.y = Math.round(corner.y);
    drawStill(canvas, box, this.levels.get(key)!, unit, corner);
    const symbol = SYMBOLS[character];
    if (symbol)
      canvas.text(area.col + area.cols / 2, area.row + (area.rows >> 1), symbol, {
        fg: THEME.ink,
        bg: THEME.raised,
        align: 'centre',
      });
  }
}
