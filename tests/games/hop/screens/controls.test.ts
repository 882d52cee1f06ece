import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CONTROL_NAMES } from '../../../../src/games/hop/controls/bindings.js';
import { home } from '../../../support/command.js';
import { flat, playText, sitDown, storedKeys } from './support.js';

const FIELD = flat(`${' '.repeat(30)}@${' '.repeat(90)}F`);
const release = { action: 'release' } as const;

describe.each([false, true])('with releases: %s', (releases) => {
  test.each([
    ['right', 'space', 'x'],
    ['d', 'w', 'j'],
  ])('%s, %s and %s run, jump and shoot together', (...keys) => {
    const { press, wait, hero, world, heard } = playText(FIELD, { releases });
    keys.forEach((key) => press(key));
    wait(12);
    expect(hero.vx).toBeGreaterThan(5);
    expect(hero.vy).toBeLessThan(0);
    expect(world.shots).toHaveLength(1);
    expect(heard).toEqual(expect.arrayContaining(['jump', 'shoot']));
  });

  test('a key shows in the very next frame, and costs no time', () => {
    const { press, wait, display, hero, world } = playText(FIELD, { releases });
    const { tick } = world;
    press('space');
    expect(hero.vy).toBeLessThan(0);
    expect(display.bytes.length).toBeGreaterThan(200);
    wait(10);
    expect(world.tick).toBe(tick + 10);
  });

  test('losing the focus pauses, and the run is over afterwards', () => {
    const { press, wait, stage, hero, world, text } = playText(FIELD, { releases });
    press('right');
    stage.handle({ type: 'focus', focused: false });
    const { tick } = world;
    wait(30);
    expect(text()).toContain('Paused');
    expect(world.tick).toBe(tick);
    press('enter');
    wait(30);
    expect(hero.vx).toBe(0);
  });
});

test.each(['down', 'left'])('without releases a run goes on until %s', (key) => {
  const { press, wait, hero } = playText(FIELD);
  press('right');
  wait(90);
  expect(hero.vx).toBeGreaterThan(5);
  press(key);
  wait(15);
  expect(hero.vx).toBe(0);
});

test.each([
  ['.', false],
  ['right', true],
])('%s with shift %s takes one small step', (key, shift) => {
  const { press, wait, hero } = playText(FIELD);
  const { x } = hero;
  press(key, { shift });
  wait(60);
  expect(hero.x - x).toBeGreaterThan(0.5);
  expect(hero.x - x).toBeLessThan(1.5);
});

test('a leap that a pause cut into is finished before the hero stops', () => {
  const { press, wait, hero } = playText(FIELD);
  press('right');
  press('space');
  wait(10);
  press('p');
  press('enter');
  wait(20);
  expect(hero.vx).toBeGreaterThan(5);
  wait(60);
  expect(hero.vx).toBe(0);
});

test('a key rebound from the pause menu works in the level, which waits meanwhile', () => {
  const { press, text, heard } = playText(FIELD);
  ['p', 'k', 'tab', 'tab', 'tab', 'enter', 'f', 'escape'].forEach((key) => press(key));
  expect(text()).toContain('Paused');
  ['enter', 'f'].forEach((key) => press(key));
  expect(heard).toContain('jump');
});

test('with releases a run lasts while either of its keys is held', () => {
  const { press, wait, hero } = playText(FIELD, { releases: true });
  press('right');
  press('d');
  press('right', release);
  wait(20);
  expect(hero.vx).toBeGreaterThan(5);
  press('d', release);
  wait(20);
  expect(hero.vx).toBe(0);
});

test('with releases a held jump goes higher than a tap', () => {
  const [tapped, held] = [2, 20].map((ticks) => {
    const { press, wait, hero } = playText(FIELD, { releases: true });
    press('space');
    wait(ticks);
    press('space', release);
    wait(22 - ticks);
    return hero.y;
  });
  expect(held).toBeLessThan(tapped - 3);
});

test('a shot asked for just before the reload ends is not lost', () => {
  const { press, wait, hero, heard } = playText(FIELD);
  press('x');
  wait(hero.reload - 4);
  press('x');
  wait(60);
  expect(heard.filter((effect) => effect === 'shoot')).toHaveLength(2);
});

test('however keys are rebound, each has one control and each control has one', () => {
  const choice = fc.tuple(
    fc.constantFrom(...CONTROL_NAMES),
    fc.constantFrom('left', 'a', ',', '.', 'x', 'f', 'q'),
  );
  fc.assert(
    fc.property(choice, ([control, key]) => {
      expect(storedKeys().bind(control, key)).toBe(key !== 'q');
      const keys = Object.values(storedKeys().read()).flat();
      expect(new Set(keys).size).toBe(keys.length);
      expect(storedKeys().read()[control][0] === key).toBe(key !== 'q');
    }),
    { numRuns: 60 },
  );
});

test('a key given to one control in the file leaves the control that had it', () => {
  writeFileSync(join(home(), 'hop-keys.json'), '{ "version": 1, "keys": { "shoot": ["a"] } }');
  expect(storedKeys().read()).toMatchObject({ shoot: ['a'], left: ['left'] });
});

test('the controls screen acts a key out, rebinds it, and comes to rest', () => {
  const { stage, press, wait, heard, text } = sitDown();
  press('k');
  wait(5);
  press('f');
  expect(heard).not.toContain('jump');
  ['tab', 'tab', 'tab', 'enter', 'p'].forEach((key) => press(key));
  expect(text()).toContain('p already has a job');
  ['enter', 'f', 'f'].forEach((key) => press(key));
  expect(heard).toContain('jump');
  expect(storedKeys().read().jump[0]).toBe('f');
  expect(stage.top!.nextFrameIn!()).toBe(0);
  wait(120);
  expect(stage.top!.nextFrameIn!()).toBeUndefined();
  press('backspace');
  expect(storedKeys().read().jump[0]).toBe('space');
});

test('rebinding Jump to x says what Jump and Shoot would lose, and asks first', () => {
  const { press, wait, text } = sitDown();
  ['k', 'tab', 'tab', 'tab', 'enter', 'x'].forEach((key) => press(key));
  expect(text()).toMatch(
    /x is a key of Shoot[^]*Jump loses w and has: x space ↑[^]*Shoot loses x and has: j/,
  );
  press('escape');
  expect(storedKeys().read()).toMatchObject({ jump: ['space', 'up', 'w'], shoot: ['x', 'j'] });
  ['enter', 'x', 'enter'].forEach((key) => press(key));
  expect(storedKeys().read()).toMatchObject({ jump: ['x', 'space', 'up'], shoot: ['j'] });
  ['enter', 'f'].forEach((key) => press(key));
  wait(1);
  expect(text()).toContain('Jump loses ↑ and has: f x space');
});
