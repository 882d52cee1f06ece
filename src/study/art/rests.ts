import { clamp } from '../../core/easing.js';
import type { Canvas } from '../../graphics/canvas.js';
import { mix, WHITE, type Rgb } from '../../graphics/colour.js';
import { arc, curve } from '../../graphics/curves.js';
import { boxOf, halfCell, lineOf, type Rect } from '../../graphics/geometry.js';
import type { Pen } from '../../graphics/pen.js';
import { drawCharacter, stand, widthOf } from '../../graphics/plain-art.js';
import type { Place } from '../cafe/places.js';
import type { RestId, RestMoment } from '../cafe/rules/rests.js';
import type { RegularId } from '../cafe/rules/rewards.js';
import { companionBox, paintCompanion, plainCompanion } from './companion-art.js';
import { fill, scatter, sparkle, trace } from './fine/brushes.js';
import { drawPlace } from './places.js';
import { drawRegulars, seatsIn, type Seat } from './seats.js';
import type { CompanionPose } from './walk.js';

const WATER = 0x6fc4f5;
const GLASS = 0xdff2ff;
const STARLIGHT = 0xfff4dc;

/** What a rest's picture is drawn from. */
export interface RestView extends RestMoment {
  place: Place;
  regulars: readonly RegularId[];
}

/** `whole` is the backdrop's area, and `stage` its lower part, which the words leave free. */
type RestPicture = (canvas: Canvas, whole: Rect, stage: Rect, view: RestView) => void;

const companionRowsIn = ({ cols, rows }: Rect, share: number): number =>
  Math.max(3, Math.round(Math.min(rows * share, cols / 5)));

/** Stands the companion on the bottom of the stage, with its middle at `x`. It gives the companion's width in units. */
function standCompanion(
  canvas: Canvas,
  stage: Rect,
  x: number,
  rows: number,
  pose: CompanionPose,
  flip = false,
): number {
  const { y, height } = boxOf(stage);
  const art = plainCompanion(pose, rows, flip);
  const { width } = canvas.plain ? boxOf({ ...stage, cols: widthOf(art.lines) }) : companionBox(rows);
  const left = halfCell(x - width / 2);
  if (canvas.plain) stand(canvas, canvas.cellAt(left, 0).col, stage.row + stage.rows - 1, art, 1);
  else paintCompanion(canvas.at(left, y + height), pose, rows, flip);
  return width;
}

/** A sky of a few flat bands with stars, which is little to send again when something moves over it. */
function drawSky(canvas: Canvas, area: Rect, top: Rgb, bottom: Rgb): void {
  const bands = canvas.plain ? 1 : 8;
  for (let band = 0; band < bands; band++) {
    const down = Math.round((band * area.rows) / bands);
    canvas.fill(lineOf(area, down, area.rows - down), mix(top, bottom, band / bands));
  }
  if (canvas.plain) return;
  const { x, y, width, height } = boxOf(area);
  scatter(area.cols / 3, 5, (across, down, size) => {
    if (Math.abs(across - 0.5) < 0.27) return;
    const star = canvas.at(x + across * width, y + down * height * 0.7);
    if (canvas.isBlocks) star.spot(0, 0, 1, 1, STARLIGHT, 0.2 + 0.4 * size);
    else sparkle(star, 0.5 + size, STARLIGHT, 0.3 + 0.5 * size);
  });
}

/** From the inside out. */
const BREATH_RINGS = [0x7cc4c9, 0x62a8bd, 0x4f8fb3, 0x4577a6, 0x3c6199];

/**
 * A light behind the companion swells and shrinks with the breath. It does so a ring at a time, since a light that
 * grew smoothly would have most of the picture sent again several times a second.
 */
const drawBreathing: RestPicture = (canvas, whole, stage, { action, progress }) => {
  const { x, y, width, height } = boxOf(stage);
  const outer = BREATH_RINGS.length - 1;
  const passed = Math.min(outer, Math.floor(progress * outer) + 1);
  const lit = canvas.reducedMotion ? outer : action === 'in' ? passed : outer - passed;
  const radiusOf = (ring: number): number =>
    Math.min(width * 0.48, height * 0.72) * (0.52 + (0.48 * ring) / outer);
  const [middle, centre] = [x + width / 2, y + height * 0.74];
  drawSky(canvas, whole, 0x1c1f4a, 0x35508f);
  if (canvas.plain) {
    for (const point of arc(middle, centre, radiusOf(lit), radiusOf(lit), 0, 360, 10))
      if (point[1] < y + height) drawCharacter(canvas, ...point, 'o', BREATH_RINGS[0]);
  } else
    for (let ring = lit; ring >= 0; ring--) canvas.circle(middle, centre, radiusOf(ring), BREATH_RINGS[ring]);
  const pose = action === 'out' && !canvas.reducedMotion ? 'puff' : 'blink';
  standCompanion(canvas, stage, middle, companionRowsIn(stage, 0.5), pose);
};

