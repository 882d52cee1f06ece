import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { home } from '../../../support/command.js';
import { launch } from '../../../support/launch.js';

/** The built program in a terminal, for a player with a data folder of their own. */
function sitDown(player: string, ...args: string[]) {
  const folder = join(home(), player);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'settings.json'), JSON.stringify({ version: 1, player }));
  const pty = launch([...args, '--ascii', '--mute'], { env: { TEABREAK_HOME: folder } });
  const copies: string[] = [];
  pty.xterm.parser.registerOscHandler(52, (data) => {
    copies.push(Buffer.from(data.split(';')[1], 'base64').toString());
    return true;
  });
  return {
    pty,
    levels: () => readdirSync(join(folder, 'levels')),
    copied: () => pty.until(() => copies.at(-1), 'a copied code'),
    /** Sends a key or a text, and waits for the words that it leads to. */
    async send(bytes: string, words: string | RegExp) {
      pty.send(bytes);
      await pty.waitFor(words);
    },
  };
}

test("a level goes from one home's editor to another's shelf with no shell command", async () => {
  const robin = sitDown('Robin', 'hop');
  await robin.pty.clickOn('Levels & editor');
  await robin.pty.clickOn('New level');
  await robin.pty.waitFor('My level 1');
  await robin.send('h', 'Author: Robin');
  await robin.send('\r', 'It shows on the map');
  await robin.send('Short walk\r', 'Name: Short walk');
  await robin.pty.clickOn('Done');
  // A second flag moves the first, here to just past the start.
  await robin.send('\x1b[1;2C\t', 'Machines');
  await robin.send('F', 'Brushes');
  await robin.send(' w', 'Saved Short walk');
  await robin.pty.clickOn('Share');
  await robin.pty.clickOn('Play it first');
  await robin.pty.waitFor('score 0');
  await robin.send('\x1b[C', 'Play again');
  // An end screen takes no click until the player has let go for a second.
  await robin.pty.still(1100);
  await robin.pty.clickOn('Leave');
  await robin.pty.clickOn('Share');
  await robin.pty.waitFor('Finished by its author');
  await robin.pty.clickOn('Copy code');
  const code = await robin.copied();
  expect(code.length).toBeLessThan(500);

  const sam = sitDown('Sam');
  await sam.pty.waitFor('Hop');
  await sam.send(
    `\x1b[200~[10:02] Robin: try this!\n${code}\n[10:03] Robin: well?\x1b[201~`,
    'A level for you',
  );
  await sam.pty.waitFor(/by Robin[^]*Finished by its author/);
  await sam.pty.clickOn('Add to my levels');
  await sam.pty.waitFor('Your levels');
  await sam.pty.stop();

  const again = sitDown('Sam', 'hop');
  await again.pty.clickOn('Levels & editor');
  await again.pty.waitFor(/Short walk[^]*by Robin[^]*Finished by its author/);
  await again.send('\r', 'score 0');
  await again.send('\x1b[C', 'Level clear');
  expect(again.levels()).toEqual(['Short-walk.txt']);
});
