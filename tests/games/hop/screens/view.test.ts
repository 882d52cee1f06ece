import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOSS_FIGURES } from '../../../../src/games/hop/art/bosses.js';
import { ENEMY_FIGURES } from '../../../../src/games/hop/art/enemies.js';
import { type Figure } from '../../../../src/games/hop/art/figure.js';
import { HERO } from '../../../../src/games/hop/art/hero.js';
import { PAINT } from '../../../../src/games/hop/art/paints.js';
import { PICKUP_FIGURES } from '../../../../src/games/hop/art/pickups.js';
import { SHOT_FIGURES } from '../../../../src/games/hop/art/shots.js';
import { loadCampaignLevel } from '../../../../src/games/hop/campaign.js';
import { BOSSES } from '../../../../src/games/hop/rules/entities/bosses.js';
import { CHASER } from '../../../../src/games/hop/rules/entities/chaser.js';
import { ENEMIES } from '../../../../src/games/hop/rules/entities/enemies.js';
import { ITEMS } from '../../../../src/games/hop/rules/entities/items.js';
import { SHOTS } from '../../../../src/games/hop/rules/entities/shots.js';
import { cameraOn, SMALLEST_VIEW, viewOf } from '../../../../src/games/hop/rules/camera.js';
import { createWorld } from '../../../../src/games/hop/rules/world.js';
import { THEMES } from '../../../../src/games/hop/art/themes.js';
import { roomsOf } from '../../../../src/games/hop/view/rooms.js';
import { drawWorld, levelUnit, viewSize } from '../../../../src/games/hop/view/world.js';
import { drawFigure, inLevelCells } from '../../../../src/games/hop/view/figures.js';
import { Canvas } from '../../../../src/graphics/canvas.js';
import { boxOf } from '../../../../src/graphics/geometry.js';
import { inDots } from '../../../../src/graphics/coordinate-space.js';
import { playRoute, winningRoute } from '../../../bench/parts/hop-frames.js';
import { levelOf, play } from '../rules/support.js';
import { flat, playText } from './support.js';

const FIELD = flat(`${' '.repeat(30)}@  c c  T  F${' '.repeat(30)}`);
const playBox = (cols: number, rows: number) => boxOf({ col: 0, row: 1, cols, rows: rows - 2 });

/** On black. */
function pictureOf(figure: Figure, pose: string, unit: number) {
  const canvas = new Canvas(4 * unit, 2 * unit);
  drawFigure(inLevelCells(canvas, 0, 0, unit), figure, { x: 4, y: 6 }, { pose });
  return canvas.bitmap;
}

const outlineOf = (figure: Figure, pose: string, unit: number) =>
  pictureOf(figure, pose, unit)
    .pixels.map((pixel) => Number(pixel !== 0))
    .join('');

test('every kind of enemy, boss, item and shot has a figure of its own', () => {
  expect(Object.keys(ENEMY_FIGURES).sort()).toEqual(Object.keys(ENEMIES).sort());
  expect(Object.keys(BOSS_FIGURES).sort()).toEqual([...Object.keys(BOSSES), CHASER.kind].sort());
  expect(Object.keys(PICKUP_FIGURES).sort()).toEqual(['coin', 'star', ...Object.keys(ITEMS)].sort());
  expect(Object.keys(SHOT_FIGURES).sort()).toEqual(Object.keys(SHOTS).sort());
});

test.each([6, 12])('at %i pixels a cell, no two enemies share an outline', (unit) => {
  const outlines = Object.values(ENEMY_FIGURES).map((figure) => outlineOf(figure, 'a', unit));
  expect(new Set(outlines).size).toBe(outlines.length);
});

