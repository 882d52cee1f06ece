import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LONGEST_STICK, positionsOf, stickLength } from '../../../src/games/bridge/rules/motion.js';
import { pillarAt, rightOf } from '../../../src/games/bridge/rules/pillars.js';
import { advance } from '../../../src/games/bridge/rules/play.js';
import { rules } from '../../../src/games/bridge/rules/rules.js';
import { newGame } from '../../../src/games/bridge/rules/state.js';
import { actingAt } from '../../support/rules.js';

const act = actingAt(rules);

/** A gap of 100 to a pillar 40 wide, so the mark runs from 115 to 125. */
function facingPillar(state = newGame('classic', 'a')) {
  state.next = { left: rightOf(state.here) + 100, width: 40, drift: null };
  return state;
}

function lay(state, length) {
  const start = state.now;
  act(state, 'press', start);
  act(state, 'release', start + length * 4);
  return advance(state, start + 5000);
}

test.each([
  [0, 'short', 0],
  [99.75, 'short', 0],
  [100, 'across', 1],
  [114.75, 'across', 1],
  [115, 'perfect', 2],
  [125, 'perfect', 2],
  [140, 'across', 1],
  [140.25, 'long', 0],
])('a stick of %d is %s', (length, verdict, points) => {
  const state = facingPillar();
  expect(lay(state, length)[0]).toMatchObject({ kind: 'landed', verdict, points });
  expect([state.score, state.over]).toEqual([points, points === 0]);
});

test('perfects in a row raise the bonus, and a plain crossing resets it', () => {
  const state = newGame('classic', 'a');
  const points = [120, 120, 120, 105, 120].map((length) => lay(facingPillar(state), length)[0].points);
  expect(points).toEqual([2, 3, 4, 1, 2]);
});

test('the phases keep their pace', () => {
  const state = facingPillar();
  const phaseAt = (time) => (advance(state, time), state.phase);
  expect(phaseAt(1000)).toBe('waiting');
  act(state, 'press', 1000);
  expect([phaseAt(1200), stickLength(state)]).toEqual(['stretching', 50]);
  act(state, 'release', 1440);
  expect([phaseAt(1620), positionsOf(state).stickAngle]).toEqual(['turning', 45]);
  const [walked, slid] = [1800 + 140 * 4, 1800 + 140 * 6];
  expect([1799, 1800, walked - 1, walked, slid - 1, slid].map(phaseAt)).toEqual([
    'turning',
    'walking',
    'walking',
    'transitioning',
    'transitioning',
    'waiting',
  ]);
  act(state, 'press', 3000);
  act(state, 'release', 3004);
  expect(phaseAt(3600)).toBe('falling');
  const { heroDrop } = positionsOf(state);
  advance(state, 3700);
  expect(positionsOf(state).heroDrop - heroDrop).toBeCloseTo(50);
});

test('the length comes from the times of press and release, even if a frame came between', () => {
  const state = facingPillar();
  advance(state, 90);
  act(state, 'press', 100);
  act(state, 'press', 300);
  advance(state, 570);
  act(state, 'release', 580);
  expect(state.stick).toBe(120);
});

test('the stick stops growing, and a pause holds it until the next press', () => {
  const state = facingPillar();
  act(state, 'press', 0);
  act(state, 'suspend', 200);
  advance(state, 9000);
  expect([state.phase, stickLength(state)]).toEqual(['stretching', 50]);
  act(state, 'press', 9000);
  expect([9100, 99_000].map((now) => stickLength({ ...state, now }))).toEqual([75, LONGEST_STICK]);
});

test('a press that is held from before the view stops starts the next stick, and a stray click does not', () => {
  for (const [actions, phase] of [
    [['press'], 'stretching'],
    [['press', 'release'], 'waiting'],
  ]) {
    const state = facingPillar();
    act(state, 'press', 0);
    act(state, 'release', 440);
    for (const action of actions) act(state, action, 1500);
    advance(state, 1700);
    expect(state.phase).toBe(phase);
  }
});

const mode = fc.constantFrom('classic', 'rising');

test('every gap is within its limits, and can be crossed with a perfect', () => {
  const drifting = { classic: 0, rising: 0 };
  fc.assert(
    fc.property(mode, fc.string(), (mode, seed) => {
      const state = newGame(mode, seed);
      for (let crossing = 0; crossing < 30; crossing++) {
        if (state.next.drift) drifting[mode]++;
        // Letting go at a fixed time fixes where a drifting pillar will be when the stick comes down.
        const releaseAt = state.now + 1000;
        const { left, width } = pillarAt(state.next, releaseAt + 360);
        const gap = left - rightOf(state.here);
        expect(gap >= 40 && gap <= 130 && width >= 20 && width <= 70).toBe(true);
        if (mode === 'rising' && crossing > 12) expect(width).toBeLessThanOrEqual(26);
        act(state, 'press', releaseAt - (gap + width / 2) * 4);
        act(state, 'release', releaseAt);
        advance(state, releaseAt + 2000);
      }
      expect([state.perfects, state.over]).toEqual([30, false]);
    }),
  );
  expect(drifting.classic).toBe(0);
  expect(drifting.rising).toBeGreaterThan(100);
});
