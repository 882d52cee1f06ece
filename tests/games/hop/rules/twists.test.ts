import { expect, test } from 'vitest';
import { finished } from '../../../../src/core/sliced.js';
import { info } from '../../../../src/games/hop/info.js';
import { provenLevel } from '../../../../src/games/hop/rules/levels/daily.js';
import { replay } from '../../../../src/games/hop/rules/rules.js';
import { createWorld } from '../../../../src/games/hop/rules/world.js';
import { levelOf } from './support.js';

/** Takes away what the twist gave. */
const WITHOUT = { keys: /j(?= |$)/gm, switches: /\//g, dash: /^; moves.*/m, pound: /^; moves.*/m };

test.each(info.twists!)('$title can be finished, by a route that needs its twist', ({ id }) => {
  const { text, proof } = finished(provenLevel('daily-2027-01-01', id));
  const statusIn = (level) =>
    replay(level, createWorld(level, { bare: true }), proof.route, proof.ticks).status;
  expect([statusIn(levelOf(text)), levelOf(text).warnings]).toEqual(['won', []]);
  expect(statusIn(levelOf(text.replace(WITHOUT[id], ' ')))).not.toBe('won');
});