test.each(['1-1', '2-2', '3-3', '4-1'])('%s keeps 999 pixels in 1,000 with one for each dot', (id) => {
  const level = loadCampaignLevel(id);
  const world = createWorld(level);
  const frame = { level, world, camera: cameraOn(level, world), clock: 0, recent: [] };
  const cell = { width: 10, height: 20 };
  const [whole, dots] = [cell, inDots(cell)].map((cellPixels) => {
    const canvas = new Canvas(80, 23, cellPixels);
    drawWorld(canvas, playBox(80, 24), frame);
    return canvas.bitmap;
  });
  const dotAt = (at: number) => dots.pixels[(Math.floor(at / 800) >> 1) * 400 + ((at % 800) >> 1)];
  expect(dots.pixels.length * 4).toBe(whole.pixels.length);
  expect(whole.pixels.filter((pixel, at) => pixel !== dotAt(at)).length).toBeLessThan(
    whole.pixels.length / 1000,
  );
});

test.each([
  ['right', 16, 1],
  ['left', 10, -1],
] as const)('in blocks a hero who runs %s into a wall is drawn outside it', (key, wall, side) => {
  const walls = `${'#'.repeat(10)}      ${'#'.repeat(20)}`;
  const { level, world } = play(
    `${' '.repeat(30)}F`,
    walls,
    walls,
    walls.replace('    ', '  @ '),
    '#'.repeat(36),
  )
    .press(key)
    .wait(60);
  const canvas = new Canvas(80, 23);
  const cells = drawWorld(canvas, playBox(80, 24), {
    level,
    world,
    camera: cameraOn(level, world),
    clock: 0,
    recent: [],
  });
  const edge = 2 * cells.cellAt(wall, 0).col;
  const outline = [...canvas.bitmap.pixels].flatMap((pixel, at) =>
    pixel === HERO.rim ? [(at % 160) + 0.5] : [],
  );
  expect(outline.length).toBeGreaterThan(20);
  expect(Math.max(...outline.map((x) => side * (x - edge)))).toBeLessThan(0);
});

function sizeOf(level, cols: number, rows: number, cellPixels?) {
  const [screen, box] = [new Canvas(1, 1, cellPixels), playBox(cols, rows)];
  return viewSize(screen, box, levelUnit(screen, box, level));
}

test('larger windows and pixels show more of the level', () => {
  const level = loadCampaignLevel('1-1');
  const shown = (...window: [number, number, object?]) =>
    Object.values(sizeOf(level, ...window)).map(Math.round);
  expect(sizeOf(level, 72, 20)).toEqual(SMALLEST_VIEW);
  expect(shown(80, 24)).toEqual([27, 15]);
  expect(shown(200, 50)).toEqual([40, 19]);
  expect(shown(80, 24, { width: 10, height: 20 })).toEqual([33, 18]);
});

test('no window shows less than the smallest', () => {
  const level = loadCampaignLevel('1-1');
  const [cols, rows, width] = [
    [72, 400],
    [20, 120],
    [4, 24],
  ].map(([min, max]) => fc.integer({ min, max }));
  fc.assert(
    fc.property(cols, rows, fc.option(width), (cols, rows, width) => {
      const size = sizeOf(
        level,
        cols,
        rows,
        width ? { width, height: 2 * width + (cols % 3) - 1 } : undefined,
      );
      expect(size.columns).toBeGreaterThanOrEqual(SMALLEST_VIEW.columns);
      expect(size.rows).toBeGreaterThanOrEqual(SMALLEST_VIEW.rows);
    }),
  );
});

test('with reduced motion, a hero who stands still sends nothing', () => {
  const bytesOf = (reducedMotion: boolean) => {
    const { stage, wait, display } = playText(FIELD);
    stage.preferences.change({ reducedMotion });
    wait(1);
    wait(45);
    return display.bytes.length;
  };
  expect(bytesOf(false)).toBeGreaterThan(0);
  expect(bytesOf(true)).toBe(0);
});

