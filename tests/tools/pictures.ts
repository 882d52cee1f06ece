// Plays the program, and saves what it shows to docs/pictures. Text needs DejaVu Sans Mono or Menlo.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import gifenc from 'gifenc';
import { newGame } from '../../src/games/dots/rules/state.js';
import { loadCampaignLevel } from '../../src/games/hop/campaign.js';
import { deal } from '../../src/games/letters/rules/round.js';
import { clickLetters, ENGLISH } from '../games/letters/support.js';
import { encodePng } from '../../src/terminal/pictures/png.js';
import { inFreshHome } from '../bench/measure.js';
import { longestChain, pointAt } from '../games/dots/players.js';
import { playRoute, winningRoute } from '../bench/parts/hop-frames.js';
import { cafeAfter } from '../study/cafe/furnished.js';
import { PROGRAM, teabreak } from '../support/command.js';
import type { Emulator } from '../support/emulator.js';
import { rasterise, showCells } from '../support/picture.js';
import { Pty } from '../support/pty.js';
import { writeFocuses } from '../support/record.js';

const FOLDER = resolve('docs/pictures');
const WINDOW = { cols: 110, rows: 32 };
const SMALL_WINDOW = { cols: 80, rows: 24 };
const SEED = 'mango-2026';
const CELL = { width: 10, height: 20 };
const GIF = { frames: 70, ticksAFrame: 3, frameMs: 50 };
/** One more stands for a pixel that has not changed. */
const GIF_COLOURS = 255;

for (const name of ['TODO_FILE', 'TMUX', 'TMUX_PANE', 'NO_COLOR']) delete process.env[name];
mkdirSync(FOLDER, { recursive: true });

function imageOf(screen: Emulator) {
  const { pixels, width, height } = rasterise(screen.grid(), screen.pixels?.picture());
  return { rgba: new Uint8Array(pixels), width, height };
}

/** Our own encoder makes smaller files than resvg's. */
function save(name: string, screen: Emulator) {
  const { rgba, width, height } = imageOf(screen);
  const view = new DataView(rgba.buffer);
  const pixels = new Int32Array(width * height).map((_, at) => view.getUint32(at * 4) >>> 8);
  writeFileSync(`${FOLDER}/${name}.png`, encodePng({ pixels, width, height }, false));
}

function picture(
  name: string,
  args: string[],
  play: (app: Pty, home: string) => Promise<unknown>,
  size = WINDOW,
) {
  return inFreshHome(async (home) => {
    const app = new Pty([...args, '--mute', '--graphics', 'kitty'], { ...size, pixels: { way: 'kitty' } });
    // Unanswered, teabreak cannot tell that this slow terminal is behind, and keeps its full resolution.
    app.xterm.parser.registerCsiHandler({ final: 'n' }, () => true);
    await app.until(() => app.pixels!.coverage === 1);
    await play(app, home);
    await app.until(() => (save(name, app), true));
    await app.stop();
    await teabreak(['timer', 'stop']);
  });
}

await picture('menu', [], (app) => app.waitFor('Settings'));

await picture('study', ['study', '25'], async (app) => {
  for (const task of ['(A) Read chapter 6 +biology', 'Problem set 3', 'Email the lab', 'Flash cards'])
    await teabreak(['todo', 'add', task]);
  await teabreak(['todo', 'done', '4']);
  await teabreak(['todo', 'pick', '1']);
  await app.waitFor('Flash cards');
  await sleep(4000);
});

/** A list in use, with some days of focus on its tasks. */
async function fillList(home: string) {
  const tasks = [
    '(A) Read chapter 6 +biology @library due:tomorrow est:4',
    'Essay on Kant +philosophy due:8d est:8',
    'Problem set 4 +maths due:today est:7',
    'Water the plants due:3d',
    'Lab report +biology',
  ];
  for (const task of tasks) await teabreak(['todo', 'add', task]);
  const worked = ['Essay on Kant +philosophy', 'Problem set 4 +maths', 'Lab report +biology'];
  writeFocuses(home, 20, Date.now(), (index) =>
    index <= 2 ? 'Read chapter 6 +biology @library' : worked[index % worked.length],
  );
  await teabreak(['todo', 'done', '5']);
}

for (const [name, key, shows] of [
  ['list', 'l', 'Water the plants'],
  ['record', 't', 'By project'],
] as const) {
  const play = async (app: Pty, home: string) => {
    await fillList(home);
    await app.waitFor('biology');
    app.press(key);
    await app.waitFor(shows);
    await app.still();
  };
  await picture(name, ['study'], play, SMALL_WINDOW);
}

