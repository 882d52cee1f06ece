import { expect, test } from 'vitest';
import { actionsFor } from '../../../src/games/dots/rules/play.js';
import { duelRules } from '../../../src/games/dots/versus/rules/duel.js';
import { target } from '../../../src/games/letters/rules/round.js';
import { raceRules } from '../../../src/games/letters/versus/rules/race.js';
import { longestChain, pointAt } from '../../games/dots/players.js';
import { clickLetters, ENGLISH } from '../../games/letters/support.js';
import { home, PROGRAM } from '../../support/command.js';
import type { Pty } from '../../support/pty.js';
import { hasTmux, inTmux } from '../../support/tmux.js';
import { contestOf, installSprint, storedTally, versusArgs } from './support.js';

/** Wide enough for Hop's split screen. tmux keeps one more row for its status line. */
const PANE = { cols: 146, rows: 24 };

async function playDots(client: Pty) {
  const copy = contestOf(duelRules, 'duel');
  await client.clickOn('Start');
  while (!copy.isDecided) {
    await client.waitFor(new RegExp(` ${20 - copy.state.movesMade} moves? left`));
    const chain = longestChain(copy.state.board, false);
    for (const cell of [...chain, chain.at(-1)]) {
      const { col, row } = pointAt(PANE, copy.state.board, cell);
      client.click(col, row);
    }
    actionsFor(chain).forEach((action) => copy.act(action));
  }
  return copy.state.scores[0] > copy.state.scores[1] ? 'Ana' : 'Ben';
}

/** Ben drops his stick as soon as he sees it grow. That misses by less than Ana's, which she never drops. */
async function playBridge(client: Pty) {
  await client.clickOn('Start');
  for (const bout of [1, 2, 3]) {
    await client.waitFor(new RegExp(`Bout ${bout}[^]*Press K when ready`));
    client.press('s', 'k');
    await client.waitFor(/(.*\|.*\n){4}.*#{3}/);
    client.press('k');
  }
  return 'Ben';
}

async function playHop(client: Pty) {
  client.press('up', 'left');
  await client.waitFor('Sprint');
  await client.clickOn('Start');
  await client.waitFor(/0:01.*0:01/);
  client.press('d');
  await client.waitFor(/Ana 0:\d\d\.\d\d/);
  client.press('right');
  return 'Ana';
}

/** Ana has the mouse and the head start. Ben takes a letter by the keys once that has run out. */
async function playLetters(client: Pty) {
  const { heap, order } = contestOf(raceRules(ENGLISH), 'duel', { mouse: '0', headStart: '0' }).state.heaps[0]
    .state;
  client.press('up', 'right');
  await client.waitFor('head start for Ana');
  await client.clickOn('Start');
  for (let turn = 0; turn < 8; turn++) {
    const { character } = target({ heap, order, foundAt: Array(turn) } as never)!;
    const [ana, ben] = turn < 7 ? [turn, 0] : [6, 1];
    await client.waitFor(new RegExp(`Ana \\*{${ana}}o+ +(Ben waits \\d|Go!) +Ben \\*{${ben}}o`));
    if (turn !== 6) clickLetters({ display: PANE, click: client.click.bind(client) }, heap, character, true);
    else {
      await client.waitFor('Go!');
      const cursor = () => /\[([A-Z])\]/.exec(client.text())?.[1];
      for (let on; (on = cursor()) !== character; await client.until(() => cursor() !== on))
        client.press('tab');
      client.press('enter');
    }
  }
  return 'Ana';
}

const CONTESTS = { dots: playDots, bridge: playBridge, hop: playHop, letters: playLetters };

// The four are played at once in one home, which also shows that no result overwrites another.
test.runIf(hasTmux)(
  'a contest in each game is played through tmux, and its tally outlasts a restart',
  async () => {
    installSprint();
    const games = Object.entries(CONTESTS).map(async ([game, play]) => {
      const { client, tmux } = await inTmux(PANE.cols, PANE.rows + 1, undefined, game);
      // In plain characters the test can read a stick's length, and the letter under the cursor.
      const look = game === 'bridge' || game === 'letters' ? '--ascii' : '';
      const command = `TEABREAK_HOME='${home()}' '${process.execPath}' '${PROGRAM}' ${versusArgs(game).join(' ')} ${look}`;
      tmux('send-keys', `${command}; clear; echo "left with $?"`, 'Enter');
      await client.waitFor('Your first contest');
      const winner = await play(client);
      await client.waitFor(new RegExp(`${winner} wins![^]*Rematch`));
      client.press('ctrl+c');
      await client.waitFor(/left with \d/);
      tmux('send-keys', command, 'Enter');
      await client.waitFor(new RegExp(`${winner} leads 1[–-]0 in ${game}[^]*Start`, 'i'));
      expect(client.text()).not.toContain('Continue');
      expect(storedTally(game)).toEqual({
        won: Number(winner === 'Ana'),
        lost: Number(winner === 'Ben'),
        tied: 0,
      });
    });
    await Promise.all(games);
  },
);
