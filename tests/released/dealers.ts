// One adapter a game. They follow the rules' interfaces; what they return must never change.
import { advance } from '../../src/games/bridge/rules/play.js';
import { rules as bridgeRules } from '../../src/games/bridge/rules/rules.js';
import { newGame as newBridge } from '../../src/games/bridge/rules/state.js';
import { act as actOnDots, actionsFor } from '../../src/games/dots/rules/play.js';
import { playPar } from '../../src/games/dots/rules/search.js';
import { newGame as newDots } from '../../src/games/dots/rules/state.js';
import { dailyLevel } from '../../src/games/hop/rules/levels/daily.js';
import { deal } from '../../src/games/letters/rules/round.js';
import { actingAt } from '../support/rules.js';
import { ENGLISH } from '../games/letters/support.js';

const actOnBridge = actingAt(bridgeRules);
const STRETCH_MS = 4;
const TURN_MS = 90 * 4;

function letters(mode: string, seed: string) {
  const { heap, praise } = deal(ENGLISH, seed, mode);
  return {
    characters: heap.map(({ character }) => character).join(''),
    colours: heap.map(({ colour }) => colour).join(''),
    tilts: heap.map(({ tilt }) => tilt).join(' '),
    lifts: heap.map(({ lift }) => Math.round(lift * 1000)).join(' '),
    praise,
  };
}

/** The lowest square of one colour where loops count, or else the lowest pair. */
function plainMove(dots: readonly number[], columns: number, loops: boolean) {
  const cells = [...dots.keys()].reverse();
  const inner = cells.filter((cell) => cell % columns < columns - 1);
  return [
    ...(loops ? inner.map((cell) => [cell, cell + 1, cell + 1 + columns, cell + columns, cell]) : []),
    ...inner.map((cell) => [cell, cell + 1]),
    ...cells.map((cell) => [cell, cell + columns]),
  ].find((chain) => chain.every((cell) => dots[cell] === dots[chain[0]]))!;
}

/** The board as dealt, and as refilled after each of twenty moves. */
function dots(mode: string, seed: string) {
  const state = newDots(mode as 'moves', seed);
  const boards = [state.board.dots.join('')];
  for (let move = 0; move < 20; move++) {
    const chain = plainMove(state.board.dots, state.board.columns, mode !== 'plain');
    for (const action of actionsFor(chain)) actOnDots(state, action);
    boards.push(`${chain.length > 2 ? 'loop' : 'pair'} ${state.board.dots.join('')}`);
  }
  return { columns: state.board.columns, boards, score: state.score };
}

/** The first twenty pillars, met by a player who lands on each one's middle. */
function bridge(mode: string, seed: string) {
  const state = newBridge(mode as 'classic', seed);
  const pillars: string[] = [];
  while (pillars.length < 20 && !state.over) {
    const { left, width, drift } = state.next;
    pillars.push(`${left}+${width}${drift ? ` drifts ${drift.reach} in ${drift.periodMs}` : ''}`);
    const holdMs = (left + width / 2 - state.here.left - state.here.width) * STRETCH_MS;
    // A whole number of swings brings a drifting pillar back to its middle as the stick lands.
    const period = drift?.periodMs ?? 1;
    const landing = Math.ceil((state.now + holdMs + TURN_MS) / period) * period;
    actOnBridge(state, 'press', landing - TURN_MS - holdMs);
    actOnBridge(state, 'release', landing - TURN_MS);
    advance(state, landing + 10_000);
  }
  return { pillars, score: state.score };
}

function finish<T>(work: Iterator<unknown, T>) {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
}

/** Par closes many loops, after which the refills lack a colour. */
function dotsPar(_mode: string, seed: string) {
  const { score, log } = finish(playPar(seed));
  const cells = log.map(([, action]) => ('cell' in action ? action.cell : '|')).join(' ');
  return { score, moves: cells.split(/ \| ?/).slice(0, -1) };
}

/** The generated level's text. */
const hop = (_mode: string, seed: string) => finish(dailyLevel(seed)).split('\n');

export const DEALERS = { letters, dots, 'dots-par': dotsPar, bridge, hop };