await picture('settings', ['settings'], (app) => app.waitFor('Focus minutes'), SMALL_WINDOW);

await inFreshHome(async (home) => {
  const [socket, config] = ['socket', 'tmux.conf'].map((name) => join(home, name));
  await fillList(home);
  await teabreak(['todo', 'pick', '1']);
  // By default the status line would show this computer's name.
  writeFileSync(config, `set -g status-right ''\n${(await teabreak(['tmux', '--config'])).stdout}`);
  const args = ['-u', '-T', 'RGB', '-S', socket, '-f', config, 'new-session', '-s', 'work', 'PS1="$ " sh'];
  const client = new Pty(args, { command: 'tmux', cols: 90, rows: 36 });
  try {
    await client.waitFor('[work]');
    const env = { ...process.env, TMUX: `${socket},0,0`, TMUX_PANE: '%0' };
    execFileSync(process.execPath, [PROGRAM, 'tmux', '25', '--mute'], { env });
    await client.waitFor(/Focus \d of 4[^]*Focus 2\d:\d\d/);
    await sleep(4000);
    await client.until(() => (save('tmux', client), true));
  } finally {
    await teabreak(['timer', 'stop']);
    execFileSync('tmux', ['-S', socket, 'kill-server']);
    await client.stop();
  }
});

for (const [name, hours] of [
  ['cafe-new', 0],
  ['cafe-full', 300],
] as const) {
  await inFreshHome(async () => {
    const { stage, display } = cafeAfter(hours, { ...WINDOW, cellPixels: CELL });
    save(name, await showCells(display.cells!));
    stage.close();
  });
}

await picture('letters', ['letters', '--seed', SEED], async (app) => {
  await app.clickOn('Start');
  await app.waitFor('Letters found');
  clickLetters(app, deal(ENGLISH, SEED, 'capitals').heap, 'ABCDE');
  await app.waitFor(/A +B +C +D +E/);
  await app.still();
});

await picture('dots', ['dots', '--seed', SEED], async (app) => {
  await app.clickOn('Start');
  await app.waitFor('MOVES LEFT');
  await app.still();
  const { board } = newGame('moves', SEED);
  longestChain(board).forEach((cell, index) => {
    const { col, row } = pointAt(WINDOW, board, cell);
    app.mouse(index === 0 ? 'press' : 'drag', col, row);
  });
  await sleep(600);
});

await picture('bridge', ['bridge', '--seed', SEED], async (app) => {
  await app.clickOn('Start');
  await app.waitFor('esc pause');
  app.press('space');
  await sleep(450);
  app.press('enter');
  await sleep(170);
});

/** Hop follows a stored route in this process, so that pixels and blocks show the same instant. */
const runOf = (id: string, window) => playRoute(loadCampaignLevel(id), winningRoute(id), window);

await inFreshHome(async () => {
  for (const [name, cellPixels] of [
    ['hop', CELL],
    ['hop-blocks', undefined],
  ] as const) {
    const { display, run, frame, skipUntil } = runOf('2-4', { ...WINDOW, cellPixels });
    skipUntil(() => run.world.boss?.turn);
    for (let tick = 0; tick < 100; tick++) frame();
    save(name, await showCells(display.cells!));
  }

  const { display, run, frame, skipUntil } = runOf('1-1', { cellPixels: CELL });
  skipUntil(() => run.world.hero.x > 20);
  const images: ReturnType<typeof imageOf>[] = [];
  while (images.length < GIF.frames) {
    for (let tick = 0; tick < GIF.ticksAFrame; tick++) frame();
    images.push(imageOf(await showCells(display.cells!)));
  }

  // With one palette, a frame need hold only the pixels that changed.
  const samples = Buffer.concat(images.filter((_, index) => index % 10 === 0).map(({ rgba }) => rgba));
  const palette = gifenc.quantize(new Uint8Array(samples), GIF_COLOURS);
  const gif = gifenc.GIFEncoder();
  let shown: Uint8Array | undefined;
  for (const { rgba, width, height } of images) {
    const places: Uint8Array = gifenc.applyPalette(rgba, palette);
    const changes = places.map((place, at) => (place === shown?.[at] ? palette.length : place));
    gif.writeFrame(changes, width, height, {
      palette: shown ? undefined : [...palette, [0, 0, 0]],
      delay: GIF.frameMs,
      transparent: true,
      transparentIndex: palette.length,
      dispose: 1,
    });
    shown = places;
  }
  gif.finish();
  writeFileSync(`${FOLDER}/hop.gif`, gif.bytes());
});
