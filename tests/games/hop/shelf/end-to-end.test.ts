import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { home } from '../../../support/command.js';
import { openInTerminal } from '../../../support/emulated-tty.js';

/** Time enough to reach the flag, and for the end screen to appear. */
const RUN_MS = 3000;

/** teabreak in a terminal, for a player with a data folder of their own. */
async function sitDown(homes: string, player: string, ...args: string[]) {
  const folder = join(homes, player);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'settings.json'), JSON.stringify({ version: 1, player }));
  vi.stubEnv('TEABREAK_HOME', folder);
  const { tty, stage } = await openInTerminal([...args, '--ascii', '--mute']);
  return {
    tty,
    stage,
    levels: () => readdirSync(join(folder, 'levels')),
    async clickOn(words: string) {
      expect(tty.text()).toContain(words);
      const { col, row } = tty.find(words)!;
      tty.click(col, row);
      await tty.wait(200);
    },
    /** Sends a key or a text, and expects the words that it leads to. */
    async send(bytes: string, words: string | RegExp, ms = 200) {
      tty.send(bytes);
      await tty.wait(ms);
      expect(tty.text()).toMatch(words);
    },
  };
}

test("a level goes from one home's editor to another's shelf with no shell command", async () => {
  const homes = home();
  const robin = await sitDown(homes, 'Robin', 'hop');
  await robin.clickOn('Levels & editor');
  await robin.clickOn('New level');
  expect(robin.tty.text()).toMatch('My level 1');
  await robin.send('h', 'Author: Robin');
  await robin.send('\r', 'It shows on the map');
  await robin.send('Short walk\r', 'Name: Short walk');
  await robin.clickOn('Done');
  // A second flag moves the first, here to just past the start.
  await robin.send('\x1b[1;2C\t', 'Machines');
  await robin.send('F', 'Brushes');
  await robin.send(' w', 'Saved Short walk');
  await robin.clickOn('Share');
  await robin.clickOn('Play it first');
  expect(robin.tty.text()).toMatch('score 0');
  await robin.send('\x1b[C', 'Play again', RUN_MS);
  // An end screen takes no click until the player has let go for a second.
  await robin.tty.wait(1100);
  await robin.clickOn('Leave');
  await robin.clickOn('Share');
  expect(robin.tty.text()).toMatch('Finished by its author');
  await robin.clickOn('Copy code');
  const code = robin.tty.clipboard!;
  expect(code.length).toBeLessThan(500);
  robin.stage.close();

  const sam = await sitDown(homes, 'Sam');
  expect(sam.tty.text()).toMatch('Hop');
  await sam.send(
    `\x1b[200~[10:02] Robin: try this!\n${code}\n[10:03] Robin: well?\x1b[201~`,
    'A level for you',
  );
  expect(sam.tty.text()).toMatch(/by Robin[^]*Finished by its author/);
  await sam.clickOn('Add to my levels');
  expect(sam.tty.text()).toMatch('Your levels');
  sam.stage.close();

  const again = await sitDown(homes, 'Sam', 'hop');
  await again.clickOn('Levels & editor');
  expect(again.tty.text()).toMatch(/Short walk[^]*by Robin[^]*Finished by its author/);
  await again.send('\r', 'score 0');
  await again.send('\x1b[C', 'Level clear', RUN_MS);
  expect(again.levels()).toEqual(['Short-walk.txt']);
});
