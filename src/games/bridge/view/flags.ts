import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { curve } from '../../../graphics/curves.js';
import { truncate } from '../../../graphics/text.js';
import { COLOURS } from '../colours.js';
import { pillarAt, rightOf } from '../rules/pillars.js';
import type { BridgeState } from '../rules/state.js';
import type { SceneryStyle } from './daylight.js';
import type { Medium } from './medium.js';

/** Marks the furthest pillar of a friend, or else the player's own. The first crossing ends on pillar 1. */
export interface Flag {
  pillar: number;
  friend?: string;
}

export const POLE_HEIGHT = 52;
const CLOTH = { own: COLOURS.accent, friend: 0x5fe0c8 };
const MOST_NAMES = 3;

/** A swallowtail, unlike the pennant that shows the wind. */
export function drawGoalFlag(foot: Canvas, colour: Rgb, style: SceneryStyle): void {
  const cloth = curve('M0 -11 Q14 -14 32 -10 L22 0 L32 10 Q14 7 0 11');
  foot.line(0, 0, 0, -POLE_HEIGHT, Math.max(2, foot.pixel), style.stick);
  foot.at(0, 12 - POLE_HEIGHT).polygon(cloth, colour);
}

/** The flag on the next pillar, under the names of those whose it is. The hero takes it down as he arrives. */
export function drawFlags(
  world: Canvas,
  state: BridgeState,
  flags: readonly Flag[],
  style: SceneryStyle,
  medium: Medium,
): void {
  const standing = flags.filter(({ pillar }) => pillar === state.crossings + 1).slice(0, MOST_NAMES);
  if (standing.length === 0 || state.phase === 'transitioning' || state.over) return;
  const colourOf = ({ friend }: Flag): Rgb => (friend ? CLOTH.friend : CLOTH.own);
  const foot = world.at(rightOf(pillarAt(state.next, state.now)) - 4, 0);
  const { col, row } = foot.cellAt(0, -POLE_HEIGHT);
  medium.drawGoalFlag(foot, colourOf(standing[0]), style);
  standing.forEach((flag, index) =>
    world.text(col, Math.floor(row) - 1 - index, ` ${truncate(flag.friend ?? 'Your best', 12)} `, {
      fg: COLOURS.paper,
      bg: colourOf(flag),
      bold: true,
      align: 'centre',
    }),
  );
}

/** Such as `your flag in 3`, once the nearest flag is close. */
export function flagNote(flags: readonly Flag[], crossings: number): string | undefined {
  const [nearest] = flags.filter(({ pillar }) => pillar > crossings).sort((a, b) => a.pillar - b.pillar);
  if (!nearest || nearest.pillar - crossings > 5) return undefined;
  return `${nearest.friend ? `${truncate(nearest.friend, 10)}’s` : 'your'} flag in ${nearest.pillar - crossings}`;
}
