import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GameData } from '../../../src/arcade/stores/game-data.js';
import { actionsFor } from '../../../src/games/dots/rules/play.js';
import { duelRules } from '../../../src/games/dots/versus/rules/duel.js';
import { shippedAlphabet } from '../../../src/games/letters/alphabets.js';
import { target } from '../../../src/games/letters/rules/round.js';
import { FOUND_MS, raceRules } from '../../../src/games/letters/versus/rules/race.js';
import { THEME } from '../../../src/ui/theme.js';
import { longestChain, pointAt } from '../../games/dots/players.js';
import { clickLetters, ENGLISH } from '../../games/letters/support.js';
import { openApp } from '../../support/app.js';
import { home, teabreak, teabreakJson } from '../../support/command.js';
import { testClock } from '../../support/stage.js';
import { testStorage } from '../../support/storage.js';
import { contestOf, installSprint, storedTally, versusArgs } from './support.js';

const COUNTDOWN_MS = 2400;
const SPLIT = { cols: 146, rows: 20 };

type App = Awaited<ReturnType<typeof openApp>>;

/** Lets time pass in steps that Hop keeps up with, and draws only at the end. */
function pass(app: App, ms: number) {
  for (let left = ms; left > 0; left -= 200) app.skip(Math.min(left, 200));
}

async function started(game: string, before: string[] = [], window = {}, flags: string[] = []) {
  const app = await openApp([...versusArgs(game), ...flags], window);
  for (const key of before) {
    app.press(key);
    app.wait(0);
  }
  app.clickOn('Start');
  app.wait(0);
  return app;
}

/** Drags the longest chain, and makes the same move in a copy of the duel. */
function moveInDots(app: App, copy) {
  const { board } = copy.state;
  const chain = longestChain(board, false);
  chain.forEach((cell, index) =>
    app.mouse(index === 0 ? 'press' : 'drag', pointAt(app.display, board, cell)),
  );
  app.mouse('release', pointAt(app.display, board, chain.at(-1)));
  actionsFor(chain).forEach((action) => copy.act(action));
}

