import { clamp } from '../../../core/easing.js';
import { noise } from '../../../core/random.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { OPEN } from '../art/mass.js';
import { PAINT } from '../art/paints.js';
import { isFine } from '../art/shapes.js';
import { THEMES } from '../art/themes.js';
import { paintPlatform, paintSpikes, SPRING, TILE_PAINTERS } from '../art/tiles.js';
import { between } from '../rules/columns.js';
import { CRUMBLE_TICKS } from '../rules/feel.js';
import { cellId, type Level, type Platform, Tile, tileAt } from '../rules/level.js';
import { crumbleAge, platformLeft, platformTop } from '../rules/platforms.js';
import { isSpent } from '../rules/state.js';
import { drawFigure, drawMark } from './figures.js';
import type { LevelFrame } from './frame.js';
import { drawLand, layTile, writeCell } from './land.js';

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

function drawSpring(canvas: Canvas, { level, recent, clock }: LevelFrame, column: number, row: number): void {
  const isStretched = recent.some(
    ({ type, x, at }) => type === 'spring' && clock - at < SPRING_TICKS && Math.abs(x - column) < 3,
  );
  if (canvas.plain) return writeCell(canvas, column, isStretched ? row - 1 : row, 'S', SPRING.ink);
  const middle = springIn(level, column, row);
  if (middle === undefined) return;
  drawFigure(
    canvas,
    SPRING,
    { x: middle - (isFine(canvas) ? 0 : canvas.dot / 2), y: row + 1 },
    { pose: isStretched ? 'stretched' : 'a' },
  );
}

function drawSpikes(canvas: Canvas, column: number, row: number): void {
  if (canvas.plain) writeCell(canvas, column, row, '^', PAINT.red);
  else layTile(canvas, column, row, 'spikes', paintSpikes);
}

function drawBlock(
  canvas: Canvas,
  { level, world }: LevelFrame,
  column: number,
  row: number,
  block: Block,
): void {
  if (block === 'gate' && !world.boss) return;
  const id = cellId(level, column, row);
  // A cannon is drawn as an enemy, and only its base as a block.
  if (block === 'cannon' && world.enemies.some((enemy) => enemy.id === id)) return;
  const isUsed = isSpent(world, id);
  if (isUsed && (block === 'brick' || block === 'door')) return;
  const off = world.flipped ? 'red' : 'blue';
  const shown =
    block === `${off}Block`
      ? (`${off}Outline` as const)
      : isUsed && block.endsWith('Block')
        ? 'emptied'
        : block;
  if (canvas.plain) writeCell(canvas, column, row, ...LETTERS[shown]);
  else if (column % level.scale === 0 && row % level.scale === 0)
    layTile(canvas.at(column, row, level.scale), 0, 0, shown, TILE_PAINTERS[shown]);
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
  eachTileInView(canvas, level, (tile, column, row) => {
    const block = BLOCKS[tile];
    if (block) drawBlock(canvas, frame, column, row, block);
    else if (tile >= Tile.ground) drawLand(canvas, level, column, row, tile);
  });
  // These come last, to cover the outline of what they stand on.
  eachTileInView(canvas, level, (tile, column, row) => {
    if (tile === Tile.spikes) drawSpikes(canvas, column, row);
    else if (tile === Tile.spring) drawSpring(canvas, frame, column, row);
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
      const letter = age >= 0 ? ';' : kind === 'fixed' && ends & OPEN.right ? 'X' : PLATFORM_LETTERS[kind];
      if (canvas.plain) writeCell(canvas, x + cell, top, letter, colour);
      else
        layTile(canvas, x + cell, top, `${kind} ${colour} ${ends}`, (blank) =>
          paintPlatform(blank, kind, colour, ends),
        );
    }
  }
}
