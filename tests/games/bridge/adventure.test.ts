import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRound, roundCode } from '../../../src/arcade/replay/round-code.js';
import { Match } from '../../../src/arcade/rules/match.js';
import { info } from '../../../src/games/bridge/info.js';
import { adventureRules, offersSecondChance } from '../../../src/games/bridge/rules/adventure.js';
import { LANDS } from '../../../src/games/bridge/rules/lands.js';
import { pillarAt } from '../../../src/games/bridge/rules/pillars.js';
import { openApp } from '../../support/app.js';
import { home } from '../../support/command.js';
import { offlineGame } from '../../support/offline-game.js';
import { crossForHoney, layStick, settle, walkTo, wallOf } from './players.js';

const begin = (setup = {}) =>
  new Match(adventureRules, adventureRules.start({ mode: 'adventure', seed: 'a', ...setup }));
const outcomeOf = (match) => adventureRules.outcome(match.state);
const fillJar = (honey) =>
  writeFileSync(join(home(), 'bridge-bank.json'), JSON.stringify({ version: 1, honey }));

test('every drop can be gathered and every wasp passed, with 150 ms to spare at both ends', () => {
  const twist = fc.constantFrom(undefined, ...info.twists.map(({ id }) => id));
  fc.assert(
    fc.property(fc.string(), twist, (seed, twist) => {
      const match = begin({ seed, twist });
      let dealt = 0;
      for (let crossing = 0; crossing < 60; crossing++) {
        dealt += match.state.adventure.gap.drops.length;
        crossForHoney(match, 150);
      }
      expect(match.state).toMatchObject({ crossings: 60, adventure: { gathered: dealt } });
      expect(dealt).toBeGreaterThan(20);
    }),
    { numRuns: 25 },
  );
});

test('it starts wide and slow, and passes through every land as it gets harder', () => {
  const match = begin();
  const gaps = Array.from({ length: 36 }, () => {
    const seen = { ...match.state.adventure.gap, width: match.state.next.width };
    crossForHoney(match);
    return seen;
  });
  expect(gaps.filter(({ isFirst }) => isFirst).map(({ land }) => land)).toEqual([...LANDS, 'meadow']);
  expect([
    gaps[1].width > 55,
    gaps[1].growthMs > 6,
    gaps[34].width < 46,
    gaps[34].growthMs < 5,
  ]).not.toContain(false);
});

test('honey is not gathered from above, and staying under ends at the pillar without the point', () => {
  const above = begin();
  layStick(above);
  settle(above);
  expect(above.state).toMatchObject({ score: 2, adventure: { gathered: 0 } });

  const under = begin();
  layStick(under);
  under.act('under');
  walkTo(under, wallOf(under.state) - 1);
  expect(outcomeOf(under)).toBeUndefined();
  settle(under);
  expect([outcomeOf(under), under.state.adventure.bumped, under.state.adventure.gathered]).toEqual([
    { score: 0 },
    'pillar',
    1,
  ]);
});

test('a wasp stings whoever walks into it, or comes up under it', () => {
  for (const comesUp of [false, true]) {
    const match = begin({ twist: 'wood' });
    layStick(match);
    if (comesUp) {
      match.act('under');
      walkTo(match, match.state.adventure.gap.wasp);
      match.act('up');
    }
    settle(match);
    expect(match.state.adventure.bumped).toBe('wasp');
  }
});

test('ice melts about its middle, and never away', () => {
  const { next } = begin({ twist: 'glacier' }).state;
  const [fresh, melted] = [pillarAt(next, 0), pillarAt(next, 1e6)];
  expect([fresh.width, melted.width]).toEqual([70, 40]);
  expect(melted.left + melted.width / 2).toBe(fresh.left + fresh.width / 2);
});

test('a second chance costs honey, comes once, and marks the score', () => {
  const match = begin({ bank: { honey: 40 } });
  const fall = () => (layStick(match, 60), settle(match));
  fall();
  expect([offersSecondChance(match.state), outcomeOf(match)]).toEqual([true, undefined]);
  match.act('retry');
  layStick(match);
  settle(match);
  fall();
  expect([outcomeOf(match), adventureRules.bankOf(match.state)]).toEqual([
    { score: 2, assisted: true },
    { honey: 25 },
  ]);
});

