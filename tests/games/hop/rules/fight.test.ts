import { describe, expect, test } from 'vitest';
import { BOSSES } from '../../../../src/games/hop/rules/entities/bosses.js';
import { play } from './support.js';

function enter(character: string) {
  const gates = Array(10).fill(`   |${' '.repeat(24)}|`);
  const game = play(...gates, ` @ |${character.padStart(19).padEnd(24)}|  F`, '#'.repeat(33));
  return game.press('right').untilEvent('bossStart').press('stop');
}

describe.each(Object.values(BOSSES))('$name', ({ character, phases }) => {
  test('has three attacks of its own, each signalled for over half a second, in every phase', () => {
    const game = enter(character);
    const boss = game.world.boss!;
    const seen = new Set<string>();
    game.world.gear.powers = { invincible: Infinity };
    for (let phase = 1; phase <= phases.length; phase++) {
      for (let turn = 0; turn < 4; turn++) {
        const signalled = game.untilEvent('windup').world.tick;
        expect(game.until(() => boss.mode === 'attack').world.tick - signalled).toBeGreaterThan(30);
        seen.add(`${boss.phase} ${boss.attack}`);
      }
      boss.health -= boss.fullHealth / phases.length + 0.1;
    }
    const others = Object.values(BOSSES).flatMap((other) =>
      other.character === character ? [] : other.phases,
    );
    expect(phases.length).toBeGreaterThan(1);
    expect(seen.size).toBe(3 * phases.length);
    expect(others.flatMap(({ attacks }) => attacks).filter((attack) => seen.has(`1 ${attack}`))).toEqual([]);
  });

  test('beats a hero who stands still, anywhere, even one who keeps shooting', () => {
    for (let x = 4.7; x < 27.4; x += 1.5)
      for (const facing of [-1, 1] as const) {
        const game = enter(character).wait(10);
        Object.assign(game.hero, { x, facing });
        while (game.world.boss && game.world.status === 'playing' && game.world.tick < 20_000)
          game.press('shoot');
        expect([x, facing, game.world.status]).toEqual([x, facing, 'lost']);
      }
  });

  test('is hurt by a stomp only while dazed, and tosses the hero off', () => {
    const game = enter(character);
    const boss = game.world.boss!;
    const stomp = () => {
      Object.assign(game.hero, { x: boss.x, y: boss.y - boss.height - 0.5, vx: 0, vy: 5, grounded: false });
      game.untilEvent('stomp').untilEvent('land');
    };
    stomp();
    expect([boss.health, game.hero.x < boss.home.x - 3]).toEqual([boss.fullHealth, true]);
    game.until(() => boss.mode === 'rest' && boss.grounded);
    stomp();
    expect(boss.health).toBe(boss.fullHealth - 10);
  });
});

test('the gates hold until the boss is beaten', () => {
  const game = enter('1');
  game.world.gear.powers = { invincible: Infinity };
  expect(game.press('left').wait(60).hero.x).toBeCloseTo(4.7);
  expect(game.press('stop').press('right').wait(240).hero.x).toBeCloseTo(27.3);
  game.world.boss!.health = 0;
  expect(game.untilEvent('bossDefeat').wait(60).world.status).toBe('won');
});

test('the flag does not count while the boss lives', () => {
  const game = play(` @ F |${'1'.padStart(12)}|`, '#'.repeat(20))
    .press('right')
    .wait(40);
  expect([game.hero.x > 5, game.world.status]).toEqual([true, 'playing']);
});
