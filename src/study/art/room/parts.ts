import { darken } from '../../../graphics/colour.js';
import { halfCell } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import type { Outdoors } from '../../cafe/outdoors.js';
import type { RegularId } from '../../cafe/rules/rewards.js';
import type { Room } from '../../cafe/rules/room.js';
import { companionBox, paintCompanion } from '../companion-art.js';
import { fill } from '../fine/brushes.js';
import { paintFineCounter } from '../fine/counter.js';
import {
  cakeStand,
  cup,
  espressoMachine,
  flowerpot,
  pendant,
  SHADOW,
  shelves,
  stool,
  WOOD,
} from '../fine/furniture.js';
import { paintFineDrink } from '../fine/glass.js';
import { GLASSWARE } from '../fine/glassware.js';
import { paintDrink } from '../glass.js';
import { RECIPES } from '../recipes.js';
import { outlineBlockRegular, paintRegular } from '../regulars.js';
import { bricks, bunting, fairyLights, floorboards, panelling, plainWall, wallpaper } from './decor.js';
import {
  BAR_SPOTS,
  COUNTER,
  FLOOR_DEPTH,
  LEDGE,
  LOUNGE_SPOTS,
  ROW_END_SPOTS,
  SILL,
  type Part,
  type Spot,
} from './layout.js';
import { paintBoard } from './shelf.js';
import { FIXTURE_SPRITES, LEAST_SPRITE_SCALE, paintSprite, suitsSprites, THING_SPRITES } from './sprites.js';
import { CREAM, detail, PINK } from './thing.js';
import { THING_ART } from './things.js';
import { archedWindow } from './window.js';

/** Regulars take these seats by the order in which they came. The first two stools are there from the start. */
const STOOLS = [
  { regular: 0, x: 16 },
  { regular: 3, x: -32 },
  { regular: 2, x: -16 },
  { regular: 5, x: 0 },
];
const FIRST_STOOL = Math.min(...STOOLS.map(({ x }) => x));
const CHAIRS = [
  { regular: 1, x: 0, y: -5, on: 'armchair' },
  { regular: 4, x: -11, y: 6.4, on: 'pouffe' },
] as const;
/** Where whatever has lost its table or chair stands. */
const ON_THE_FLOOR = 6;

/** Paints a part's walls and floor, then its contents, and last what hangs from its ceiling. */
function paintPart(
  corner: Pen,
  { box, scale, x, y }: Part,
  { things }: Room,
  paintContents: (pen: Pen) => void,
): void {
  const [width, height] = [box.width / scale, (y - box.y) / scale];
  const foot = corner.at(box.x, y, scale);
  corner.clip(box, () => {
    (things.includes('wallpaper') ? wallpaper : plainWall)(foot, width, height);
    (things.includes('panelling') ? panelling : bricks)(foot, width);
    floorboards(foot, width, FLOOR_DEPTH + 2 / scale);
    paintContents(corner.at(x, y, scale));
    if (things.includes('bunting')) bunting(foot.at(0, 1.4 - height), width);
    fairyLights(foot.at(0, -height), width);
  });
}

/** Paints the sprite where one suits, and otherwise the shapes. */
function paintFigure(pen: Pen, sprite: string | undefined, paint: (pen: Pen) => void): void {
  if (sprite && suitsSprites(pen)) paintSprite(pen, sprite);
  else paint(pen.snapped());
}

/** How much larger than the room's scale its sprites are, since they are never shrunk. */
const enlargementOf = (pen: Pen): number => (suitsSprites(pen) ? Math.max(1, 1 / pen.scale) : 1);

function placed(pen: Pen, spots: readonly Spot[], { x, y, on }: Spot, things: Room['things']): Pen {
  const support = on && spots.find(({ ids }) => ids.includes(on));
  if (!support) return pen.at(x, y);
  if (!things.includes(on)) return pen.at(support.x + x, ON_THE_FLOOR);
  const enlargement = enlargementOf(pen);
  return pen
    .at(support.x, support.y)
    .snapped()
    .at(x * enlargement, y * enlargement);
}

function paintSpots(pen: Pen, spots: readonly Spot[], { things }: Room): void {
  for (const spot of spots) {
    const id = spot.ids.find((stage) => things.includes(stage));
    if (!id) continue;
    const own = placed(pen, spots, spot, things);
    const { width, paint } = THING_ART[id];
    if (spot.y > 0 && !spot.on && id !== 'rug')
      detail(pen, () => own.ellipse(0, 0, Math.min(width * 0.42, 10), 0.9, SHADOW, 0.3));
    paintFigure(own, THING_SPRITES[id], paint);
  }
}

/** In blocks a regular is pixel art, which grows only by whole dots and would fill a thumbnail. */
function seatRegular(pen: Pen, id: RegularId): void {
  if (pen.isBlocks && pen.scale < LEAST_SPRITE_SCALE) return;
  const scale = pen.isBlocks ? Math.max(1, Math.floor(pen.scale)) / pen.scale : 0.78;
  const seat = pen.at(0, 0, scale).snapped();
  if (pen.isBlocks) outlineBlockRegular(seat, id, 'study');
  paintRegular(seat, id, 'study');
}

