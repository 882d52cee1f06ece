import { easeOut } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { WHITE, type Rgb } from '../../../graphics/colour.js';
import { ROW } from '../../../graphics/geometry.js';
import { drawBurst } from '../../../graphics/particles.js';
import { COLOURS } from '../colours.js';
import { positionsOf } from '../rules/motion.js';
import type { Pillar } from '../rules/pillars.js';
import type { BridgeState } from '../rules/state.js';
import { pillarColumns, worldOn } from './columns.js';
import { daylightAt } from './daylight.js';
import { drawFlags } from './flags.js';
import { DROP_DEPTH, HONEY } from './gap.js';
import type { Hero } from './heroes.js';
import { drawPrompts, drawScore, type Hud } from './hud.js';
import { styleOfLand } from './lands.js';
import { mediumOf } from './media.js';
import { drawBackdrop, drawCrossing } from './world.js';

/** Points that have just been won on a pillar. */
export interface PointsPopup {
  at: number;
  points: number;
  pillar: Pillar;
}

/** What the view knows and the rules do not. */
interface DrawOptions extends Hud {
  hero?: Hero;
  popup?: PointsPopup;
  /** The last drop of honey that was taken. */
  lastDrop?: { at: number; x: number };
}

export const POPUP_MS = 1100;
const { paper: DARK, accent: GOLD } = COLOURS;
const SPARKS: readonly Rgb[] = [GOLD, WHITE, 0xff4d5e];

export function drawBridge(
  canvas: Canvas,
  state: BridgeState,
  { popup: cheer, hero, lastDrop, ...hud }: DrawOptions,
): void {
  const { camera } = positionsOf(state);
  const world = worldOn(canvas, canvas.area, camera);
  const progress = cheer ? (state.now - cheer.at) / POPUP_MS : 1;
  const { adventure } = state;
  const style = adventure
    ? styleOfLand(adventure.gap.land)
    : daylightAt(state.score - (cheer?.points ?? 0) * (1 - progress));
  const medium = mediumOf(canvas);
  const ink = medium.inkOn(style);

  drawBackdrop(canvas, world, canvas.area, camera, style, medium);
  drawScore(canvas, state, hud, ink, medium);
  drawFlags(world, state, hud.flags ?? [], style, medium);
  drawCrossing(world, state, style, medium, hero);
  if (lastDrop) {
    const burst = { colours: [HONEY, WHITE], count: 10, reach: 26, size: 0.8 / world.scale + 1 };
    drawBurst(world.at(lastDrop.x, DROP_DEPTH), {
      ...burst,
      progress: ((state.now - lastDrop.at) / POPUP_MS) * 2.5,
    });
  }
  if (cheer) drawPointsPopup(world, cheer, progress, ink);
  drawPrompts(canvas, state, hud, medium);
}

function drawPointsPopup(world: Canvas, { points, pillar }: PointsPopup, progress: number, ink: Rgb): void {
  const { markLeft, markRight } = pillarColumns(world, pillar);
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
