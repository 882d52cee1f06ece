// Plays the built program in a pty, and saves what it shows to docs/pictures. Text needs DejaVu Sans Mono or Menlo.
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import gifenc from 'gifenc';
import { newGame } from '../../src/games/dots/rules/state.js';
import { loadCampaignLevel } from '../../src/games/hop/campaign.js';
import { deal } from '../../src/games/letters/rules/round.js';
import { clickLetters } from '../games/letters/support.js';
import { inFreshHome } from '../bench/measure.js';
import { longestChain, pointAt } from '../games/dots/players.js';
import { teabreak } from '../support/command.js';
import { rasterise, savePicture } from '../support/picture.js';
import { Pty } from '../support/pty.js';

const FOLDER = resolve('docs/pictures');
const WINDOW = { cols: 110, rows: 32 };
const SEED = 'mango-2026';
const GIF_FRAME_MS = 60;

for (const name of ['TODO_FILE', 'TMUX', 'TMUX_PANE', 'NO_COLOR']) delete process.env[name];
mkdirSync(FOLDER, { recursive: true });

function picture(name: string, args: string[], play: (app: Pty) => Promise<unknown>) {
  return inFreshHome(async () => {
    const app = new Pty([...args, '--mute'], WINDOW);
    await play(app);
    await app.until(() => true);
    savePicture(app, `${FOLDER}/${name}.png`);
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

await picture('letters', ['letters', '--seed', SEED], async (app) => {
  await app.clickOn('Start');
  await app.waitFor('Letters found');
  clickLetters(app, deal(SEED, 'capitals').heap, 'ABCDE');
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

const arena = loadCampaignLevel('2-4').arena!;
await picture('hop', ['hop', resolve('levels/2-4.txt'), '--at', `${arena.left - 2}`], async (app) => {
  await app.waitFor('score');
  app.press('right');
  await sleep(700);
  app.press('down');
  await sleep(2200);
  app.press('space', 'x');
  await sleep(250);
});

await inFreshHome(async () => {
  const app = new Pty(['hop', resolve('levels/1-1.txt'), '--demo', '--mute']);
  await app.waitFor('score');
  const grids = [];
  for (const start = performance.now(); grids.length < 90;) {
    await sleep(start + (grids.length + 1) * GIF_FRAME_MS - performance.now());
    grids.push(await app.until(() => app.grid()));
  }
  await app.stop();

  const gif = gifenc.GIFEncoder();
  for (const grid of grids) {
    const { pixels, width, height } = rasterise(grid);
    const rgba = new Uint8Array(pixels);
    const palette = gifenc.quantize(rgba, 256);
    gif.writeFrame(gifenc.applyPalette(rgba, palette), width, height, { palette, delay: GIF_FRAME_MS });
  }
  gif.finish();
  writeFileSync(`${FOLDER}/hop.gif`, gif.bytes());
});
