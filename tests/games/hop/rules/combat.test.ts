import { describe, expect, test } from 'vitest';
import { ENEMIES } from '../../../../src/games/hop/rules/entities/enemies.js';
import { ITEMS } from '../../../../src/games/hop/rules/entities/items.js';
import { WEAPONS } from '../../../../src/games/hop/rules/entities/weapons.js';
import { OWN_FEEL, SAFE_TICKS } from '../../../../src/games/hop/rules/feel.js';
import { finishBonus } from '../../../../src/games/hop/rules/step.js';
import { hopRules } from '../../../../src/games/hop/rules/rules.js';
import { onFloor, play } from './support.js';

const dropOn = (enemy: string) => play('  @', '', '', '', `# ${enemy} #    F`, '##########').wait(30);

describe('touching an enemy', () => {
  test.each([...'phalk'])('landing on %s defeats it and bounces', (enemy) => {
    const game = dropOn(enemy);
    expect([game.count('stomp'), game.world.enemies.length, game.world.lives]).toEqual([1, 0, 3]);
    expect(game.hero.vy).toBeLessThan(0);
  });

  test('landing on a spiky one hurts', () => {
    const { world } = dropOn('G');
    expect([world.enemies.length, world.lives]).toEqual([1, 2]);
  });

  test('a hit is followed by a moment of safety, and the third ends the game', () => {
    const game = play('# @G #  F', '#########');
    expect([game.world.lives, game.wait(SAFE_TICKS - 1).world.lives]).toEqual([2, 2]);
    expect(game.untilEvent('lost').world).toMatchObject({ lives: 0, status: 'lost' });
  });

  test('spikes hurt and throw the hero up', () => {
    const game = onFloor(' @  ^^').press('right').untilEvent('hurt');
    expect([game.world.lives, game.rise() > 3]).toEqual([2, true]);
  });
});

describe('attacks', () => {
  const shooters = ['archer', 'lobber', 'cannon'];

  test.each(shooters)('the %s signals for half a second, then hits a hero who stands still', (kind) => {
    const game = onFloor(` @       ${ENEMIES[kind].character}`);
    expect(game.world.enemies[0].mode).toBe('windup');
    expect(game.untilEvent('fire').world.tick).toBeGreaterThan(30);
    expect(game.untilEvent('hurt').count('fire')).toBe(1);
  });

  test.each(shooters)('the %s never fires from out of sight', (kind) => {
    const { character } = ENEMIES[kind];
    const ahead = onFloor(` @${' '.repeat(OWN_FEEL.sight.ahead)}${character}`);
    const behind = onFloor(` ${character}${' '.repeat(OWN_FEEL.sight.behind)}@`);
    const above = play(
      `       ${character}`,
      '      ###',
      ...Array(OWN_FEEL.sight.above - 1).fill(''),
      ' @       F',
      '##########',
    );
    const fled = onFloor(`          @        ${character}`).wait(10).press('left');
    expect([ahead, behind, above, fled].map((game) => game.wait(300).count('fire'))).toEqual([0, 0, 0, 0]);
  });

  test('a penguin signals, then charges', () => {
    const game = onFloor(' @        k');
    expect(game.wait(30).world.enemies[0]).toMatchObject({ mode: 'windup', vx: 0 });
    expect(game.untilEvent('hurt').world.enemies[0].mode).toBe('attack');
  });

  test('an icicle misses a hero who runs under it, and hits one who stops there', () => {
    const cave = () =>
      play('###############', '', '         V', '', '', '', '', '', ' @            F', '###############');
    expect(cave().press('right').wait(120).world).toMatchObject({ status: 'won', lives: 3 });
    expect(cave().press('right').wait(47).press('stop').wait(120).world.lives).toBe(2);
  });

  test.each([...'pGhk'])('%s stays on its ledge', (enemy) => {
    const game = play(`${' @'.padEnd(30)}${enemy}      F`, `${'###'.padEnd(27)}xxxxxxxX  #`).wait(1200);
    expect(game.world.enemies).toHaveLength(1);
  });

  test('only enemies near the hero are awake', () => {
    const game = play(` @${'         p'.repeat(300)}F`, '#'.repeat(3003));
    expect(game.world.enemies.length).toBeLessThan(8);
  });
});

