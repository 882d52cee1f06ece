import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSamePhase } from '../../../src/study/timer/rules/undo.js';
import { inHome, linesOf } from '../support.js';
import { key } from './offline-study.js';
import { COMMANDS, expectNoChange, gapsUpTo, LIST, SCREENS, sitAt } from './shell-commands.js';
import { runs } from '../../support/soak.js';

test.each(Object.entries(SCREENS))('on %s, a shell command changes nothing, fast or slow', (_, keys) => {
  expectNoChange(keys, [...COMMANDS.slice(0, 8), 'uptime\n']);
});

test('no text at all, at any pace, answers yes to a question or removes a task', () => {
  const anyText = fc.stringOf(fc.constantFrom(...'dddsssyynxlopft5grrvz*#(/]  \t\t\n\n\n'), {
    maxLength: 12,
  });
  const text = fc.oneof(anyText, fc.constantFrom(...COMMANDS.filter((command) => !command.includes('u'))));
  const property = fc.property(
    fc.constantFrom(...Object.values(SCREENS)),
    text,
    gapsUpTo(12_000),
    (keys, typed, gaps) => {
      const { stage, data, type } = sitAt(...keys);
      const { current } = data.timer.read();
      type(typed, gaps);
      expect(linesOf(inHome('todo.txt')).length).toBeGreaterThanOrEqual(LIST.length);
      expect(isSamePhase(current, data.timer.read().current)).toBe(true);
      stage.close();
    },
  );
  fc.assert(property, { numRuns: runs(100), seed: 11 });
});

test('one slip of the finger costs nothing that came before it, and the keys soon work again', () => {
  const { stage, data, send, press } = sitAt();
  press('x', 'c', 'down', 'x', 'c');
  send(key('space'), 2500);
  expect(linesOf(inHome('todo.txt')).map((line) => line.startsWith('x '))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(data.timer.status().state).toBe('paused');
  stage.close();
});

test('a task may begin with the name of a command, once the field has been open for a moment', () => {
  const { stage, type } = sitAt('a');
  type('make tea\n', [200]);
  expect(linesOf(inHome('todo.txt'))).toEqual([...LIST, 'make tea']);
  stage.close();
});
