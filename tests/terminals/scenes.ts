import { expect } from 'vitest';
import { newGame } from '../../src/games/dots/rules/state.js';
import { Cells } from '../../src/terminal/cells.js';
import { longestChain, play, pointAt } from '../games/dots/players.js';
import type { Frame } from './reference.js';
import type { Session } from './session.js';
import { poll, until } from './until.js';

const SEED = 'tea';
/** It has letters, so that the test can see it. What is typed before it shows may be echoed twice. */
const PROMPT = 'ready ';
const LONG_PLAY_MS = 120_000;
/** kitty's store holds 320 MB, which is 84 million pixels. Two minutes of Dots send more than that. */
const OVERFLOWING_PIXELS = 100e6;
const LONGEST_TOP_UP_MS = 60_000;

/** Starts Dots, and gives the same game by the rules, which tells where the dots lie. */
function inDots(session: Session, use: (game: ReturnType<typeof newGame>) => Promise<void>) {
  return session.launch(`teabreak dots --mode endless --seed ${SEED}`, async () => {
    await session.program.waitFor('Start');
    await session.untilWayIsChosen();
    await session.window.press('Return');
    await session.program.waitFor('SCORE');
    await use(newGame('endless', SEED));
  });
}

/** Drags through the longest chain, and runs `beforeRelease` with the button still down. */
async function drag(
  { window, program }: Session,
  game: ReturnType<typeof newGame>,
  beforeRelease?: () => Promise<void>,
) {
  const chain = longestChain(game.board, false);
  for (const [index, dot] of chain.entries()) {
    await window.moveTo(pointAt(window, game.board, dot));
    if (index === 0) await window.xdotool('mousedown', 1);
    // A busy terminal may drop a move, so each must show before the next is made.
    await program.waitFor(index === 0 ? 'to a neighbour' : `${index + 1} in the chain`, () => window.nudge());
  }
  await beforeRelease?.();
  await window.xdotool('mouseup', 1);
  play(game, chain);
  await program.waitFor(`makes ${game.score}`);
}

/** A shell's screen, in whatever colours the terminal has. */
function shellFrame({ window }: Session, background: number, lines: string[]): Frame {
  const cells = new Cells(window.cols, window.rows);
  cells.bg.fill(background);
  cells.fg.fill(background > 0x808080 ? 0 : 0xffffff);
  lines.forEach((line, row) => cells.glyph.set(Buffer.from(line), row * window.cols));
  return { ...cells, caret: { col: lines.at(-1)!.length, row: lines.length - 1 }, way: 'blocks', depth: 3 };
}

export const SCENES: Record<string, (session: Session) => Promise<void>> = {
  /** The menu, and the shell once it has gone. */
  async menu(session) {
    const { window, program } = session;
    await window.enter(`clear; PS1='${PROMPT}'`);
    const background = await until('an empty screen', () => {
      const { pixels } = window.screenshot();
      const lowerHalf = pixels.subarray(pixels.length / 2);
      return lowerHalf[0] !== 0xff00ff && lowerHalf.every((pixel) => pixel === lowerHalf[0]) && lowerHalf;
    });
    const expectShell = (...lines: string[]) =>
      session.expectFrame('shell', shellFrame(session, background[0], [...lines, PROMPT]));
    await expectShell();
    await session.launch('teabreak', async () => {
      await program.waitFor('Letters');
      await session.expectCanvas('menu');
    });
    await expectShell(`${PROMPT}teabreak`);
    // If the mouse were still reported, this move would be typed.
    await window.moveTo({ col: window.cols - 2, row: 1 });
    await window.enter('echo back');
    await expectShell(`${PROMPT}teabreak`, `${PROMPT}echo back`, 'back');
    expect(window.statuses.at(-1), 'the status of "echo back"').toBe(0);
  },

  async focus(session) {
    await session.launch('teabreak study 25', async () => {
      await session.program.waitFor('Focus 1 of');
      await session.expectCanvas('focus');
    });
    await session.program.stopTimer();
  },

  dots: (session) =>
    inDots(session, async (game) => {
      await drag(session, game, () => session.expectCanvas('drag', { isMoving: true }));
      await session.expectCanvas('dots');
    }),

  hop: (session) =>
    session.launch('teabreak hop', async () => {
      const { window, program } = session;
      for (const words of ['Start', 'Not finished yet']) {
        await program.waitFor(words);
        await window.press('Return');
      }
      await program.waitFor('score');
      await window.xdotool('keydown', 'Right');
      await program.waitFor(/score [1-9]/);
      await session.expectCanvas('run', { isMoving: true });
      await window.xdotool('keyup', 'Right');
      await window.press('Escape');
      await program.waitFor('Paused');
      await session.expectCanvas('paused');
    }),

  long: (session) =>
    inDots(session, async (game) => {
      for (const end = performance.now() + LONG_PLAY_MS; performance.now() < end;) await drag(session, game);
      // A slow machine sends far less in that time, and makes up for it by having the whole picture sent again.
      const hasSentEnough = async () => {
        await session.window.press('ctrl+l');
        return session.program.state.kittyPixels > OVERFLOWING_PIXELS;
      };
      await poll(hasSentEnough, LONGEST_TOP_UP_MS);
      await drag(session, game);
      await session.expectCanvas('long play');
    }),
};
