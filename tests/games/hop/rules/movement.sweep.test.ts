import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  CRUMBLE_TICKS,
  CYCLE_TICKS,
  GUST_TICKS,
  REGROW_TICKS,
} from '../../../../src/games/hop/rules/feel.js';
import { readLevel } from '../../../../src/games/hop/rules/levels/read.js';
import type { HopAction } from '../../../../src/games/hop/rules/state.js';
import { step } from '../../../../src/games/hop/rules/step.js';
import { fits, moveAcross, moveDown, moveUp } from '../../../../src/games/hop/rules/terrain.js';
import { cloneWorld, createWorld } from '../../../../src/games/hop/rules/world.js';
import { onFloor, play } from './support.js';
import { runs } from '../../../support/soak.js';

describe('without key releases', () => {
  test('a direction runs on through a jump and a shot, until stop', () => {
    const game = onFloor(' @')
      .press('right')
      .wait(20)
      .press('jump')
      .wait(10)
      .press('shoot')
      .untilEvent('land');
    expect([game.hero.vx, game.count('shoot')]).toEqual([10, 1]);
    expect(game.press('stop').wait(7).hero.vx).toBe(0);
  });

  test('the opposite direction stops a run, and again turns round', () => {
    const game = onFloor('          @').press('right').wait(20).press('left').wait(10);
    expect(game.hero.vx).toBe(0);
    expect(game.press('left').wait(10).hero.vx).toBe(-10);
  });

  test('a small step goes one cell', () => {
    const game = onFloor('    @').press('stepLeft').wait(30);
    expect(game.hero.x).toBeCloseTo(3.5, 0);
    expect([game.hero.vx, game.hero.facing]).toEqual([0, -1]);
  });

  test.each([
    ['hop', ' @', 2, 6],
    ['jump', ' @', 5, 9],
    ['jump', ' @P', 8, 11],
  ] as const)('a %s from "%s" clears %i cells and lands %i on', (action, row, high, far) => {
    const game = onFloor(row).press('right').wait(20);
    const { x, y } = game.hero;
    game.press(action).rise();
    expect(Math.floor(y - game.hero.y)).toBe(high);
    expect(Math.round(game.untilEvent('land').hero.x - x)).toBe(far);
  });
});

describe('with key releases', () => {
  test('the later direction wins, and letting it go returns to the other', () => {
    const game = onFloor('          @').press('holdRight').wait(5).press('holdLeft').wait(20);
    expect(game.hero.vx).toBe(-10);
    expect(game.press('releaseLeft').wait(20).hero.vx).toBe(10);
    expect(game.press('releaseRight').wait(20).hero.vx).toBe(0);
  });

  test('holding jump longer goes higher', () => {
    const [short, middle, full] = [3, 9, 22].map((ticks) => {
      const game = onFloor(' @').press('jump').wait(ticks).press('releaseJump');
      game.rise();
      return 1 - game.hero.y;
    });
    expect(short).toBeLessThan(middle - 1);
    expect(middle).toBeLessThan(full - 0.5);
  });

  test('releasing jump does not cut a spring short', () => {
    const game = onFloor(' @  S').press('holdRight').untilEvent('spring').press('releaseJump');
    expect(game.rise()).toBeGreaterThan(10.5);
  });
});

describe('jumps forgive', () => {
  test.each([
    [4, 1],
    [7, 0],
  ])('a press %i ticks after a ledge makes %i jump', (ticks, jumps) => {
    const game = play(' @         F', '###       ##', '###', '###').press('right');
    game.until(() => !game.hero.grounded).wait(ticks);
    expect(game.press('jump').wait(10).count('jump')).toBe(jumps);
  });

  test.each([
    [48, 2],
    [35, 1],
  ])('a second press %i ticks into a jump of 54 makes %i jumps', (ticks, jumps) => {
    expect(onFloor(' @').press('jump').wait(ticks).press('jump').wait(30).count('jump')).toBe(jumps);
  });

  test('a corner overhead nudges the hero past, but a ceiling does not', () => {
    expect(play('###', '', '', '   @    F', '#########').press('jump').rise()).toBeGreaterThan(5);
    expect(play('####', '', '', '   @    F', '#########').press('jump').rise()).toBeLessThan(1.2);
  });

  test('feet just under a ledge are lifted onto it', () => {
    const game = play(
      '      F',
      '  #####',
      '  #####',
      '  #####',
      '  #####',
      '  #####',
      '  #####',
      '@ #####',
      '#######',
    );
    game.hero.y = 6.9;
    game.hero.grace = 3;
    game.press('jump', 'right').untilEvent('land');
    expect(game.hero.y).toBe(1);
  });
});

