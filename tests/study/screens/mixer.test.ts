import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { claimMinuteWarning, WATCHER_DELAY_MS } from '../../../src/study/minute-warning.js';
import { SUGGESTED_AMBIENCE } from '../../../src/study/sound-mix.js';
import { home } from '../../support/command.js';
import { offlineStudy } from './offline-study.js';

const MINUTE = 60_000;
const mixFile = () => join(home(), 'sound-mix.json');
const SKIP = ['s', 'right', 'enter'];

/** A focus of 25 minutes, and what its pane has last asked to be played. */
function study(options = {}) {
  const pane = offlineStudy({ durationMs: 25 * MINUTE, ...options });
  const { stage } = pane;
  const playing = { music: undefined, level: 100, ambience: {}, effects: [] as string[] };
  Object.assign(stage.sound, {
    play: (effect) => playing.effects.push(effect),
    playMusic: (tracks, level) => Object.assign(playing, { music: tracks[0]?.score, level }),
    playAmbience: (ambience) => (playing.ambience = ambience),
  });
  onTestFinished(() => stage.close());
  async function find(words: string) {
    const lines = (await pane.text()).split('\n');
    const row = lines.findIndex((line) => line.includes(words));
    expect(row, lines.join('\n')).toBeGreaterThanOrEqual(0);
    return { row, col: lines[row].indexOf(words) };
  }
  const mouse = (action, at) => (pane.send({ type: 'mouse', action, ...at }), stage.frame());
  const click = (at) => ['press', 'release'].forEach((action) => mouse(action, at));
  /** Moves the clock, and lets the pane's timers run. */
  const pass = (ms = 600) => ((pane.clock.ms += ms), stage.timers.runDue());
  return { ...pane, playing, find, mouse, click, pass };
}

test('m steps the music round to off; it plays on at home, and ending the session stops it', () => {
  const { press, playing } = study();
  const after = (...names) => (press(...names), playing.music);
  expect([after('m'), after('m'), after('m'), after('m')]).toEqual([
    'harbour',
    'clover',
    'lanterns',
    undefined,
  ]);
  expect([after('m'), after('escape'), after('enter')]).toEqual(['harbour', 'harbour', 'harbour']);
  expect(after('ctrl+x', 'right', 'enter')).toBeUndefined();
});

test('the keys layer music with ambience, each at its own level', async () => {
  const { press, playing, text } = study();
  press('n', 'right', 'down', 'left', 'left', 'down', 'right', 'right', 'right', 'down', 'down', 'enter');
  expect(playing).toMatchObject({ music: 'harbour', level: 80, ambience: { rain: 30, fire: 70 } });
  expect(await text()).toMatch(/Rain.*30%[^]*Waves.*off[^]*Fire.*70%/);
  press('right', 'enter');
  expect(playing.ambience).toEqual({ rain: 30, fire: 0 });
  press('enter', 'escape');
  expect(playing.ambience).toEqual({ rain: 30, fire: 80 });
  expect(await text()).toMatch('♪ Harbour Lights');
});

test.each([
  [36, 45],
  [36, 16],
  [80, 24],
])('the mouse alone works the mixer at %i×%i', async (cols, rows) => {
  const { playing, find, mouse, click, text } = study({ cols, rows });
  click(await find(cols < 80 ? '♪ ' : 'Sound'));
  const waves = await find('Waves');
  mouse('press', { row: waves.row, col: waves.col + 15 });
  // A drag that strays onto another row keeps to its fader.
  mouse('drag', { row: waves.row + 2, col: cols - 3 });
  mouse('release', { row: waves.row + 2, col: cols - 3 });
  click(await find('Clock'));
  expect(playing.ambience).toEqual({ waves: 100, clock: 70 });
  click(await find('◂ Off'));
  click(await find('Try '));
  expect(playing).toMatchObject({ music: 'lanterns', ambience: SUGGESTED_AMBIENCE.harbour });
  click(await find('Turn everything off'));
  expect([playing.music, playing.ambience]).toEqual([undefined, {}]);
  click(await find('◂'));
  expect(await text()).not.toMatch('Brown noise');
});

test.each([
  [12, 1, false],
  [20, 5, false],
  [36, 12, true],
  [200, 60, false],
])('at %i×%i every row can be reached and is shown', async (cols, rows, ascii) => {
  const { press, playing, text } = study({ cols, rows, ascii });
  press('n', 'end', 'up', 'up', 'up', 'up', 'enter');
  expect(playing.ambience).toEqual({ clock: 70 });
  expect(await text()).toMatch(/Cl[^]*70%/);
});

test('a stored mix, format 1, plays in the next session, and changes are stored', () => {
  writeFileSync(mixFile(), readFileSync('tests/formats/samples/sound-mix-1.json'));
  const { press, playing, pass } = study({ durationMs: undefined });
  pass();
  expect(playing.music).toBeUndefined();
  press('enter', 'enter', 'enter');
  expect(playing).toMatchObject({ music: 'clover', level: 70, ambience: { rain: 60, cafe: 30 } });
  press('m');
  expect(JSON.parse(readFileSync(mixFile(), 'utf8'))).toMatchObject({
    version: 1,
    music: 'lanterns',
    musicLevel: 70,
  });
});

test('the mix can stop for breaks, but is heard while it is being changed', () => {
  const { press, playing, pass, data } = study();
  press('n', 'down', 'down', 'enter', 'escape', ...SKIP);
  expect(playing.ambience).toEqual({ rain: 70 });
  press('n', 'end', 'up', 'enter');
  expect([data.settings.read().soundInBreaks, playing.ambience]).toEqual([false, { rain: 70 }]);
  press('escape');
  expect(playing.ambience).toEqual({});
  press(...SKIP, 'space');
  pass();
  expect(playing.ambience).toEqual({ rain: 70 });
});

test('only one pane plays: the last to open or to change the mix, or else one that is left', () => {
  const { press, playing, pass } = study();
  const owner = join(home(), 'cache', 'sound.pid');
  expect(existsSync(owner)).toBe(false);
  mkdirSync(join(home(), 'cache'), { recursive: true });
  const heardWith = (pid) => (writeFileSync(owner, `${pid}\n`), pass(), playing.music);
  writeFileSync(owner, `${process.ppid}\n`);
  press('m');
  expect([playing.music, heardWith(process.ppid), heardWith('')]).toEqual(['harbour', undefined, 'harbour']);
});

test('the warning comes once for each last minute, and only if it was asked for', () => {
  const { press, playing, pass, data, clock } = study({ durationMs: 70_000 });
  const warnings = () => playing.effects.filter((effect) => effect === 'last-minute').length;
  const passUntil = (leftMs: number) => {
    // The timer takes a jump of the clock for sleep, so time goes by in steps.
    while (data.timer.status().remainingMs > leftMs)
      pass(Math.min(4000, data.timer.status().remainingMs - leftMs));
  };
  passUntil(59_000);
  expect(warnings()).toBe(0);
  data.settings.change({ minuteWarning: true });
  press('f');
  passUntil(60_600);
  expect(warnings()).toBe(0);
  passUntil(60_000);
  expect(warnings()).toBe(1);
  press('space', 'space');
  passUntil(57_000);
  expect(claimMinuteWarning(data.storage, data.timer.read(), clock.now(), WATCHER_DELAY_MS)).toBe(false);
  expect(warnings()).toBe(1);
  press('f');
  passUntil(59_000);
  expect(warnings()).toBe(2);
});
