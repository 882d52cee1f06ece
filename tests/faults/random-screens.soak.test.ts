// Random input for every screen, in process. Unlike the monkey in a pty, it lets hours pass, opens what an
// earlier run left behind, and does exactly the same again for the same TEST_SEED.
import { writeFileSync } from 'node:fs';
import { setImmediate as slicedWork } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { nextFloat, pick, seedRandom, type Random } from '../../src/core/random.js';
import { InputDecoder } from '../../src/terminal/decoder.js';
import { inHome, skipWaitsForOtherWriters } from '../study/support.js';
import { openApp } from '../support/app.js';
import { home, teabreak } from '../support/command.js';
import { writeHours } from '../support/record.js';
import { testClock } from '../support/stage.js';
import { anySize, oneEvent } from './random-input.js';

const SEED = process.env.TEST_SEED ?? 'screens';
const STARTS = Number(process.env.TEST_STARTS ?? 3);
const EVENTS_A_START = 200;
/** A larger window in pixels takes long to paint. */
const MOST_CELLS_IN_PIXELS = 6000;
const TASKS = [
  '(A) Read +biology @library due:2027-01-06 est:4 id:1',
  'Find the book p:1',
  'Essay +philosophy due:2027-01-08 rec:1w',
  'Later t:2027-02-01',
  'x 2027-01-02 Sweep',
];

/** A command line, and the keys that lead on from it to a screen that chance would seldom reach. */
const ENTRANCES = [
  ...['', 'p', 'd', 'y', 'f'].map((keys) => ['', keys]),
  ...['', 't', 'l', 'c'].map((keys) => ['study', keys]),
  ['study 1', ''],
  ['settings', ''],
  ['level edit cave.txt', ''],
  ['hop cave.txt', ''],
  ...['o', 'l', 'enter enter'].map((keys) => ['hop', keys]),
  ['dots', 'j'],
  ['dots --mode moves', 'enter'],
  ['letters --language de', ''],
  ['letters', 'g'],
  ...['trace', 'learn --language ru', 'name --player Łukasz', 'typing --language fr', 'digits'].map(
    (mode) => [`letters --mode ${mode}`, 'enter'],
  ),
  ...['letters', 'dots', 'bridge', 'hop'].flatMap((game) =>
    ['', ' --daily', ' --versus Bo'].map((flags) => [game + flags, 'enter']),
  ),
];

const wordsOf = (text: string) => text.split(' ').filter(Boolean);

async function playAtRandom(random: Random, clock: ReturnType<typeof testClock>, line: string, keys: string) {
  const chance = (share: number) => nextFloat(random) < share;
  const isPlain = chance(0.25);
  const cellPixels = !isPlain && chance(0.15) ? { width: 8, height: 16 } : undefined;
  const window = { clock, cellPixels, releases: chance(0.5), speech: chance(0.5) };
  const app = await openApp([...wordsOf(line), '--mute', ...(isPlain ? ['--ascii'] : [])], window);
  // Typed text may become a relative path.
  process.chdir(home());
  const decoder = new InputDecoder();
  const longWait = line.startsWith('study') ? 400_000 : 10_000;
  app.press(...wordsOf(keys));
  for (let count = 0; count < EVENTS_A_START && !app.isClosed(); count++) {
    if (chance(0.025)) {
      const [cols, rows] = anySize(random);
      if (!cellPixels || cols * rows <= MOST_CELLS_IN_PIXELS) app.resize(cols, rows);
    }
    const bytes = Buffer.from(oneEvent(random, app.display.cols, app.display.rows));
    for (const event of [...decoder.feed(bytes), ...decoder.giveUp()])
      if (event.type !== 'reply' && !app.isClosed()) app.stage.handle(event);
    if (chance(0.4)) app.wait(chance(0.15) ? pick(random, [300, 1000, 3000, longWait]) : 20);
    if (count % 10 > 0) continue;
    await app.loaded();
    await slicedWork();
    expect(app.text()).not.toMatch(/undefined|NaN|Infinity|\[object/);
  }
  await app.loaded();
  app.stage.close();
}

skipWaitsForOtherWriters();

test.each(ENTRANCES)('%j with the keys %j outlasts random input', async (line, keys) => {
  const random = seedRandom(`${SEED} ${line} ${keys}`);
  const dealer = seedRandom(`${SEED} deals`);
  vi.spyOn(Math, 'random').mockImplementation(() => nextFloat(dealer));
  // Typed text may become a command.
  vi.stubEnv('PATH', '').stubEnv('HOME', home());
  const checkout = process.cwd();
  onTestFinished(() => process.chdir(checkout));
  writeFileSync(inHome('todo.txt'), `${TASKS.join('\n')}\n`);
  const clock = testClock(new Date(2027, 0, 5, 10).getTime());
  writeHours(home(), 120, clock.now());
  await teabreak(['level', 'new', 'cave.txt']);
  for (let start = 0; start < STARTS; start++) await playAtRandom(random, clock, line, keys);
});
