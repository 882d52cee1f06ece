import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MenuScene } from '../../src/launcher/menu-scene.js';
import { SettingsScene } from '../../src/launcher/settings-scene.js';
import { PixelTrialScene } from '../../src/launcher/pixel-trial-scene.js';
import { choose, type GraphicsSupport } from '../../src/terminal/graphics/choice.js';
import { identify } from '../../src/terminal/known-terminals.js';
import { PixelTrials } from '../../src/ui/pixel-trials.js';
import { openApp } from '../support/app.js';
import { home } from '../support/command.js';
import { launch } from '../support/launch.js';
import { offlineSeat } from '../support/offline-seat.js';
import { testStorage } from '../support/storage.js';

const OFFER = 'Try sharper pictures';
const terminal = (name: string, more: Partial<GraphicsSupport> = {}): GraphicsSupport => ({
  name,
  identity: identify(name),
  kitty: true,
  sixel: false,
  cell: { width: 10, height: 20 },
  ...more,
});
const CARD = { title: 'Study', tagline: '', picture: () => () => {}, summary: () => '' };
const GHOSTTY = terminal('ghostty 1.3.1');

/** A new run of the program, which shares only the files with an earlier one. */
function runIn(abilities: GraphicsSupport, settings = {}) {
  const seat = offlineSeat();
  const { stage } = seat;
  const { preferences } = stage;
  Object.assign(preferences, { trials: new PixelTrials(testStorage(), () => abilities) }).change(settings);
  stage.push(new MenuScene(stage, { cards: [CARD], playerName: () => '' }));
  seat.wait(0);
  return {
    ...seat,
    way: () => choose(preferences.graphics, abilities, preferences.trials.answerFor(abilities)).way,
    startTrial() {
      stage.push(new PixelTrialScene(stage));
      seat.press('enter');
      seat.wait(0);
    },
  };
}

describe('the offer', () => {
  test('is made in one run for each untested terminal, and leaves the focus alone', () => {
    const first = runIn(GHOSTTY);
    first.wait(1000);
    expect([first.way(), first.text()]).toEqual(['blocks', expect.stringContaining(OFFER)]);
    expect(first.text()).toContain('▸ Study');
    expect(runIn(GHOSTTY).text()).not.toContain(OFFER);
    expect(runIn(terminal('WezTerm 2024')).text()).toContain(OFFER);
  });

  test.each([
    ['a tested terminal', terminal('kitty(0.41.1)'), {}],
    ['a terminal without pixels', terminal('VTE(8001)', { kitty: false }), {}],
    ['a popup', terminal('ghostty 1.3.1', { obstacle: 'popup' }), {}],
    ['a terminal for which graphics are set', GHOSTTY, { graphics: 'blocks' }],
  ])('is not made in %s', (_, abilities, settings) =>
    expect(runIn(abilities, settings).text()).not.toContain(OFFER),
  );

  test('stays in the settings', () => {
    runIn(GHOSTTY);
    const later = runIn(GHOSTTY);
    later.stage.push(new SettingsScene(later.stage, () => {}));
    later.wait(0);
    expect(later.text()).toContain(OFFER);
  });
});

describe('the trial', () => {
  test('goes back to blocks by itself, and a run that ends within it keeps nothing', () => {
    const run = runIn(GHOSTTY);
    run.startTrial();
    run.wait(14_999);
    expect([run.way(), runIn(GHOSTTY).way()]).toEqual(['kitty', 'blocks']);
    run.wait(1);
    expect([run.way(), run.stage.top]).toEqual(['blocks', expect.any(MenuScene)]);
    expect(run.text()).not.toContain(OFFER);
  });

  test.each([
    ['y', 'kitty'],
    ['enter', 'blocks'],
    ['escape', 'blocks'],
  ])('after %s, this terminal has %s from then on, and no other', (key, way) => {
    const run = runIn(GHOSTTY);
    run.startTrial();
    run.press(key);
    run.wait(60_000);
    expect([run, runIn(GHOSTTY), runIn(terminal('WezTerm 2024'))].map((one) => one.way())).toEqual([
      way,
      way,
      'blocks',
    ]);
  });

  test('offers sixel when the kitty protocol has failed', () => {
    const both = terminal('WezTerm 2024', { sixel: true });
    const run = runIn(both);
    run.startTrial();
    run.wait(15_000);
    expect([run.way(), run.text()]).toEqual(['blocks', expect.stringContaining('These are blocks again')]);
    run.press('enter');
    run.wait(0);
    run.press('y');
    expect(runIn(both).way()).toBe('sixel');
  });

  test('does not overrule the setting', () => {
    const run = runIn(GHOSTTY, { graphics: 'blocks' });
    run.startTrial();
    expect([run.way(), run.stage.top]).toEqual(['blocks', expect.any(MenuScene)]);
  });

  test('is reached from the menu and by what doctor says, and doctor then reports its answer', async () => {
    const pixels = { way: 'kitty', name: 'ghostty 1.3.1' } as const;
    await launch(['doctor'], { pixels, rows: 60 }).waitFor(
      /key releases +not reported[^]*-- +graphics +blocks[^]*settings\s+--try-pixels/,
    );
    expect((await openApp(['settings', '--try-pixels'])).stage.top).toBeInstanceOf(PixelTrialScene);
    const menu = launch(['--mute'], { pixels });
    await menu.clickOn(OFFER);
    await menu.waitFor('Try them');
    expect(menu.output).not.toContain('a=T');
    menu.press('enter');
    await menu.until(() => menu.pixels!.coverage > 0.7);
    menu.press('y');
    await menu.waitFor('now has sharper');
    await launch(['doctor'], { pixels, releases: true, rows: 60 }).waitFor(
      /ok +colours +true colour[^]*ok +key releases +reported[^]*ok +graphics +pixels[^]*as\s+you\s+chose/,
    );
  });
});

describe('terminals.json', () => {
  test('format 1', () => {
    copyFileSync(
      new URL('../formats/samples/terminals-1.json', import.meta.url),
      join(home(), 'terminals.json'),
    );
    const runs = [terminal('WezTerm 2024'), terminal('iTerm2 3.6.4'), { ...GHOSTTY, tmux: '3.6a' }].map(
      (one) => runIn(one),
    );
    expect(runs.map((run) => run.way())).toEqual(['kitty', 'blocks', 'blocks']);
    expect(runs.filter((run) => run.text().includes(OFFER))).toEqual([]);
  });

  test('a bad entry costs only itself', () => {
    const terminals = [
      { name: 'ghostty', answer: 'vga' },
      { name: 'wezterm', answer: 'kitty' },
    ];
    writeFileSync(join(home(), 'terminals.json'), JSON.stringify({ version: 1, terminals }));
    expect([GHOSTTY, terminal('WezTerm 2024')].map((one) => runIn(one).way())).toEqual(['blocks', 'kitty']);
  });
});
