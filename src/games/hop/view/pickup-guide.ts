import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf, ROW, type Rect } from '../../../graphics/geometry.js';
import { wrap } from '../../../graphics/text.js';
import type { Illustration } from '../../../ui/elements/layer.js';
import { THEME } from '../../../ui/theme.js';
import { DEVICE_FIGURES } from '../art/devices.js';
import type { Figure } from '../art/figure.js';
import { PICKUP_FIGURES } from '../art/pickups.js';
import { ITEMS } from '../rules/entities/items.js';
import { COINS_FOR_A_LIFE } from '../rules/feel.js';
import { drawFigure, figureOf, inLevelCells } from './figures.js';

const ENTRY = { cols: 32, rows: 4 };
const PICTURE_COLS = 9;
/** As in play: the least size of a level cell, in blocks and in plain characters. */
const UNIT = 6;

/** Each text is a name, a colon and what the thing does. */
const ENTRIES: [figure: Figure, text: string][] = [
  [PICKUP_FIGURES.coin, `coin: ${COINS_FOR_A_LIFE} give a life`],
  [PICKUP_FIGURES.star, 'star: three hide in each level'],
  ...Object.entries(ITEMS).map(([kind, { meaning, seconds }]): [Figure, string] => [
    figureOf(PICKUP_FIGURES, kind),
    seconds ? meaning.replace(':', `, for ${seconds} s:`) : meaning,
  ]),
  [DEVICE_FIGURES.key, 'key: opens one door'],
  [DEVICE_FIGURES.gem, 'gem: gives one more dash in the air'],
];

const acrossIn = (cols: number): number => Math.max(1, Math.floor(cols / ENTRY.cols));

function drawEntry(canvas: Canvas, { col, row }: Rect, figure: Figure, text: string): void {
  const [name, does = ''] = text.split(/: (.*)/);
  const { x, y, width, height } = boxOf({ col, row, cols: PICTURE_COLS - 1, rows: ENTRY.rows });
  const unit = canvas.plain ? ROW : canvas.isBlocks ? UNIT : 0.9 * UNIT;
  drawFigure(inLevelCells(canvas, x + width / 2, y + height / 2, unit).snapped(), figure, { x: 0, y: 0 });
  canvas.text(col + PICTURE_COLS, row + 1, name[0].toUpperCase() + name.slice(1), {
    fg: THEME.accent,
    bold: true,
  });
  wrap(does, ENTRY.cols - PICTURE_COLS - 1).forEach((line, down) =>
    canvas.text(col + PICTURE_COLS, row + 2 + down, line, { fg: THEME.ink }),
  );
}

/** For help: all that can be picked up, as it looks in play. */
export const PICKUP_GUIDE: Illustration = {
  rowsAt: (cols) => Math.ceil(ENTRIES.length / acrossIn(cols)) * ENTRY.rows,
  draw(canvas, area) {
    const across = acrossIn(area.cols);
    ENTRIES.forEach(([figure, text], index) => {
      const [col, row] = [(index % across) * ENTRY.cols, Math.floor(index / across) * ENTRY.rows];
      drawEntry(canvas, { ...ENTRY, col: area.col + col, row: area.row + row }, figure, text);
    });
  },
};