describe('weapons', () => {
  test('the basic shot never runs out, but must cool down', () => {
    const game = onFloor(' @');
    for (let tick = 0; tick < 600; tick++) game.press('shoot');
    expect(game.count('shoot')).toBe(Math.ceil(600 / WEAPONS.pea.reloadTicks));
  });

  test('a press just before the weapon is ready still fires, and an earlier one does not', () => {
    const shots = (gap: number) =>
      onFloor(' @').press('shoot').wait(gap).press('shoot').wait(30).count('shoot');
    expect([shots(22), shots(8)]).toEqual([2, 1]);
  });

  test('two basic shots defeat a slime', () => {
    const game = onFloor(' @       p').press('shoot').wait(30);
    expect(game.world.enemies).toHaveLength(1);
    expect(game.press('shoot').wait(30).world.enemies).toHaveLength(0);
  });

  test.each([
    ['W', 'reaches a bee overhead', ['       v', '', '', '', '@W                 F', '####################']],
    ['R', 'reaches a slime below', ['@R', '##', '##', '##       p     ^^  F', '####################']],
    ['L', 'goes through a wall and two slimes', ['   #', '@L #  p  p #       F', '####################']],
  ])('%s %s, where the basic shot does not', (item, _, rows) => {
    const left = (map: string[]) =>
      play(...map)
        .press('shoot')
        .wait(30)
        .press('shoot')
        .wait(90).world.enemies.length;
    expect(left(rows)).toBe(0);
    expect(left(rows.map((row) => row.replace(item, ' ')))).toBeGreaterThan(0);
  });

  test('a weapon gives way to the basic one when its ammunition is spent', () => {
    const game = onFloor('@L');
    while (game.world.gear.weapon === 'piercer') game.press('shoot');
    expect([game.count('shoot'), game.world.gear.weapon]).toEqual([WEAPONS.piercer.pickup!.ammo, 'pea']);
  });
});

describe('items', () => {
  test('hearts add lives, up to five', () => {
    expect(onFloor(' @ H H H').press('right').wait(60).world.lives).toBe(5);
  });

  test('fifty coins add a life', () => {
    expect(
      onFloor(` @ ${'c'.repeat(50)}`)
        .press('right')
        .wait(330).world,
    ).toMatchObject({ coins: 50, lives: 4 });
  });

  test('a shield takes one hit', () => {
    const { world } = onFloor(' @O   G').press('right').untilEvent('shieldLost');
    expect([world.lives, world.gear.shield]).toEqual([3, false]);
  });

  test('a magnet draws coins but not stars', () => {
    const { world } = play('  c *', '', '', '', ' @M     F', '#########').wait(2);
    expect([world.coins, world.stars.length]).toEqual([1, 0]);
  });

  test('invincibility defeats what it touches, and wears off', () => {
    const game = onFloor(' @I   G  ^^').press('right').wait(90).press('stop');
    expect([game.world.lives, game.world.enemies.length]).toEqual([3, 0]);
    expect(
      game
        .wait(ITEMS.invincible.seconds! * 60)
        .press('left')
        .untilEvent('hurt').world.lives,
    ).toBe(2);
  });
});

describe('checkpoints', () => {
  const ROWS = [' @ c H W O *  C   c        F', '####################      ##'];
  const fallen = () =>
    play(...ROWS)
      .press('right')
      .untilEvent('fall');

  test('a pit costs a life, and returns the hero to stand at the checkpoint', () => {
    const { world } = fallen().untilEvent('respawn').wait(30);
    expect(world).toMatchObject({ lives: 3, coins: 2, hero: { x: 14.5, y: 1 } });
  });

  test('a saved one comes back with the lives, coins and items it had there', () => {
    const { level, world } = fallen();
    const state = { level, world };
    hopRules(level).act(state, 'toCheckpoint');
    const resumed = state.world;
    expect(resumed).toMatchObject({
      lives: 4,
      coins: 1,
      hero: { x: 14.5 },
      gear: { weapon: 'spread', shield: true },
    });
    expect([resumed.stars.length, resumed.spent.length]).toEqual([1, 6]);
  });

  test('a jump over one still counts', () => {
    const game = onFloor(' @    C').press('right', 'jump').untilEvent('land');
    expect(game.world.checkpoint.x).toBe(6.5);
  });
});

test('the flag adds points for lives and time', () => {
  const { world } = play(' @ c F', '######').press('right').untilEvent('won');
  expect([finishBonus(world), world.score]).toEqual([{ lives: 600, time: 1500 }, 2110]);
});