test.each([[{ bank: { honey: 14 } }], [{ bank: { honey: 99 }, twist: 'canyon' }]])(
  'there is none with %j',
  (setup) => {
    const match = begin(setup);
    layStick(match, 60);
    expect(outcomeOf(match)).toEqual({ score: 0 });
  },
);

const TAPS = {
  'the mouse': [
    {},
    (game) => ['press', 'release'].forEach((action) => game.mouse(action, { col: 5, row: 5 })),
  ],
  'Space with releases': [
    { releases: true },
    (game) => ['press', 'release'].forEach((action) => game.key('space', action)),
  ],
  'Space without': [{}, (game) => game.press('space')],
};

test.each(Object.keys(TAPS))('%s flips under and back, and the honey reaches the jar', async (way) => {
  const [options, tap] = TAPS[way];
  const game = await offlineGame(info, options);
  game.host.play({ mode: 'adventure', seed: 'a' });
  game.wait(0);
  const { match, state } = game.host.round;
  layStick(match, 10);
  tap(game);
  game.wait(150);
  walkTo(match, state.adventure.gap.drops[0]);
  tap(game);
  settle(match);
  game.host.leaveRound();
  expect([state.crossings, game.gameData.bank('bridge').read()]).toEqual([1, { honey: 1 }]);
});

test('the offer ignores a tap that was meant for the game, and the miss stays in view at the end', async () => {
  fillJar(20);
  const game = await offlineGame(info, { cols: 72, rows: 20 });
  game.host.play({ mode: 'adventure', seed: 'a' });
  game.wait(0);
  const { match, state } = game.host.round;
  layStick(match, -state.next.width / 2 - 6.5);
  game.wait(3000);
  game.press('enter');
  game.wait(2000);
  expect(game.text()).toContain('A second chance?');
  game.press('n');
  game.wait(0);
  expect(game.text()).toMatch(/Too short![^]*by 7 mm[^]*Play again[^]* 7 mm ▸/);
});

test('the practice setting points at the tip, and marks the score', async () => {
  const game = await offlineGame(info);
  game.stage.preferences.change({ bridgeGuide: true });
  game.host.play({ mode: 'classic', seed: 'a' });
  game.press('space');
  game.wait(100);
  expect(game.text()).toContain('▼');
  game.press('enter');
  game.wait(5000);
  expect(game.host.round.match.rules.outcome(game.host.round.state)).toEqual({ score: 0, assisted: true });
});

test('a hero is bought with honey, and is still ours after a restart', async () => {
  fillJar(25);
  const app = await openApp(['bridge']);
  app.press('h');
  app.clickOn('Dawdle');
  expect(app.text()).toContain('Gather 15 more honey');
  app.clickOn('Dotty');
  expect(app.text()).toContain('Buy Dotty for 20 honey?');
  app.press('y');
  expect(app.text()).toContain('· 5 honey in your jar');

  const again = await openApp(['bridge']);
  again.press('h');
  expect(again.text()).toMatch(/▸ Dotty ◂[^]*yours[^]*✓ playing/);
});

test('a run of twenty crossings makes a code of about 300 characters, which replays to its score', async () => {
  const match = begin();
  for (let crossing = 0; crossing < 20; crossing++) {
    match.advance(match.time + 300 + ((crossing * 389) % 700));
    crossForHoney(match, (crossing * 37) % 100);
  }
  layStick(match, 200);
  settle(match);
  match.act('finish');
  const code = roundCode('bridge', 'Sam', adventureRules, match.recording({ mode: 'adventure', seed: 'a' }));
  expect(code.length).toBeLessThan(330);
  const { outcome, recording } = await readRound(code, [info]);
  expect([outcome, recording.log]).toEqual([outcomeOf(match), match.log]);
});
