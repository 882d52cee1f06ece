import { expect, test } from 'vitest';
import { noteSilence } from '../../../src/audio/silence.js';
import { info } from '../../../src/games/letters/info.js';
import { learningFormat } from '../../../src/games/letters/learning.js';
import { rewardMsOf } from '../../../src/games/letters/rules/lesson.js';
import { REST_MS } from '../../../src/games/letters/rules/sitting.js';
import { SITTING_FORMAT } from '../../../src/games/letters/sitting-timer.js';
import { layOutChoices, pageOf } from '../../../src/games/letters/view/layout.js';
import { answerIn } from '../../support/child-lock.js';
import { offlineGame } from '../../support/offline-game.js';
import { cellOf, finishLesson } from './support.js';

const WORD_MS = rewardMsOf('read');

/** Letters at its title of pictures, with a mouse that finds a text. */
async function open(options = {}) {
  const game = await offlineGame(info, { speech: true, open: { mode: 'learn' }, ...options });
  const placeOf = (text: string) => {
    game.wait(0);
    const lines = game.text().split('\n');
    const row = lines.findIndex((line) => line.includes(text));
    if (row < 0) throw new Error(`"${text}" is not in\n${game.text()}`);
    return { col: lines[row].indexOf(text), row };
  };
  const click = (cell) => (game.mouse('press', cell), game.mouse('release', cell), game.wait(0));
  return {
    ...game,
    placeOf,
    click,
    clickOn: (text: string) => click(placeOf(text)),
    play: (level: string) => (game.host.play({ mode: 'learn', seed: 'a', level }), game.wait(0)),
    learning: () => game.host.store(learningFormat('en')).read(),
  };
}

test('the title is six pictures that say their names, with no score, calendar or code', async () => {
  const game = await open();
  const names = ['Learn', 'Trace', 'My name', 'Numbers', 'Stickers', 'Race'];
  for (const name of names)
    for (const up of [1, 2]) game.mouse('hover', { ...game.placeOf(name), row: game.placeOf(name).row - up });
  game.press('left');
  expect(game.said).toEqual([...names, 'Stickers'].map((name) => `${name}.`));
  expect(game.text()).toContain('v two players');
  expect(game.text()).not.toMatch(/daily|score|streak|code|best/i);
});

test('Race has the timed modes alone, with the daily game and two players, and they show a clock', async () => {
  const game = await open();
  game.clickOn('Race');
  expect(game.text()).toMatch(/Capitals[^]*Daily game[^]*Two players/);
  game.press('left');
  game.wait(0);
  expect(game.text()).toContain('Typing');
  game.clickOn('Start');
  game.wait(65_400);
  expect(game.text()).toContain('1:05');
  game.wait(4000);
  expect(game.host.round!.nextFrameIn()).toBeLessThanOrEqual(600);
});

test('a picture goes on with the lesson that was left', async () => {
  const game = await open();
  game.play('sAAB sBAB');
  game.press('a', 'escape', 'q');
  game.clickOn('Learn');
  expect(game.host.round!.state).toMatchObject({ answers: { length: 1 } });
});

test.each([
  [80, 24, false],
  [72, 20, true],
])(
  'at %i×%i a lesson ends with all seven stickers, and pictures that say their names',
  async (cols, rows, ascii) => {
    const game = await open({ cols, rows, ascii });
    game.play([...'ABCDEFG'].map((letter) => `p${letter}${letter}Z`).join(' '));
    finishLesson(game);
    game.wait(10_000);
    // Every sticker lies on a pale card of its own, against the leaves.
    const crown = (await game.screen()).grid().slice(1, 5);
    const isPale = (col: number) =>
      crown.some((line) => (line[col].bg & 0xff) > 0xd0 && line[col].bg >> 16 > 0xf0);
    expect(
      [0, 1, 2, 3, 4, 5, 6].filter((seventh) =>
        [2, 3].some((by) => isPale(Math.round((seventh * cols) / 7) + by)),
      ),
    ).toHaveLength(7);
    game.mouse('hover', game.placeOf('My picture'));
    expect(game.said.at(-1)).toBe('My picture.');
    expect(game.text()).not.toMatch(/code|Scores/);
    game.clickOn('Back');
    expect(game.text()).toContain('Trace');
  },
);

test("a letter's sound is told with its name, asked for, and told again for a wrong pick", async () => {
  const game = await open();
  game.play('nmmt ommt');
  for (const [key, ms] of [
    ['m', 400],
    ['', 2000],
    ['t', 400],
    ['m', 400],
  ] as const) {
    game.press(key);
    game.wait(ms);
  }
  expect(game.said.slice(0, 4)).toEqual([
    'Find the letter M.',
    'M, says, muh.',
    'Which letter says, muh?',
    'T, says, tuh. Which letter says, muh?',
  ]);
  expect(game.said[4]).toMatch(/^M, says, muh\. M, is for/);
});

