import { expect, test } from 'vitest';
import { dailySeed, twistOf } from '../../../../src/arcade/daily.js';
import { info } from '../../../../src/games/hop/info.js';
import { provenLevel } from '../../../../src/games/hop/rules/levels/daily.js';
import { finished } from '../../../../src/core/sliced.js';
import { countContents } from '../../../../src/games/hop/rules/routes/findings.js';
import { replay } from '../../../../src/games/hop/rules/rules.js';
import { createWorld } from '../../../../src/games/hop/rules/world.js';
import { levelOf } from './support.js';

const DATES = Array.from({ length: 365 }, (_, day) =>
  new Date(Date.UTC(2027, 0, day + 1)).toISOString().slice(0, 10),
);

test('a year of daily levels are all finishable and all different', () => {
  const levels = DATES.map((date) => {
    const { text, proof } = finished(provenLevel(dailySeed(date), twistOf(info, date)?.id));
    const level = levelOf(text);
    expect(replay(level, createWorld(level, { bare: true }), proof.route, proof.ticks).status).toBe('won');
    expect([countContents(level).stars, level.checkpoints.all.length]).toEqual([3, 2]);
    return level;
  });
  expect(new Set(levels.map((level) => level.fingerprint)).size).toBe(365);
  expect(new Set(levels.map((level) => level.world)).size).toBe(3);
});
