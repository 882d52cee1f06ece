import type { Canvas } from '../../../graphics/canvas.js';
import { WHITE } from '../../../graphics/colour.js';
import { rightOf } from '../rules/pillars.js';
import type { BridgeState } from '../rules/state.js';
import { columnAt, lyingLength } from './columns.js';
import type { SceneryStyle } from './daylight.js';
import type { Medium } from './medium.js';

const MISS = 0xc81e28;

/** How far the tip lies from the pillar, in world units, which the words call millimetres. */
export function missOf({ here, next, stick }: BridgeState): number {
  const tip = rightOf(here) + stick;
  return Math.ceil(Math.max(next.left - tip, tip - rightOf(next), 0));
}

/** For practice: points at the column where the tip would land. */
export function drawGuide(
  world: Canvas,
  { here, next }: BridgeState,
  stick: number,
  style: SceneryStyle,
  medium: Medium,
): void {
  const col = columnAt(
    world,
    world.pointAt(columnAt(world, rightOf(here)), 0)[0] + lyingLength(world, here, stick, next),
  );
  medium.drawPointer(world, col, style);
}

/** Puts the stick back where it fell, with the measure of the miss under its tip. */
export function drawMiss(world: Canvas, state: BridgeState, style: SceneryStyle, medium: Medium): void {
  const { here, next, stick } = state;
  medium.drawStick(world, here, lyingLength(world, here, stick, next), 90, style);
  if (missOf(state) === 0) return;
  const tip = rightOf(here) + stick;
  const isShort = tip < next.left;
  const [from, to] = isShort ? [tip, next.left] : [rightOf(next), tip];
  const { row } = world.cellAt(0, 0);
  medium.drawMissBar?.(world, from, to, MISS);
  const label = isShort ? ` ${missOf(state)} mm ▸` : `◂ ${missOf(state)} mm `;
  const col = columnAt(world, isShort ? to : from);
  world.text(col, row + 1, label, {
    fg: WHITE,
    bg: MISS,
    bold: true,
    marked: true,
    align: isShort ? 'right' : 'left',
  });
}