test('a word is heard, built and read, and reading it gives nothing away by ear', async () => {
  const game = await open();
  const picture = (place: number) =>
    cellOf(layOutChoices(['one', 'two', 'six'], pageOf({ cols: 80, rows: 23 }), 0)[place]);
  game.play('h:fish:pig,fish,sun b:fish:h,m,f,s,i r:cat:cat,van,sun');
  game.click(picture(1));
  game.wait(400);
  game.wait(WORD_MS);
  expect(game.host.round!.controls.cursor).toBeUndefined();
  for (const letter of 'fish') {
    game.press(letter);
    game.wait(400);
  }
  game.wait(WORD_MS);
  game.click(picture(1));
  game.wait(400);
  expect(game.said).toEqual([
    'fuh, ih, shh. Which picture is that?',
    'fuh, ih, shh. fish!',
    'Build the word fish. Which letter says, fuh?',
    'Which letter says, ih?',
    'Find the letter S.',
    'Find the letter H.',
    'fuh, ih, shh. fish!',
    'Read the word. Which picture is it?',
    'That is the van. Read the word. Which picture is it?',
  ]);
});

test('the word to build is shown to copy only where it cannot be heard', async () => {
  const crownOf = async (speech: boolean) => {
    const game = await open({ speech, ascii: true });
    game.play('b:cat:t,m,c,a');
    return game
      .text()
      .split('\n')
      .slice(0, 6)
      .join('')
      .replace(/[^a-z]/g, '');
  };
  expect([await crownOf(true), await crownOf(false)]).toEqual(['', 'cat']);
});

test('with a voice but no audio device, nothing is asked by ear alone', async () => {
  const game = await open();
  game.play('caab');
  finishLesson(game);
  const asksByEar = () => (
    game.host.play(game.host.newSetup('learn')),
    /(^| )[noh]/.test(game.host.round!.setup.level!)
  );
  expect(asksByEar()).toBe(true);
  noteSilence(game.stage.preferences.storage, 'failed');
  expect(asksByEar()).toBe(false);
});