test('plain characters show the level as its file spells it, and warn of an attack', () => {
  const { text, wait } = playText(['   xxX  Q?', '', '', '@  c ^    a   F', '####~~###########'].join('\n'), {
    ascii: true,
  });
  expect(text()).toMatch(/xxxxXX +QQ\?\?/);
  expect(text()).toContain('########~~~~####');
  let hasWarned = false;
  for (let tick = 0; tick < 150 && !hasWarned; tick += 5) {
    wait(5);
    hasWarned = text().includes('!');
  }
  expect(hasWarned).toBe(true);
});

test('the status row names all that the hero carries, even in the smallest window', () => {
  const { press, wait, text } = playText(flat(`@ W O P M I${' '.repeat(60)}F`), { cols: 72, rows: 20 });
  press('right');
  wait(90);
  expect(text().split('\n')[0]).toMatch(/Pet.* ×12 +Shi.* Pog.* Mag.* Inv/);
});

test.each([
  { cols: 80, rows: 24 },
  { cols: 160, rows: 48 },
])('plain boss levels at $cols×$rows write only ASCII', (size) => {
  for (const id of ['1-4', '2-4', '3-4']) {
    const { run, isOver, frame, skipUntil, display } = playRoute(loadCampaignLevel(id), winningRoute(id), {
      ...size,
      ascii: true,
    });
    // A frame is drawn for each new screenful of the level, and for each new pose of the boss.
    const drawn = new Set<string>();
    const sight = ({ hero, boss } = run.world) =>
      boss ? `${boss.attack} ${boss.mode}` : `${Math.floor(hero.x / SMALLEST_VIEW.columns)}`;
    while (!isOver()) {
      skipUntil(() => !drawn.has(sight()));
      drawn.add(sight());
      frame();
      expect(display.bytes.some((byte) => byte > 127)).toBe(false);
    }
  }
});

test('a whole jump in a corpus level is in view at 80×24, with the ground under it', () => {
  const { press, wait, run, hero } = playText(`${`${'-'.repeat(40)}\n`.repeat(13)}${'X'.repeat(40)}`);
  const floor = hero.y;
  press('space');
  do {
    wait(1);
    const { top, bottom } = viewOf(run.camera, run.level, run.world, sizeOf(run.level, 80, 24));
    expect(top).toBeLessThan(hero.y - 3);
    expect(bottom).toBeGreaterThan(floor + 1);
  } while (!hero.grounded);
});

test('an enemy below the view is pointed at, unless there is ground over it', () => {
  const bottomRow = (roof: string) =>
    playText(
      ['  @', 'xxxX', ...Array(10).fill(''), roof, '', '', '        p    F', '#'.repeat(16)].join('\n'),
    )
      .text()
      .split('\n')[22];
  expect(bottomRow('')).toContain('▼');
  expect(bottomRow('#'.repeat(16))).not.toContain('▼');
});

test('in a small window the hero has an outline on both sides and above', () => {
  const { width, pixels } = pictureOf(HERO, 'stand', 6);
  const isBare = (at: number) => [at - 1, at + 1, at - width].some((next) => pixels[next] === 0);
  expect(pixels).toContain(PAINT.white);
  expect(pixels.some((pixel, at) => pixel === PAINT.white && isBare(at))).toBe(false);
});

test('a hero against either end of a level is wholly in view', () => {
  for (const key of ['left', 'right']) {
    const { press, wait, run, hero } = playText(`F\n#${'\n'.repeat(12)}${flat('@'.padStart(20).padEnd(40))}`);
    press(key);
    wait(180);
    const { left, right } = viewOf(run.camera, run.level, run.world);
    expect(Math.min(hero.x - left, right - hero.x)).toBeCloseTo(2, 0);
  }
});

test('a long roof over a floor makes a cave, and an overhang, an island or a header does not', () => {
  const roomsUnder = (roof: string, floor: string, ...headers: string[]) =>
    roomsOf(
      levelOf(...headers, `    ${roof}`, '', '', '', `@${' '.repeat(26)}F`, `####${floor.padEnd(20)}####`),
    ).all;
  const long = '#'.repeat(20);
  expect(roomsUnder(long, long)).toEqual([{ left: 4, right: 24, top: 1, bottom: 5, mouths: [4, 24] }]);
  expect(roomsUnder('#####', long)).toEqual([]);
  expect(roomsUnder(long, '')).toEqual([]);
  expect(roomsUnder(long, long, '; backdrop: sky')).toEqual([]);
});

