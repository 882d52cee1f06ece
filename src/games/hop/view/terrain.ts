import { clamp } from '../../../core/easing.js';
import { noise } from '../../../core/random.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { OPEN } from '../art/joined-tile.js';
import { PAINT } from '../art/paints.js';
import { isFine } from '../art/shapes.js';
import { THEMES } from '../art/themes.js';
import { paintPlatform, paintSpikes, SPRING, TILE_PAINTERS } from '../art/tiles.js';
import { between } from '../rules/columns.js';
import { CRUMBLE_TICKS } from '../rules/feel.js';
import { cellId, type Level, type Platform, type Point, Tile, tileAt } from '../rules/level.js';
import { crumbleAge, platformLeft, platformTop } from '../rules/platforms.js';
import { isSpent } from '../rules/state.js';
import { drawFigure, drawMark } from './figures.js';
import type { LevelFrame } from './frame.js';
import { layTile, paintLand, writeCell, writeLand } from './land.js';

type Block = keyof typeof TILE_PAINTERS;

const BLOCKS: Partial<Record<Tile, Block>> = {
  [Tile.brick]: 'brick',
  [Tile.coinBlock]: 'coinBlock',
  [Tile.itemBlock]: 'itemBlock',
  [Tile.cannon]: 'cannon',
  [Tile.gate]: 'gate',
  [Tile.door]: 'door',
  [Tile.redBlock]: 'redBlock',
  [Tile.blueBlock]: 'blueBlock',
};

/** In plain characters a tile is what its level file calls it. */
const LETTERS: Record<Block, [string, Rgb]> = {
  brick: ['B', PAINT.orange],
  coinBlock: ['Q', PAINT.yellow],
  itemBlock: ['?', PAINT.pink],
  emptied: ['#', PAINT.steel],
  cannon: ['#', PAINT.steel],
  gate: ['|', PAINT.red],
  door: ['J', PAINT.gold],
  redBlock: ['A', PAINT.red],
  blueBlock: ['N', PAINT.blue],
  redOutline: ['.', PAINT.red],
  blueOutline: [',', PAINT.blue],
};

const PLATFORM_LETTERS = { fixed: 'x', moving: '=', crumbling: '%' };
const PLATFORM_COLOURS = { moving: 0x6ca0ff, crumbling: 0xf0d29a };
const SPRING_TICKS = 14;
const FALL_TICKS = 30;

/** A spring is wider than its cell, so a row of them shows one to every two cells. Gives its middle, if in this cell. */
function springIn(level: Level, column: number, row: number): number | undefined {
  let [left, right] = [column, column + 1];
  while (tileAt(level, left - 1, row) === Tile.spring) left--;
  while (tileAt(level, right, row) === Tile.spring) right++;
  const apart = (right - left) / Math.ceil((right - left) / 2);
  const middle = left + (Math.floor((column + 0.5 - left) / apart) + 0.5) * apart;
  return Math.floor(middle) === column ? middle : undefined;
}

/** How tiles and platforms are drawn: as their letters in the level's file, or as pictures. */
interface TileSet {
  land: typeof paintLand;
  block(canvas: Canvas, column: number, row: number, block: Block, scale: number): void;
  spikes(canvas: Canvas, column: number, row: number): void;
  spring(canvas: Canvas, column: number, row: number, isStretched: boolean, level: Level): void;
  /** One cell of a platform. `ends` has the bits of the ends that it is at. */
  platform(
    canvas: Canvas,
    at: Point,
    kind: Platform['kind'],
    colour: Rgb,
    ends: number,
    isCrumbling: boolean,
  ): void;
}

const LETTER_TILES: TileSet = {
  land: writeLand,
  block: (canvas, column, row, block) => writeCell(canvas, column, row, ...LETTERS[block]),
  spikes: (canvas, column, row) => writeCell(canvas, column, row, '^', PAINT.red),
  spring: (canvas, column, row, isStretched) =>
    writeCell(canvas, column, isStretched ? row - 1 : row, 'S', SPRING.ink),
  platform(canvas, { x, y }, kind, colour, ends, isCrumbling) {
    const letter = isCrumbling ? ';' : kind === 'fixed' && ends & OPEN.right ? 'X' : PLATFORM_LETTERS[kind];
    writeCell(canvas, x, y, letter, colour);
  },
};

const PAINTED_TILES: TileSet = {
  land: paintLand,
  block(canvas, column, row, block, scale) {
    if (column % scale === 0 && row % scale === 0)
      layTile(canvas.at(column, row, scale), 0, 0, block, TILE_PAINTERS[block]);
  },
  spikes: (canvas, column, row) => layTile(canvas, column, row, 'spikes', paintSpikes),
  spring(canvas, column, row, isStretched, level) {
    const middle = springIn(level, column, row);
    if (middle === undefined) return;
    const at = { x: middle - (isFine(canvas) ? 0 : canvas.dot / 2), y: row + 1 };
    drawFigure(canvas, SPRING, at, { pose: isStretched ? 'stretched' : 'a' });
  },
  platform: (canvas, { x, y }, kind, colour, ends) =>
    layTile(canvas, x, y, `${kind} ${colour} ${ends}`, (blank) => paintPlatform(blank, kind, colour, ends)),
};