function studyDesk(pen: Pen, id: RegularId): void {
  seatRegular(pen, id);
  const width = 16 * enlargementOf(pen);
  pen.block(-width / 2, 0, width, FLOOR_DEPTH, darken(WOOD, 0.25));
  pen.block(-width / 2, 0, width, 1.6, 0xe0a56b);
  detail(pen, () => fill(pen, 'M-4.6 0 L4.6 0 L4.6 2 L0 4.6 L-4.6 2', CREAM));
}

export function paintLounge(corner: Pen, part: Part, room: Room, outdoors: Outdoors): void {
  paintPart(corner, part, room, (pen) => {
    pen.glow(0, -30, 40, 0xffa85e, 0.25);
    pen.polygon([-13, 1, 13, 1, 22, FLOOR_DEPTH, -10, FLOOR_DEPTH], 0xffd58a, 0.14);
    archedWindow(pen.at(0, SILL).snapped(), outdoors);
    paintFigure(pen.at(-7, SILL), FIXTURE_SPRITES.flowerpot, (own) => flowerpot(own.at(0, 0, 0.6)));
    detail(pen, () => cup(pen.at(-2, SILL, 0.7), PINK));
    paintBoard(pen.at(-39.5, LEDGE), 24, 1.4);
    if (room.things.includes('floor-lamp')) pen.glow(22, -29, 24, 0xffb85e, 0.35);
    paintSpots(pen, LOUNGE_SPOTS, room);
    for (const { regular, x, y, on } of CHAIRS) {
      const id = room.regulars.at(regular);
      if (id) seatRegular(pen.at(x, room.things.includes(on) ? y : ON_THE_FLOOR), id);
    }
  });
}

function counter(pen: Pen, width: number): void {
  const height = 3 - COUNTER;
  if (!pen.isBlocks)
    return pen.clip({ x: 0, y: 0, width, height }, () => paintFineCounter(pen, width, height, 2.4));
  pen.block(0, 0, width, height, 0x4d2b24);
  pen.block(0, 0, width, 2, 0xe0a56b);
}

function houseDrink(pen: Pen): void {
  if (pen.isBlocks) paintDrink(pen.snapped(), RECIPES['strawberry-matcha'], 1);
  else paintFineDrink(pen, RECIPES['strawberry-matcha'], GLASSWARE['strawberry-matcha'], 1);
}

export function paintBar(corner: Pen, part: Part, room: Room, paintShelves: () => void): void {
  paintPart(corner, part, room, (pen) => {
    const { box, scale, x, y } = part;
    const left = (box.x - x) / scale;
    // Beside the lounge the counter has two ends, and under it the counter runs to the wall.
    const from = box.x === 0 ? left : -40;
    for (const across of [-20, 12]) pen.glow(across, COUNTER, 28, 0xffa85e, 0.3);
    const fixture = (
      id: keyof typeof FIXTURE_SPRITES,
      across: number,
      down: number,
      paint: (own: Pen) => void,
    ): void => paintFigure(pen.at(across, down), FIXTURE_SPRITES[id], paint);
    fixture('shelves', -30, -32, (own) => shelves(own.at(0, 14, 0.62)));
    paintShelves();
    for (const [across, down] of [
      [-15, -36],
      [35, -38],
    ]) {
      pen.glow(across, down, 12, 0xffc470, 0.3);
      if (suitsSprites(pen)) pen.block(across, down - 200, 1, 196, SHADOW, 0.55);
      fixture('pendant', across, down, (own) => pendant(own.at(0, 0, 0.65), 26));
    }
    counter(pen.at(from, COUNTER), 27 - from);
    fixture('espressoMachine', -31, COUNTER, (own) => espressoMachine(own.at(0, 0, 0.64)));
    fixture('cakeStand', -16, COUNTER, (own) => cakeStand(own.at(0, 0, 0.58)));
    fixture('drink', 14, COUNTER, (own) => houseDrink(own.at(0, 0, 0.42)));
    const rows = suitsSprites(pen) ? 3 : Math.max(3, Math.round(scale * 3.3));
    paintCompanion(
      corner.at(halfCell(x - companionBox(rows).width / 2), halfCell(y + COUNTER * scale)),
      'stand',
      rows,
    );
    paintSpots(pen, BAR_SPOTS, room);
    // In a small room sprites keep their size. So the regulars sit further apart, and clear of the counter's top.
    const enlargement = enlargementOf(pen);
    const spread = (planned: number): number => FIRST_STOOL + (planned - FIRST_STOOL) * enlargement;
    STOOLS.forEach(({ regular, x: planned }, index) => {
      const id = room.regulars.at(regular);
      const across = spread(planned);
      if (id) studyDesk(pen.at(across, enlargement > 1 ? 7 : 4), id);
      else if (index < 2) fixture('stool', across, 8, (own) => stool(own.at(0, -13, 0.62), 21));
    });
    paintSpots(
      pen,
      ROW_END_SPOTS.map((spot) => ({ ...spot, x: spread(spot.x) })),
      room,
    );
  });
}
