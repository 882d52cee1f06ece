import type { Canvas } from '../../../graphics/canvas.js';
import { easeOut, lerp } from '../../../core/easing.js';
import { boxOf, CELL_HEIGHT, CELL_WIDTH } from '../../../graphics/geometry.js';
import { LayerCache } from '../../../graphics/layer-cache.js';
import { HERO, LONGEST_STICK, poseOf, stickLength } from '../rules/motion.js';
import { pillarAt, rightOf } from '../rules/pillars.js';
import type { BridgeState } from '../rules/state.js';
import type { Daylight } from './daylight.js';
import { drawHero } from './hero.js';
import { Landscape } from './landscape.js';
import { drawPlainScenery } from './plain-scenery.js';
import { columnAt, columnsOf, lyingColumns, spanOf, type Projection } from './projection.js';
import { drawScenery } from './scenery.js';
import { drawPillar, drawStick, stickThickness } from './structures.js';

const STEP_UNITS = 32;
const WING_BEAT_MS = 170;
const GLOW = 0xffe9a0;

/** The view stands still for most of a crossing. */
const scenery = new LayerCache(1);

export function drawBackdrop(canvas: Canvas, projection: Projection, camera: number, day: Daylight): void {
  const { area, scale } = projection;
  const travelled = canvas.reducedMotion ? 0 : camera;
  const land = new Landscape(projection, travelled);
  canvas.clip(boxOf(area), () => {
    if (canvas.plain) return drawPlainScenery(canvas, projection, land, day);
    const name = [travelled, day.hour, scale, ...Object.values(area)].join();
    canvas.paste(
      scenery.get(name, canvas.width, canvas.height, (layer) => drawScenery(layer, projection, land, day)),
      0,
      0,
    );
  });
}

function isOnStick({ phase, here, stick, behind }: BridgeState, heroX: number): boolean {
  const lying = phase === 'walking' ? [...behind, { pillar: here, stick }] : behind;
  return lying.some(
    ({ pillar, stick }) => Math.abs(heroX - rightOf(pillar) - stick / 2) < (stick + HERO.width) / 2,
  );
}

/** The pillars, the sticks and the hero. */
export function drawCrossing(
  canvas: Canvas,
  projection: Projection,
  state: BridgeState,
  day: Daylight,
): void {
  const { here, behind, phase } = state;
  const { progress, stickAngle, heroX, heroDrop } = poseOf(state);
  const { area, groundRow, scale } = projection;
  const next = pillarAt(state.next, state.now);
  const footOf = (pillar: typeof here): number => columnAt(projection, rightOf(pillar));

  // A new pillar rises into place while the view slides.
  const sunk =
    phase === 'transitioning' ? Math.round((1 - easeOut(progress)) * (area.row + area.rows - groundRow)) : 0;
  drawPillar(canvas, { ...projection, groundRow: groundRow + sunk }, spanOf(projection, next), day, true);
  drawPillar(canvas, projection, spanOf(projection, here), day, false);
  behind.forEach(({ pillar, stick }, index) => {
    drawPillar(canvas, projection, spanOf(projection, pillar), day, false);
    drawStick(
      canvas,
      projection,
      footOf(pillar),
      lyingColumns(projection, pillar, stick, behind[index + 1]?.pillar ?? here),
      90,
      day,
    );
  });

  const stick = stickLength(state);
  const length = lerp(
    columnsOf(projection, stick),
    lyingColumns(projection, here, stick, next),
    Math.min(1, stickAngle / 90),
  );
  const lift = !canvas.plain && isOnStick(state, heroX) ? stickThickness(scale) : 0;
  const feet = [
    (projection.zero + columnsOf(projection, heroX)) * CELL_WIDTH,
    groundRow * CELL_HEIGHT + heroDrop * scale - lift,
  ] as const;
  // After dark the hero glows, or its dark legs and feelers would be lost.
  if (!canvas.plain && day.hour > 0.7)
    canvas.glow(feet[0], feet[1] - 20 * scale, 52 * scale, GLOW, (day.hour - 0.7) * 2);
  const stride = phase === 'walking' ? (heroX - here.left) / STEP_UNITS : 0;
  const isBuzzing = phase === 'walking' || phase === 'falling' || (state.held && stick < LONGEST_STICK);
  const wingsUp = isBuzzing && !canvas.reducedMotion && Math.floor(state.now / WING_BEAT_MS) % 2 === 0;

  drawStick(canvas, projection, footOf(here), length, stickAngle, day);
  drawHero(canvas, feet, scale, { stride, wingsUp, isFalling: phase === 'falling' });
}
