import { drawBigText } from '../../../graphics/big-text.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { WHITE, type Rgb } from '../../../graphics/colour.js';
import { clamp, easeOut } from '../../../core/easing.js';
import { CELL_HEIGHT, CELL_WIDTH } from '../../../graphics/geometry.js';
import { drawBurst } from '../../../graphics/particles.js';
import { poseOf } from '../rules/motion.js';
import type { Pillar } from '../rules/pillars.js';
import type { BridgeState } from '../rules/state.js';
import { daylightAt } from './daylight.js';
import { project, spanOf, type Projection } from './projection.js';
import { drawBackdrop, drawCrossing } from './world.js';

/** Points that have just been won on a pillar. */
export interface Cheer {
  at: number;
  points: number;
  pillar: Pillar;
}

export const CHEER_MS = 1100;
const DARK: Rgb = 0x2b2748;
const GOLD: Rgb = 0xffcc33;
const SPARKS: readonly Rgb[] = [GOLD, WHITE, 0xff4d5e];

export function drawBridge(
  canvas: Canvas,
  state: BridgeState,
  best: number | undefined,
  cheer: Cheer | undefined,
): void {
  const { camera } = poseOf(state);
  const projection = project(canvas.area, camera);
  const progress = cheer ? (state.now - cheer.at) / CHEER_MS : 1;
  const day = daylightAt(state.score - (cheer?.points ?? 0) * (1 - progress));
  const ink = canvas.plain || day.hour > 0.4 ? WHITE : DARK;

  drawBackdrop(canvas, projection, camera, day);
  const scoreArea = {
    col: 0,
    row: 1,
    cols: canvas.cols,
    rows: clamp(Math.round(canvas.rows / 6), canvas.plain ? 5 : 4, 9),
  };
  if (!state.over) drawBigText(canvas, String(state.score), scoreArea, { colour: canvas.plain ? GOLD : ink });
  canvas.text(2, 1, `best ${Math.max(best ?? 0, state.score)}`, { fg: ink, bold: true });
  if (state.streak > 1) canvas.text(2, 2, `${state.streak} perfects in a row`, { fg: ink });
  drawCrossing(canvas, projection, state, day);
  if (cheer) drawCheer(canvas, projection, cheer, progress, ink);

  const prompt = promptOf(state);
  if (prompt)
    canvas.text(canvas.cols / 2, scoreArea.row + scoreArea.rows + 1, ` ${prompt} `, {
      fg: WHITE,
      bg: DARK,
      align: 'centre',
    });
}

function promptOf({ phase, held, crossings }: BridgeState): string | undefined {
  if (phase === 'stretching' && !held) return 'Press again to go on growing';
  return phase === 'waiting' && crossings === 0
    ? 'Grow a stick that just reaches the next pillar'
    : undefined;
}

function drawCheer(
  canvas: Canvas,
  projection: Projection,
  { points, pillar }: Cheer,
  progress: number,
  ink: Rgb,
): void {
  const { groundRow, scale } = projection;
  const { markLeft, markRight } = spanOf(projection, pillar);
  const col = (markLeft + markRight) / 2;
  const row =
    groundRow - Math.max(5, (50 * scale) / CELL_HEIGHT) - (canvas.reducedMotion ? 1 : 2 * easeOut(progress));
  if (points === 1) return void canvas.text(col, row, '+1', { fg: ink, bold: true, align: 'centre' });
  const [x, y] = [col * CELL_WIDTH, groundRow * CELL_HEIGHT];
  const burst = {
    x,
    y,
    colours: SPARKS,
    count: 30,
    reach: 75 * scale,
    fall: 20 * scale,
    size: 0.8 + 1.6 * scale,
  };
  // Only above the stick, so that the sparks never hide where its tip lies.
  canvas.clip({ x: 0, y: 0, width: canvas.width, height: y - CELL_HEIGHT }, () =>
    drawBurst(canvas, { ...burst, progress: progress * 1.5, seed: points }),
  );
  canvas.text(col, row, ` PERFECT +${points} `, {
    fg: DARK,
    bg: GOLD,
    bold: true,
    marked: true,
    align: 'centre',
  });
}