describe('what is underfoot', () => {
  test('a platform is jumped through from below and stood on', () => {
    const game = play('xxxX', '', '', ' @     F', '########').press('jump').untilEvent('land');
    expect(game.hero.y).toBe(0);
  });

  test('a spring throws the hero 11 cells up and 13 on', () => {
    const game = onFloor(' @  S').press('right').untilEvent('spring');
    const { x } = game.hero;
    expect(Math.floor(game.rise())).toBe(11);
    expect(Math.round(game.untilEvent('land').hero.x - x)).toBe(13);
  });

  test('ice takes cells to stop on', () => {
    const slide = (floor: string) => {
      const game = play(`${' @'.padEnd(40)}F`, floor.repeat(41))
        .press('right')
        .wait(60);
      const { x } = game.hero;
      return game.press('stop').wait(60).hero.x - x;
    };
    expect(slide('#')).toBeLessThan(0.6);
    expect(slide('~')).toBeGreaterThan(3);
  });

  test('a ferry carries the hero, who can jump and land on it again', () => {
    const game = play('  @                   F', '=====............   ###').wait(60).press('jump');
    game.until(() => game.world.tick === CYCLE_TICKS / 2);
    expect(game.hero.grounded).toBe(true);
    expect(Math.abs(game.hero.x - 14.5)).toBeLessThan(1.5);
  });

  test('a lift keeps the hero on their feet, up and down', () => {
    const game = play('  :', '  :', '  :', '  :', '  :@    F', '=====   #');
    const heights = Array.from({ length: CYCLE_TICKS }, () =>
      game.press().hero.grounded ? game.hero.y : NaN,
    );
    expect([Math.min(...heights), Math.max(...heights)]).toEqual([0, 5]);
  });

  test('a crumbling platform drops a hero who waits, and grows back', () => {
    const game = play(' @     F', '%%%%   #', '', '', '', '########').wait(CRUMBLE_TICKS - 2);
    expect(game.hero.y).toBe(1);
    expect(game.untilEvent('land').hero.y).toBe(5);
    expect(game.press('jump').untilEvent('land').hero.y).toBe(5);
    expect(game.wait(REGROW_TICKS).press('jump').untilEvent('land').hero.y).toBe(1);
  });

  test('a long crumbling platform holds a hero who runs', () => {
    const game = play(`${' @'.padEnd(40)}F`, `##${'%'.repeat(38)}#`)
      .press('right')
      .wait(260);
    expect(game.world.status).toBe('won');
  });

  test('a gust carries a jump but not a hero who stands, and then drops', () => {
    const game = play('>'.repeat(30), `${' @'.padEnd(29)}F`, '#'.repeat(30)).wait(60);
    expect(game.hero.x).toBeCloseTo(1.5);
    const { x } = game.press('jump').untilEvent('land').hero;
    expect(x).toBeGreaterThan(4.5);
    expect(
      game
        .wait(GUST_TICKS - game.world.tick)
        .press('jump')
        .untilEvent('land').hero.x,
    ).toBe(x);
  });

  test('an updraft holds the hero at its top', () => {
    const game = play(' @      F', '!!!!    #').wait(300);
    expect(Math.abs(game.hero.y + 12)).toBeLessThan(1.5);
  });

  test('a brick breaks and a block gives once', () => {
    const game = play('BBQ', '', '', '  @     F', '#########');
    game.hero.x = 2;
    game.press('jump').untilEvent('land').press('jump').untilEvent('land');
    expect([game.count('brick'), game.world.coins]).toEqual([1, 1]);
    game.hero.x = 0.9;
    expect(game.press('jump').untilEvent('land').press('jump').rise()).toBeGreaterThan(5);
  });
});

test('nothing tunnels through a wall at any speed', () => {
  const { level, world } = play('#######', '#     #', '#     #', '#  @ F#', '#######');
  const scene = { level, world, events: [] };
  fc.assert(
    fc.property(fc.double({ min: 3, max: 1e6, noNaN: true }), (distance) => {
      const moved = (move: typeof moveUp, sign: number) => {
        const body = { ...world.hero };
        return move(scene, body, sign * distance) && fits(scene, body, 0, 0) && [body.x, body.y];
      };
      const ends = [moved(moveAcross, 1), moved(moveAcross, -1), moved(moveUp, 1), moved(moveDown, 1)];
      expect(ends.flat()).toEqual([5.3, 4, 1.7, 4, 3.5, 2.9, 3.5, 4]);
    }),
  );
});

describe('on any map, with any keys', () => {
  const ACTIONS: HopAction[] = [
    'left',
    'right',
    'stop',
    'jump',
    'jump',
    'hop',
    'shoot',
    'stepLeft',
    'stepRight',
  ];
  ACTIONS.push('holdLeft', 'holdRight', 'releaseLeft', 'releaseRight', 'releaseJump');
  const PIECES = [
    ...'####~B?Q^SpGhvalkVKcPIWRLC',
    'xX',
    '%%',
    '>>',
    '<',
    '!!',
    ' ..==... ',
    ...Array(45).fill('  '),
  ];
  const row = fc
    .array(fc.constantFrom(...PIECES), { minLength: 12, maxLength: 12 })
    .map((cells) => cells.join(''));
  const maps = fc.array(row, { minLength: 12, maxLength: 12 }).map((rows) => {
    const lifted = rows.map((text, y) => (y === 11 ? '=== ' : y > 4 ? ' :  ' : '##  ') + text);
    return readLevel([`${' '.repeat(60)}F`, ...lifted, '#'.repeat(24)].join('\n')).level;
  });
  const keys = fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(25)), { minLength: 40, maxLength: 60 });

  test('the hero is never inside a wall', () => {
    fc.assert(
      fc.property(maps, keys, (level, presses) => {
        fc.pre(level !== null);
        const world = createWorld(level);
        world.lives = 99;
        for (const [action, ticks] of presses)
          for (let tick = 0; tick <= ticks; tick++) {
            step(level, world, tick === 0 ? [action] : []);
            if (!fits({ level, world, events: [] }, world.hero, 0, 0)) return false;
          }
        return true;
      }),
      { numRuns: runs(150) },
    );
  });

  test('a copy plays on like its original and leaves it alone', () => {
    fc.assert(
      fc.property(maps, keys, (level, presses) => {
        fc.pre(level !== null);
        const world = createWorld(level);
        for (const [action, ticks] of presses) {
          const before = JSON.stringify(world);
          const run = (copy: typeof world) => {
            for (let tick = 0; tick <= ticks; tick++) step(level, copy, tick === 0 ? [action] : []);
            return JSON.stringify(copy);
          };
          const after = run(cloneWorld(world));
          expect([JSON.stringify(world), run(JSON.parse(before)), run(world)]).toEqual([
            before,
            after,
            after,
          ]);
        }
      }),
      { numRuns: runs(15) },
    );
  });
});