/** The companion shows each step, and the regulars join in. */
const drawStretching: RestPicture = (canvas, whole, stage, { action, regulars }) => {
  const { x, y, width, height } = boxOf(stage);
  const rows =
    regulars.length > 0
      ? Math.min(companionRowsIn(stage, 0.4), Math.ceil(stage.cols / 14))
      : companionRowsIn(stage, 0.55);
  drawSky(canvas, whole, 0x35295e, 0xc4708a);
  if (!canvas.plain)
    [0xd98a8a, 0xf5b08f].forEach((colour, ring) =>
      canvas.circle(x + width / 2, y + height, Math.min(width / 2, height) * (0.9 - 0.2 * ring), colour),
    );
  const pose = action === 'reach' ? 'reach' : action === 'ease' ? 'blink' : 'stand';
  const gap = standCompanion(canvas, stage, x + width / 2, rows, pose, action === 'left');
  const fromMiddle = (seat: Seat): number => Math.abs(seat.x - x - width / 2);
  const seats = seatsIn(canvas, stage, gap + 4).sort((a, b) => fromMiddle(a) - fromMiddle(b));
  drawRegulars(canvas, seats, regulars.slice(0, seats.length), () =>
    action === 'reach' ? 'stretch' : action === 'done' ? 'sip' : 'glance',
  );
};

/** It stands on the origin, and is 10 units wide and 12 high. */
function paintGlass(pen: Pen, level: number): void {
  const surface = -1 - 9.6 * level;
  if (pen.isBlocks) {
    pen.block(-5, -12, 10, 12, GLASS, 0.35);
    if (level > 0) pen.block(-5, surface, 10, -surface, WATER);
    return;
  }
  const outline = curve('M-5 -12 L-4.1 -0.8 Q-4 -0.2 -3.2 -0.2 L3.2 -0.2 Q4 -0.2 4.1 -0.8 L5 -12');
  const half = 3.7 + 0.75 * level;
  fill(pen, outline, GLASS, 0.2);
  if (level > 0) {
    pen.polygon([-half, surface, half, surface, 3.7, -1, -3.7, -1], WATER);
    pen.ellipse(0, surface, half, 0.5, 0xbfeaff);
  }
  trace(pen, outline, 0.45, GLASS);
  trace(pen, arc(0, -12, 5, 0.6), 0.3, GLASS);
  pen.line(-3.4, -10, -2.9, -3, 0.6, WHITE, 0.6);
}

function drawPlainGlass(canvas: Canvas, x: number, stage: Rect, level: number): void {
  const lines = [2, 1, 0].map((row) => (level * 3 > row ? '|~~~~|' : '|    |'));
  const art = { lines: [...lines, "'----'"], colour: GLASS, colours: { '~': WATER } };
  stand(canvas, Math.round(canvas.cellAt(x, 0).col), stage.row + stage.rows - 1, art);
}

/** The companion fills a glass from its spout, and the glass then empties. */
const drawWater: RestPicture = (canvas, whole, stage, { action, progress }) => {
  const { x, y, width, height } = boxOf(stage);
  const rows = companionRowsIn(stage, 0.55);
  const isPouring = action === 'pour' && !canvas.reducedMotion;
  const level = canvas.reducedMotion || action === 'done' ? 1 : isPouring ? progress : 1 - progress;
  const middle = x + width / 2 - companionBox(rows).width * 0.25;
  drawSky(canvas, whole, 0x14304f, 0x2f7f8f);
  const size = standCompanion(canvas, stage, middle, rows, isPouring ? 'stand' : 'blink');
  if (canvas.plain) return drawPlainGlass(canvas, middle + size / 2 + 4, stage, level);
  const pen = canvas.at(
    halfCell(middle - size / 2) + size / 2,
    y + height,
    size / (canvas.isBlocks ? 31 : 35),
  );
  if (isPouring)
    trace(pen, `M11.3 -13.6 C12 -22 22.6 -24 23 ${-1 - 9.6 * level}`, canvas.isBlocks ? 1.4 : 0.9, WATER);
  paintGlass(pen.at(23, 0), level);
};

/** The companion looks out over the user's place, while a balloon drifts into the distance. */
const drawDistance: RestPicture = (canvas, whole, stage, { place, progress }) => {
  const { x, y, width, height } = boxOf(stage);
  const away = canvas.reducedMotion ? 0.3 : progress;
  const at = [x + width * (0.42 + 0.16 * away), y + height * (0.3 - 0.2 * away)] as const;
  drawPlace(canvas, place, whole, 0);
  if (canvas.plain) drawCharacter(canvas, ...at, 'QOo.'[Math.floor(away * 3)], 0xff8a7a);
  else {
    const balloon = canvas.at(...at, clamp(height / 50, 0.8, 2) * (1 - 0.72 * away));
    trace(balloon, 'M-2.6 3.6 L-1 7.4 L1 7.4 L2.6 3.6', 0.3, STARLIGHT);
    [1, 0.62, 0.24].forEach((wide, stripe) =>
      fill(
        balloon,
        curve('M0 -6 C7.6 -6 6 2 1.6 5 L-1.6 5 C-6 2 -7.6 -6 0 -6').map(([px, py]) => [px * wide, py]),
        stripe % 2 ? STARLIGHT : 0xe8504f,
      ),
    );
    balloon.rect(-1.2, 7, 2.4, 1.8, 0x8a5a3a);
  }
  const rows = companionRowsIn(stage, 0.4);
  standCompanion(canvas, stage, x + width * 0.06 + companionBox(rows).width / 2, rows, 'stand');
};

const PICTURES: Record<RestId, RestPicture> = {
  breathe: drawBreathing,
  stretch: drawStretching,
  water: drawWater,
  look: drawDistance,
};

export function drawRest(canvas: Canvas, whole: Rect, stage: Rect, id: RestId, view: RestView): void {
  PICTURES[id](canvas, whole, stage, view);
}