describe('choosing', () => {
  test('--versus Guest means the player who is shown so, and adds no second one', async () => {
    await openApp(['dots', '--player', 'Ana', '--versus', 'Guest']);
    expect(new GameData(testStorage()).players.all().map(({ name }) => name)).toEqual(['', 'Ana']);
  });

  test('Two players picks the second by picture, or adds one, and leaves the first player as they are', async () => {
    const app = await openApp(['dots', '--player', 'Ana']);
    app.clickOn('Two players');
    expect(app.text()).toMatch(/Ana plays against…[^]*Guest/);
    app.clickOn('New player');
    app.type('ana');
    app.press('enter');
    expect(app.text()).toContain('Ana is the first player.');
    app.type('bel');
    app.press('enter');
    expect(app.text()).toMatch(/Ana +anabel[^]*Your first contest in Dots/);
    app.press('escape');
    app.clickOn('Two players');
    app.clickOn('Guest');
    expect(app.text()).toMatch(/Ana +Guest/);
  });

  test.each([
    [['dots', '--player', 'Ana', '--versus', ' ana'], 'ana is the first player'],
    [['dots', '--versus', 'guest'], 'guest is the first player'],
    [['dots', '--versus', ' '], 'needs a name'],
    [['dots', '--versus', 'x'.repeat(99)], 'at most'],
    [['bridge', '--versus', 'Ben', '--daily'], 'cannot be used with'],
    [['bridge', '--versus', 'Ben', '--mode', 'rising'], 'cannot be used with'],
    [['hop', 'cave.txt', '--versus', 'Ben'], 'cannot be used with a level file'],
  ])('%j is refused, and adds no player', async (args, reason) => {
    expect(await teabreak(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
    expect(new GameData(testStorage()).players.all()).toHaveLength(1);
  });

  test.each(['letters', 'dots', 'bridge', 'hop'])('the screen before %s is whole at 72×20', async (game) => {
    const names = ['--player', 'Maximiliana-Rose', '--versus', 'Bartholomew Finn'];
    const app = await openApp([game, ...names, '--ascii'], { cols: 72, rows: 20 });
    expect(app.text()).toMatch(/Maximiliana.*Bartholomew[^]*first contest[^]*\.\s[^]*Start/);
    expect(app.text().replace(/Maximiliana\S*|Bartholomew \S*/g, '')).not.toMatch(/\w~/);
    expect(app.text(), "the card's lower edge").toMatch(/'-{66}'/);
  });

  test("a player's plain picture has a dark ground on the light card of Letters", async () => {
    const app = await openApp([...versusArgs('letters'), '--ascii']);
    const eyes = app.text().replaceAll('\n', '').indexOf('(o)_(o)');
    expect(app.display.cells!.bg[eyes]).toBe(THEME.paper);
  });
});

test('Dots ends on the winner, counts once, touches no score or bank, and the other begins the rematch', async () => {
  const [app, copy] = [await started('dots'), contestOf(duelRules, 'duel')];
  expect(app.text()).toMatch(/▸ Ana ◂[^]*one move/);
  moveInDots(app, copy);
  expect(app.text()).toMatch(/▸ Ben ◂[^]*two moves[^]*19 moves left/);
  while (!copy.isDecided) moveInDots(app, copy);
  pass(app, 5000);
  const [ana, ben] = copy.state.scores;
  const winner = ana > ben ? 'Ana' : 'Ben';
  expect(app.text()).toMatch(new RegExp(`${winner} wins![^]*${winner} leads 1–0 in Dots[^]*Rematch`));
  app.clickOn('Rematch');
  expect(app.text()).toMatch(/▸ Ben ◂[^]*20 moves left/);
  expect(storedTally()).toEqual({ won: Number(ana > ben), lost: Number(ben > ana), tied: 0 });
  const swapped = await openApp(['dots', '--player', 'Ben', '--versus', 'Ana']);
  expect(swapped.text()).toContain(`${winner} leads 1–0 in Dots`);
  swapped.clickOn('Start');
  expect(swapped.text()).toContain('▸ Ben ◂');
  expect(await teabreakJson('scores')).toEqual([]);
  expect(new GameData(testStorage(), 'Ana').bank('dots').read()).toEqual({});
});

describe('saves', () => {
  test('a rival who is removed in the middle of a contest gets no tally', async () => {
    const [app, copy] = [await started('dots'), contestOf(duelRules, 'duel')];
    const gameData = new GameData(testStorage(), 'Ana');
    gameData.remove(gameData.players.named('Ben'));
    while (!copy.isDecided) moveInDots(app, copy);
    pass(app, 5000);
    expect(app.text()).toContain('Rematch');
    expect(gameData.rivals.opponentsOf(gameData.player)).toEqual([]);
  });

  test('a break that ends saves the contest, and the next break goes on with it', async () => {
    const clock = testClock();
    const timer = (command: string) => teabreak(['timer', command], { clock });
    for (const command of ['start', 'skip']) await timer(command);
    const app = await started('dots', [], { clock });
    moveInDots(app, contestOf(duelRules, 'duel'));
    await timer('skip');
    app.play(600);
    expect(app.text()).toContain('Your game is saved for the next one.');
    await timer('skip');
    const next = await openApp(['dots', '--player', 'Ana', '--break'], { clock });
    next.clickOn('Resume');
    expect(next.text()).toMatch(/▸ Ben ◂[^]*19 moves left/);
  });

  test('each rival has a save, which the title names, and which goes when that player does', async () => {
    for (const rival of ['Ben', 'Cy']) {
      const app = await openApp([...versusArgs('dots'), '--versus', rival]);
      app.clickOn('Start');
      moveInDots(app, contestOf(duelRules, 'duel'));
      app.press('q');
    }
    expect((await openApp(versusArgs('dots'))).text()).toContain('Continue');
    const title = await openApp(['dots', '--player', 'Ana']);
    expect(title.text()).toContain('Continue vs Cy');
    const gameData = new GameData(testStorage(), 'Ana');
    gameData.remove(gameData.players.named('Cy'));
    title.press('c');
    expect(title.text()).toMatch(/^(?=[^]*has been removed)(?=[^]*Continue vs Ben)/);
    expect((await openApp(['dots', '--player', 'Ana'])).text()).toContain('Continue vs Ben');
  });

  test('a saved contest of format 2 goes on', async () => {
    new GameData(testStorage()).players.admit('Ben');
    copyFileSync('tests/formats/samples/save-bridge-2-contest.json', join(home(), 'save-bridge.json'));
    const app = await openApp(['bridge']);
    app.clickOn('Continue vs Ben');
    expect(app.text()).toMatch(/Guest ●○○ +Bout 2 +Ben ○○○/);
  });
});

describe('Bridge', () => {
  test.each([
    ['keys', (app: App, seat: number) => app.press('sk'[seat])],
    ['the mouse', (app: App, seat: number) => app.click(20 + 40 * seat, 10)],
  ])('is played to its end by %s', async (_, press) => {
    const app = await started('bridge');
    for (let bouts = 0; bouts < 5 && !app.text().includes('wins!'); bouts++) {
      press(app, 0);
      expect(app.text()).toMatch(/Ready ✓.*Press K when ready/);
      press(app, 1);
      pass(app, 1500);
      press(app, 1);
      pass(app, 9000);
    }
    expect(app.text()).toContain('Ben wins!');
    expect(storedTally('bridge')).toEqual({ won: 0, lost: 1, tied: 0 });
  });

  test("a held key's repeats drop no stick, and a pause ends in a count of three", async () => {
    const app = await started('bridge');
    app.press('s', 'k');
    for (let ms = 0; ms < 1500; ms += 30) {
      app.skip(30);
      app.press('s');
    }
    app.press('escape', 'enter');
    app.heard.length = 0;
    pass(app, COUNTDOWN_MS - 100);
    app.press('k');
    expect(app.text()).toMatch(/S drops the stick.*K drops the stick/);
    expect(app.heard).toEqual(['note-1', 'note-1', 'note-1']);
    pass(app, 200);
    app.press('k');
    expect(app.text()).toMatch(/S drops the stick(?!.*K drops)/);
  });
});

describe('Hop', () => {
  const sprint = (window = {}) => (installSprint(), started('hop', ['up', 'left'], window));

  test.each([false, true])('on a split screen each has their own keys; releases: %s', async (releases) => {
    const app = await sprint({ ...SPLIT, releases });
    expect(app.text()).toMatch(/a d run.*← → run/);
    pass(app, COUNTDOWN_MS);
    app.press('right', 'q', 'p');
    pass(app, 1000);
    app.press('d');
    pass(app, 6000);
    const [, ana, ben] = /Ben wins![^]*Ana 0:(\S+) · Ben 0:(\S+)/.exec(app.text())!.map(Number);
    expect(ana - ben).toBeCloseTo(1, 1);
  });

  test("the count hides neither runner's keys where one pane is above the other", async () => {
    const app = await sprint({ cols: 72, rows: 39 });
    expect(app.text()).toMatch(/s stop · w jump · x shoot[^]*↓ stop · ↑ jump · j shoot/);
  });

  test('a small window has turns, and shows the second runner the time to beat', async () => {
    const app = await sprint();
    for (const [name, lateMs] of [
      ['Ana', 0],
      ['Ben', 600],
    ] as const) {
      expect(app.text()).toContain(`${name}'s turn`);
      expect(/Ana 0:0\d\.\d\d/.test(app.text())).toBe(name === 'Ben');
      app.press('enter');
      pass(app, COUNTDOWN_MS + lateMs);
      app.press('right');
      pass(app, 7000);
    }
    expect(app.text()).toMatch(/Ana wins![^]*Sprint/);
  });

  test('an own level with a mistake says so, and starts no race', async () => {
    installSprint();
    writeFileSync(join(home(), 'levels', 'sprint.txt'), ' @\n####\n');
    const app = await started('hop', ['up', 'left']);
    expect(app.text()).toMatch(/flag[^]*Start/);
  });

  test('a runner can give up, and whoever came nearer then wins', async () => {
    const app = await sprint();
    for (const [name, runsMs] of [
      ['Ana', 200],
      ['Ben', 600],
    ] as const) {
      app.press('enter');
      pass(app, COUNTDOWN_MS);
      app.press('right');
      pass(app, runsMs);
      app.press('escape');
      app.clickOn(`${name} gives up`);
      pass(app, 1600);
    }
    expect(app.text()).toMatch(/Ben wins![^]*Ana got \d+% of the way · Ben got \d+%/);
  });

  test('the last card gives long names a line each', async () => {
    installSprint();
    const names = ['Maximiliana Rosa', 'Bartholomew John'];
    const app = await started('hop', ['up', 'left'], { cols: 72, rows: 20 }, [
      '--player',
      names[0],
      '--versus',
      names[1],
    ]);
    for (let runner = 0; runner < 2; runner++) {
      app.press('enter');
      pass(app, COUNTDOWN_MS);
      app.press('escape');
      app.clickOn('gives up');
      pass(app, 1600);
    }
    expect(app.text()).toMatch(/Maximilia.* got 0% of the way.*\n.*Bartholom.* got 0% of the way/);
  });

  test('a window that shrinks holds a split race, which can go on by turns', async () => {
    const app = await sprint(SPLIT);
    pass(app, COUNTDOWN_MS + 2100);
    app.resize(80, 24);
    pass(app, 5000);
    app.clickOn('Take turns');
    expect(app.text()).toMatch(/Ana.*0:02[^]*Ana's turn/);
  });
});

describe('Letters', () => {
  const heapsOf = (choices, alphabet = ENGLISH) =>
    contestOf(raceRules(alphabet), 'duel', choices).state.heaps.map(({ state }) => state);

  test('a race is worth saving from its first turn', async () => {
    const app = await started('letters');
    pass(app, COUNTDOWN_MS + 1000);
    app.press('escape', 'q');
    expect(new GameData(testStorage(), 'Ana').saves('letters').latest()!.hasBegun).toBe(true);
  });

  test('the heap is hidden until the count ends, and the keys do nothing during a head start', async () => {
    const app = await started('letters', ['up', 'right'], {}, ['--ascii']);
    const hasCursor = () => /\[[A-Z]\]/.test(app.text());
    expect(app.text()).not.toContain('Ben waits');
    pass(app, COUNTDOWN_MS);
    app.press('right');
    app.mouse('hover', { col: 40, row: 20 });
    expect([app.text().includes('Ben waits 8'), hasCursor()]).toEqual([true, false]);
    pass(app, 8000);
    const [heap] = heapsOf({ mouse: '0', headStart: '0' });
    const isOnIt = () => app.text().includes(`[${target(heap)!.character}]`);
    for (let presses = 0; presses < 26 && !isOnIt(); presses++) app.press('tab');
    app.press('enter');
    expect(app.text()).toMatch(/Ana o{7} +\* Ben \* +Ben \*o{6}/);
    pass(app, FOUND_MS);
    expect(app.text()).toContain('Ben waits 13');
  });

  test("by turns, in the player's alphabet, each is asked aloud only once their turn begins", async () => {
    const app = await started('letters', ['up', 'up', 'left'], { speech: true }, ['--language', 'ru']);
    const heaps = heapsOf({ mouse: 'neither', headStart: 'neither' }, shippedAlphabet('ru'));
    for (const seat of [0, 1]) {
      expect(app.text()).toContain(`${['Ana', 'Ben'][seat]}'s turn`);
      app.said.length = 0;
      pass(app, 15_000);
      expect(app.said).toEqual([]);
      app.click(0, 0);
      pass(app, 3000 - 1000 * seat);
      expect(app.said).toEqual([expect.stringMatching(/букв/)]);
      clickLetters(app, heaps[seat].heap, target(heaps[seat])!.character);
      pass(app, FOUND_MS);
    }
    expect(app.text()).toMatch(/Ben 2.0 s beat Ana 3.0 s[^]*Ana ○{5} +Ben \+1 s +Ben ●○{4}/);
  });
});
