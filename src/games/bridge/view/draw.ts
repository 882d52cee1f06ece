import { clamp, easeOut } from '../../../core/easing.js';
import { drawBigText } from '../../../graphics/big-text.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { WHITE, type Rgb } from '../../../graphics/colour.js';
import { ROW } from '../../../graphics/geometry.js';
import { drawBurst } from '../../../graphics/particles.js';
import { poseOf } from '../rules/motion.js';
import type { Pillar } from '../rules/pillars.js';
import type { BridgeState } from '../rules/state.js';
import { spanOf, worldOn } from './columns.js';
import { daylightAt } from './daylight.js';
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
  const world = worldOn(canvas, canvas.area, camera);
  const progress = cheer ? (state.now - cheer.at) / CHEER_MS : 1;
  const day = daylightAt(state.score - (cheer?.points ?? 0) * (1 - progress));
  const ink = canvas.plain || day.hour > 0.4 ? WHITE : DARK;

  drawBackdrop(canvas, world, canvas.area, camera, day);
  const scoreArea = {
    col: 0,
    row: 1,
    cols: canvas.cols,
    rows: clamp(Math.round(canvas.rows / 6), canvas.plain ? 5 : 4, 9),
  };
  if (!state.over) drawBigText(canvas, String(state.score), scoreArea, { colour: canvas.plain ? GOLD : ink });
  canvas.text(2, 1, `best ${Math.max(best ?? 0, state.score)}`, { fg: ink, bold: true });
  if (state.streak > 1) canvas.text(2, 2, `${state.streak} perfects in a row`, { fg: ink });
  drawCrossing(world, state, day);
  if (cheer) drawCheer(world, cheer, progress, ink);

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

function drawCheer(world: Canvas, { points, pillar }: Cheer, progress: number, ink: Rgb): void {
  const { markLeft, markRight } = spanOf(world, pillar);
  const col = (markLeft + markRight) / 2;
  const above = Math.min(world.cellAt(0, 0).row - 5, world.cellAt(0, -50).row);
  const row = above - (world.reducedMotion ? 1 : 2 * easeOut(progress));
  if (points === 1) return void world.text(col, row, '+1', { fg: ink, bold: true, align: 'centre' });
  const mark = world.at(world.pointAt(col, 0)[0], 0);
  const burst = { colours: SPARKS, count: 30, reach: 75, fall: 20, size: 0.8 / world.scale + 1.6 };
  // Only above the stick, so that the sparks never hide where its tip lies.
  mark.clip({ x: -100, y: -100, width: 200, height: 100 - ROW / world.scale }, () =>
    drawBurst(mark, { ...burst, progress: progress * 1.5, seed: points }),
  );
  world.text(col, row, ` PERFECT +${points} `, {
    fg: DARK,
    bg: GOLD,
    bold: true,
    marked: true,
    align: 'centre',
  });
}
