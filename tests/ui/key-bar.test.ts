import { expect, test } from 'vitest';
import { Scene } from '../../src/ui/elements/scene.js';
import { offlineSeat } from '../support/offline-seat.js';

class Keyed extends Scene {
  keys = () =>
    ['a run', 'b jump', 'c shoot', '? help', 'escape pause'].map((text) => ({
      keys: [text.split(' ')[0]],
      label: text.split(' ')[1],
    }));
  help = () => ({ title: 'Keys', lines: [] });
}

test.each([
  [80, ['a run', 'b jump', 'c shoot', '? help', 'esc pause']],
  [30, ['a run', '? help', 'esc pause']],
  [12, ['esc pause']],
])('in %i columns, help and the way out are the last hints to go', (cols, expected) => {
  const seat = offlineSeat({ cols });
  seat.stage.push(new Keyed(seat.stage));
  seat.wait(0);
  expect(seat.text().split('\n').at(-1).trim().split('  ')).toEqual(expected);
});