/** A level's first moments, in blocks. */
function paintedAt(level, clock: number) {
  const canvas = new Canvas(80, 22);
  const world = createWorld(level);
  const frame = { level, world, camera: cameraOn(level, world), clock, recent: [] };
  const cells = drawWorld(canvas, boxOf(canvas.area), frame);
  const colourAt = (x: number, y: number) => {
    const [across, down] = cells.toPixels.apply(x, y).map(Math.floor);
    return canvas.bitmap.pixels[down * canvas.bitmap.width + across];
  };
  return { colourAt, pixels: canvas.bitmap.pixels };
}

test('snow falls under the sky, and not in a cave', () => {
  const flakes = (...roof: string[]) =>
    paintedAt(
      levelOf('; world: 3', ...roof, ...Array(11).fill(''), `@${' '.repeat(38)}F`, '#'.repeat(40)),
      50,
    )
      .pixels.slice(160 * 16)
      .filter((pixel) => pixel === THEMES[3].motes).length;
  expect(flakes()).toBeGreaterThan(20);
  expect(flakes(...Array(4).fill('#'.repeat(40)))).toBe(0);
});

test('coins in a row turn one after another, and none ever vanishes', () => {
  const level = levelOf(`${' '.repeat(8)}c c c c`, '', `@${' '.repeat(38)}F`, '#'.repeat(40));
  const widthsAt = (clock: number) => {
    const { colourAt } = paintedAt(level, clock);
    const golds = [PAINT.yellow, PAINT.cream, PAINT.rust];
    return [8, 10, 12, 14].map(
      (x) => [-1, 0, 1, 2, 3, 4].filter((dot) => golds.includes(colourAt(x + dot / 3 + 0.1, 0.5))).length,
    );
  };
  const widths = Array.from({ length: 10 }, (_, turn) => widthsAt(turn * 6));
  expect(new Set(widths.flat())).toEqual(new Set([2, 3, 4]));
  for (const row of widths) expect(Math.max(...row)).toBe(4);
});

test('in blocks a seam parts each brick from the next', () => {
  const { colourAt } = paintedAt(
    levelOf(`${' '.repeat(8)}BBQ?`, '', `@${' '.repeat(38)}F`, '#'.repeat(40)),
    0,
  );
  const inked = Array.from({ length: 26 }, (_, pixel) =>
    colourAt(8 + (pixel - 0.5) / 6, 0.9) === PAINT.ink ? '|' : '#',
  );
  expect(inked.join('')).toBe('|#####|#####|#####|######|');
});

test('help shows each pickup as a picture, with what it does', () => {
  const { press, text } = playText(FIELD, { cols: 100, rows: 70, ascii: true });
  press('?');
  for (const [kind, { character }] of Object.entries(ITEMS)) expect(text(), kind).toContain(`[${character}]`);
  expect(text()).toMatch(/Shield.*\n.*takes one hit/);
});

test('gates that were raised show at their full height, though the file has no rows for it', () => {
  const gates = '      |               |';
  const barsIn = (height: number) => {
    const rows = [...Array(height - 1).fill(gates), ' @    |            1  |   F', '#'.repeat(28)];
    const level = levelOf(...rows);
    const { world } = play(...rows)
      .press('right')
      .untilEvent('bossStart');
    const canvas = new Canvas(80, 24);
    drawWorld(canvas, playBox(80, 24), {
      level,
      world,
      camera: cameraOn(level, world),
      clock: 0,
      recent: [],
    });
    return canvas.bitmap.pixels.filter((pixel) => pixel === PAINT.steel).length;
  };
  expect(barsIn(11)).toBeGreaterThan(0);
  expect(barsIn(3)).toBe(barsIn(11));
});
