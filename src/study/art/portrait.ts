import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, centred, halfCell, middleOf, type Rect } from '../../graphics/geometry.js';
import { stand, widthOf, type PlainArt } from '../../graphics/plain-art.js';
import type { RegularId, TrickId } from '../cafe/rules/rewards.js';
import { companionBox, paintCompanion, plainCompanion } from './companion-art.js';
import { COATS } from './regular-coats.js';
import { paintRegular, plainRegular } from './regulars.js';
import { paintTrick, poseDuring, withPlainTrick } from './tricks.js';

const isRegular = (id: RegularId | TrickId): id is RegularId => id in COATS;

/** What does not fit is cut from the bottom, so that a face shows. */
function drawPlain(canvas: Canvas, area: Rect, art: PlainArt): void {
  const { col, row, rows } = centred(area, { cols: widthOf(art.lines), rows: art.lines.length });
  stand(canvas, col, Math.max(row, area.row) + rows - 1, art);
}

function drawRegular(canvas: Canvas, area: Rect, id: RegularId): void {
  if (canvas.plain) return drawPlain(canvas, area, plainRegular(id, 'glance'));
  const box = boxOf(area);
  const [x, y] = middleOf(box);
  const fit = Math.min(box.width / 16, box.height / (canvas.isBlocks ? 20 : 24));
  // Pixel art grows only by whole dots.
  const scale = canvas.isBlocks ? Math.max(1, Math.floor(fit)) : fit;
  if (!canvas.isBlocks) return paintRegular(canvas.at(x, y + 11.5 * scale, scale), id, 'glance');
  paintRegular(canvas.at(x, Math.max(halfCell(y + 10 * scale), box.y + 18), scale), id, 'study');
}

function drawTrick(canvas: Canvas, area: Rect, id: TrickId): void {
  const pose = poseDuring(id);
  const rows = Math.max(3, Math.floor(Math.min(area.rows * 0.68, area.cols / 3)));
  if (canvas.plain) return drawPlain(canvas, area, withPlainTrick(plainCompanion(pose, rows), id, 0, false));
  const { width } = companionBox(rows);
  const box = boxOf(area);
  const [x, y] = middleOf(box);
  const corner = canvas.at(halfCell(x - width / 2), Math.min(box.y + box.height, halfCell(y + width / 2)));
  paintCompanion(corner, pose, rows);
  paintTrick(corner.at(width / 2, 0), width, id, 0);
}

/** A regular, or the companion at a trick, in the middle of the area and as large as fits. */
export function drawPortrait(canvas: Canvas, area: Rect, id: RegularId | TrickId): void {
  canvas.clip(boxOf(area), () =>
    isRegular(id) ? drawRegular(canvas, area, id) : drawTrick(canvas, area, id),
  );
}