test('in plain characters a card has a letter seven rows high', async () => {
  const game = await open({ ascii: true });
  game.play('sLLT');
  expect(
    game
      .text()
      .split('\n')
      .filter((line) => /\| +##/.test(line.slice(16))),
  ).toHaveLength(7);
});

test("a parent chooses this week's letters, which last seven days", async () => {
  const game = await open();
  const type = (text: string) => (
    game.stage.handle({ type: 'paste', text }),
    game.press('enter'),
    game.wait(0)
  );
  game.press('g');
  game.clickOn('This week');
  type('k, ж');
  expect(game.text()).toContain('Ж is not a letter of English');
  game.press('backspace');
  type('x');
  expect(game.text()).toContain('This week: K X');
  const asked = () => (
    game.host.play(game.host.newSetup('learn')),
    new Set(game.host.round!.setup.level!.split(' ').map((question) => question[1].toUpperCase()))
  );
  game.clock.ms += 6 * 86_400_000;
  expect(asked()).toEqual(new Set('KX'));
  game.clock.ms += 86_400_000;
  expect(asked()).toEqual(new Set('ASMTO'));
});

async function untilBedtime() {
  const game = await open();
  game.press('g');
  game.clickOn('Sitting');
  game.clickOn('5 minutes');
  game.press('q');
  game.clickOn('Learn');
  for (finishLesson(game); game.text().includes('Play again'); finishLesson(game)) game.clickOn('Play again');
  return game;
}

test('a sitting ends at the end of a round, and the tree sleeps for an hour, also after a restart', async () => {
  const game = await untilBedtime();
  expect(game.clock.ms).toBeGreaterThan(300_000);
  expect(game.clock.ms).toBeLessThan(400_000);
  expect(game.said.at(-1)).toMatch(/sleepy now. Goodbye!$/);
  const again = await open({ clock: game.clock });
  again.press('enter', 'd', 'c');
  again.wait(0);
  expect([again.host.round, again.text().includes('Trace')]).toEqual([undefined, false]);
  again.wait(REST_MS);
  expect(again.text()).toContain('Trace');
});

test('nor does a contest begin while the tree sleeps', async () => {
  const game = await untilBedtime();
  game.host.leaveRound();
  const { top } = game.stage;
  game.host.contests.start(game.gameData.players.admit('Bo'), {});
  expect(game.stage.top).toBe(top);
});

test('nor is a round continued by a break', async () => {
  const game = await untilBedtime();
  game.host.saves.write({
    rulesVersion: 1,
    setup: { mode: 'capitals', seed: 'x' },
    log: [],
    time: 0,
    hasBegun: true,
  });
  const next = await open({ clock: game.clock, open: { resume: true } });
  expect(next.host.round).toBeUndefined();
});

test('the sleeping tree says goodbye once to a saved daily game', async () => {
  const game = await untilBedtime();
  const { host } = game;
  const setup = { mode: 'capitals', seed: 'x', daily: host.today };
  host.saves.write({ rulesVersion: 1, setup, log: [], time: 0, hasBegun: true });
  const before = game.said.length;
  host.playDaily(host.today);
  expect(game.said.slice(before)).toEqual([expect.stringMatching(/Goodbye!$/)]);
});

test('only an adult wakes the tree, even with no child lock', async () => {
  const game = await untilBedtime();
  game.clickOn('Back');
  game.press('g');
  game.clickOn('Wake the tree');
  expect(game.text()).toContain('For a grown-up');
  game.press(...answerIn(game.text()));
  game.wait(0);
  expect(game.text()).toContain('Trace');
});

test('the page for grown-ups tells mastered letters from known ones, and names the words that were read', async () => {
  const game = await open();
  for (const level of ['pAAB', 'oaab pAAB', 'oaab pAAB pBBA r:cat:cat,sun']) {
    game.play(level);
    finishLesson(game);
    game.clock.ms += 3 * 86_400_000;
  }
  game.press('q', 'g');
  game.wait(0);
  expect(game.text()).toMatch(
    /on later days +★ · [^]*Mastered: A +[^]*Known: B +[^]*Words read, 1 of \d+: cat/,
  );
});

async function inMyPicture() {
  const game = await open();
  game.play('pAAB pBBA');
  finishLesson(game);
  game.clickOn('My picture');
  const drag = (from, to) => (
    game.mouse('press', from),
    game.mouse('drag', to),
    game.mouse('release', to),
    game.wait(0)
  );
  const picture = () =>
    game.learning().picture.map(({ symbol, across }) => `${symbol} ${Math.round(across * 10)}`);
  return { ...game, drag, picture };
}

test('stickers are dragged into the picture, moved and peeled off, and the picture is kept', async () => {
  const game = await inMyPicture();
  const [apple, ball] = [18, 30].map((col) => ({ col, row: 20 }));
  game.drag(ball, { col: 16, row: 5 });
  game.click(apple);
  game.click({ col: 64, row: 10 });
  expect(game.picture()).toEqual(['B 2', 'A 8']);
  game.drag({ col: 16, row: 5 }, { col: 40, row: 5 });
  expect(game.picture()).toEqual(['A 8', 'B 5']);
  game.drag({ col: 64, row: 10 }, { col: 64, row: 21 });
  expect(game.picture()).toEqual(['B 5']);
  expect((await open()).learning().picture).toHaveLength(1);
});

test('the picture is made by keys alone too', async () => {
  const game = await inMyPicture();
  game.press(
    'enter',
    ...Array(5).fill('left'),
    'tab',
    'enter',
    ...Array(30).fill('right'),
    'enter',
    'backspace',
  );
  expect(game.picture()).toEqual(['A 3', 'B 10']);
});

test('a sitting also ends in the picture, which keeps the last sticker', async () => {
  const game = await inMyPicture();
  game.host.store(SITTING_FORMAT).update(() => ({ minutes: 5, played: 299_000, lastAt: game.clock.now() }));
  game.wait(3000);
  game.press('enter');
  game.clock.ms += 4000;
  game.stage.timers.runDue();
  game.wait(0);
  expect([game.picture(), game.text().includes('Goodbye!')]).toEqual([['A 5'], true]);
});

test('with no stickers yet, the picture says how to earn one', async () => {
  const game = await open();
  game.clickOn('Stickers');
  game.clickOn('My picture');
  game.click({ col: 40, row: 5 });
  expect([game.said.at(-1), game.learning().picture]).toEqual(['Learn a letter to earn a sticker.', []]);
});

test('only the child cuts the tree short: the next question and a reminder wait', async () => {
  const game = await open();
  game.play('nmmt ommt');
  game.press('m');
  for (const ms of [400, 2000, 10_000, 400]) game.wait(ms);
  expect(game.said.slice(2)).toEqual(['Which letter says, muh?', 'Which letter says, muh?']);
  game.press('backspace');
  game.wait(0);
  expect(game.cutIn).toEqual(['Find the letter M.', 'M, says, muh.', 'Which letter says, muh?']);
});
