import { expect, test } from 'vitest';
import { BOSS_FIGURES } from '../../../../src/games/hop/art/bosses.js';
import { ENEMY_FIGURES } from '../../../../src/games/hop/art/enemies.js';
import { type Figure } from '../../../../src/games/hop/art/figure.js';
import { HERO } from '../../../../src/games/hop/art/hero.js';
import { PAINT } from '../../../../src/games/hop/art/paints.js';
import { PICKUP_FIGURES } from '../../../../src/games/hop/art/pickups.js';
import { SHOT_FIGURES } from '../../../../src/games/hop/art/shots.js';
import { CAMPAIGN, loadCampaignLevel } from '../../../../src/games/hop/campaign.js';
import { BOSSES } from '../../../../src/games/hop/rules/cast/bosses.js';
import { ENEMIES } from '../../../../src/games/hop/rules/cast/enemies.js';
import { ITEMS } from '../../../../src/games/hop/rules/cast/items.js';
import { SHOTS } from '../../../../src/games/hop/rules/cast/shots.js';
import { scrollOf } from '../../../../src/games/hop/view/camera.js';
import { levelUnit } from '../../../../src/games/hop/view/world.js';
import { drawFigure, inLevelCells } from '../../../../src/games/hop/view/figures.js';
import { Canvas } from '../../../../src/graphics/canvas.js';
import { boxOf } from '../../../../src/graphics/geometry.js';
import { playRoute, winningRoute } from '../../../bench/parts/hop-frames.js';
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
  expect(Object.keys(BOSS_FIGURES).sort()).toEqual(Object.keys(BOSSES).sort());
  expect(Object.keys(PICKUP_FIGURES).sort()).toEqual(['coin', 'star', ...Object.keys(ITEMS)].sort());
  expect(Object.keys(SHOT_FIGURES).sort()).toEqual(Object.keys(SHOTS).sort());
});

test.each([6, 12])('at %i pixels a cell, no two enemies share an outline', (unit) => {
  const outlines = Object.values(ENEMY_FIGURES).map((figure) => outlineOf(figure, 'a', unit));
  expect(new Set(outlines).size).toBe(outlines.length);
});

test('80×24 shows about 27 by 15 cells, and a larger window larger art', () => {
  const level = loadCampaignLevel('1-1');
  const box = playBox(80, 24);
  const unit = levelUnit(level, box, false);
  expect([box.width / unit, box.height / unit].map(Math.round)).toEqual([27, 15]);
  expect(levelUnit(level, playBox(200, 50), false)).toBe(2 * unit);
});

test.each([
  [72, 20],
  [80, 24],
  [200, 50],
])('at %i×%i all that can fire at the hero is in view, in every level', (cols, rows) => {
  const box = playBox(cols, rows);
  for (const id of CAMPAIGN) {
    const level = loadCampaignLevel(id);
    const unit = levelUnit(level, box, false);
    const { run, skipUntil } = playRoute(level, winningRoute(id), { cols, rows });
    const { sight } = level.feel;
    let hidden = 0;
    skipUntil(() => {
      const { x, y, facing } = run.world.hero;
      const scroll = scrollOf(run.camera, level, run.world, box, unit);
      const [back, front] = facing > 0 ? [sight.behind, sight.ahead] : [sight.ahead, sight.behind];
      if (run.camera.lock > 0) return;
      hidden = Math.max(
        hidden,
        scroll.x / unit - Math.max(0, x - back),
        Math.min(level.width, x + front) - (scroll.x + box.width) / unit,
        scroll.y / unit - (y - sight.above),
        Math.min(level.height, y + sight.below) - (scroll.y + box.height) / unit,
      );
    });
    expect(run.world.status).toBe('won');
    expect(hidden, id).toBeLessThan(0.4);
  }
});

test('a jump on level ground does not move the view', () => {
  const { press, wait, run } = playText(
    `${FIELD}${'#'.repeat(70)}\n`.replace(/#+\n$/, (row) => row.repeat(5)),
  );
  const { bottom } = run.camera;
  press('space');
  wait(26);
  expect(run.world.hero.grounded).toBe(false);
  expect(run.camera.bottom).toBe(bottom);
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
    for (let tick = 0; !isOver(); tick += 97) {
      skipUntil(() => run.world.tick >= tick);
      frame();
      expect(display.bytes.some((byte) => byte > 127)).toBe(false);
    }
  }
});

test('a whole jump in a corpus level is in view at 80×24, with the ground under it', () => {
  const { press, wait, run, hero } = playText(`${`${'-'.repeat(40)}\n`.repeat(13)}${'X'.repeat(40)}`);
  const [box, floor] = [playBox(80, 24), hero.y];
  const unit = levelUnit(run.level, box, false);
  press('space');
  do {
    wait(1);
    const top = scrollOf(run.camera, run.level, run.world, box, unit).y / unit;
    expect(top).toBeLessThan(hero.y - 3);
    expect(top + box.height / unit).toBeGreaterThan(floor + 1);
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
    const left = scrollOf(run.camera, run.level, run.world, playBox(80, 24), 6).x / 6;
    expect(Math.min(hero.x - left, left + 160 / 6 - hero.x)).toBeCloseTo(2, 0);
  }
});
