import { Match } from '../../src/arcade/rules/match.js';
import { nextInt, seedRandom } from '../../src/core/random.js';
import { actionsFor } from '../../src/games/dots/rules/play.js';
import { target } from '../../src/games/letters/rules/round.js';
import { longestChain } from '../games/dots/players.js';

/** Dots at a person's pace: a look at the board, and then the longest chain. */
export function playDots(rules, setup, thinkMs = 3000, moves = Infinity) {
  const match = new Match(rules, rules.start(setup));
  const random = seedRandom(setup.seed);
  while (!match.isDecided && match.state.movesMade < moves) {
    match.advance(match.time + nextInt(random, thinkMs / 4, thinkMs));
    for (const action of actionsFor(longestChain(match.state.board, setup.mode !== 'plain'))) {
      match.advance(match.time + nextInt(random, 40, 200));
      match.act(action);
    }
  }
  return match;
}

/** Bridge: so many crossings, each aimed at the middle of its pillar, and then a miss. */
export function playBridge(rules, setup, crossings) {
  const match = new Match(rules, rules.start(setup));
  const random = seedRandom(setup.seed);
  const landed = (ms) => {
    const trial = new Match(rules, structuredClone(match.state));
    trial.advance(match.time + ms);
    trial.act('release');
    trial.advance(trial.time + 1000);
    return !trial.isDecided;
  };
  for (let crossed = 0; !match.isDecided; crossed++) {
    while (match.state.phase !== 'waiting') match.advance(match.time + 50);
    match.advance(match.time + nextInt(random, 200, 1200));
    match.act('press');
    let ms = nextInt(random, 1, 20);
    while (crossed < crossings && !landed(ms)) ms += 20;
    match.advance(match.time + ms);
    match.act('release');
    match.advance(match.time + 1000);
  }
  return match;
}

/** Finishes the round on an offline game's screen, in any of Letters' scored modes. */
export function findLetters(game, msEach = 1000) {
  const { round } = game.host;
  for (let turn = 0; turn < 26 && !round.match.isOver; turn++) {
    game.skip(msEach);
    round.act(target(round.state)!.index);
  }
  for (let frame = 0; frame < 4; frame++) game.skip(3000);
  game.wait(1000);
}

/** Lets a round's last animation pass, and the moment in which its end screen takes no keys. */
export function waitForEndScreen(game) {
  for (const ms of [0, 5000, 5000, 1000]) game.wait(ms);
}

/** In a pty, where a round of Bridge has begun. */
export async function missInBridge(pty) {
  await pty.waitFor('enter drop');
  pty.press('space', 'enter');
  await pty.waitFor('copy code');
}

export async function missInBridgeAndCopy(pty) {
  await missInBridge(pty);
  pty.press('c');
  await pty.waitFor('Copied');
}