const tileSetOf = (canvas: Canvas): TileSet => (canvas.plain ? LETTER_TILES : PAINTED_TILES);

const isSprung = ({ recent, clock }: LevelFrame, column: number): boolean =>
  recent.some(
    ({ type, x, at }) => type === 'spring' && clock - at < SPRING_TICKS && Math.abs(x - column) < 3,
  );

/** What a block looks like now. Undefined if it does not show. */
function lookOf({ level, world }: LevelFrame, column: number, row: number, block: Block): Block | undefined {
  if (block === 'gate' && !world.boss) return;
  const id = cellId(level, column, row);
  // A cannon is drawn as an enemy, and only its base as a block.
  if (block === 'cannon' && world.enemies.some((enemy) => enemy.id === id)) return;
  const isUsed = isSpent(world, id);
  if (isUsed && (block === 'brick' || block === 'door')) return;
  const off = world.flipped ? 'red' : 'blue';
  if (block === `${off}Block`) return `${off}Outline`;
  return isUsed && block.endsWith('Block') ? 'emptied' : block;
}

/** Gates that were raised may reach above the level's first row, where it has no tiles. */
function shownAt(level: Level, column: number, row: number): Tile {
  const { arena } = level;
  const isOverTop = arena !== null && row < 0 && row >= arena.top;
  return isOverTop && tileAt(level, column, 0) === Tile.gate ? Tile.gate : tileAt(level, column, row);
}

function eachTileInView(
  canvas: Canvas,
  level: Level,
  visit: (tile: Tile, column: number, row: number) => void,
): void {
  const { left, right, top, bottom } = canvas.visible;
  // A neighbour's outline reaches into view, but the walls at a level's ends show only when they are in it.
  const first = Math.floor(left) - (left > 0 ? 1 : 0);
  const end = right + (right < level.width ? 1 : 0);
  for (let row = Math.floor(top) - 1; row < bottom + 1; row++)
    for (let column = first; column < end; column++) visit(shownAt(level, column, row), column, row);
}

export function drawTiles(canvas: Canvas, frame: LevelFrame): void {
  const { level } = frame;
  const tiles = tileSetOf(canvas);
  eachTileInView(canvas, level, (tile, column, row) => {
    const block = BLOCKS[tile];
    const look = block && lookOf(frame, column, row, block);
    if (look) tiles.block(canvas, column, row, look, level.scale);
    else if (!block && tile >= Tile.ground) tiles.land(canvas, level, column, row, tile);
  });
  // These come last, to cover the outline of what they stand on.
  eachTileInView(canvas, level, (tile, column, row) => {
    if (tile === Tile.spikes) tiles.spikes(canvas, column, row);
    else if (tile === Tile.spring) tiles.spring(canvas, column, row, isSprung(frame, column), level);
  });
}

function drawTrack(canvas: Canvas, { x, y, width, travel }: Platform): void {
  const length = travel.x + travel.y;
  for (let along = 0; along <= length; along += 2) {
    const at = { x: x + width / 2 + (travel.x * along) / length, y: y + 0.33 + (travel.y * along) / length };
    drawMark(canvas, at, PAINT.steel, travel.x > 0 ? '.' : ':');
  }
}

export function drawPlatforms(canvas: Canvas, { level, world }: LevelFrame): void {
  const { left, right } = canvas.visible;
  const tiles = tileSetOf(canvas);
  const shades = THEMES[level.world].platforms;
  for (const platform of between(level.platforms, left, right)) {
    const { kind, width } = platform;
    const age = crumbleAge(world, platform);
    const fallen = Math.max(0, age - CRUMBLE_TICKS);
    if (fallen > FALL_TICKS) continue;
    if (kind === 'moving') drawTrack(canvas, platform);
    const shade = clamp(Math.floor((1 - platform.y / level.height) * shades.length), 0, shades.length - 1);
    const colour = kind === 'fixed' ? shades[shade] : age >= 0 ? PAINT.orange : PLATFORM_COLOURS[kind];
    const [x, y] = [platformLeft(platform, world.tick), platformTop(platform, world.tick)];
    for (let cell = Math.max(0, Math.floor(left - x) - 1); cell < Math.min(width, right - x + 1); cell++) {
      const ends = (cell === 0 ? OPEN.left : 0) | (cell === width - 1 ? OPEN.right : 0);
      const tremble = age >= 0 && !canvas.reducedMotion && (cell + (age >> 2)) % 2 === 0 ? 0.2 : 0;
      const top = y + tremble + fallen ** 2 * (0.008 + noise(cell) * 0.006);
      tiles.platform(canvas, { x: x + cell, y: top }, kind, colour, ends, age >= 0);
    }
  }
}
