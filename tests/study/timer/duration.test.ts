import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countdownText, readDuration, spanText } from '../../../src/study/timer/rules/duration.js';

test.each([
  ['25', 1500],
  ['25m', 1500],
  ['90s', 90],
  ['1h30m', 5400],
  ['1h30', 5400],
  ['1H 30M', 5400],
  [' 25 min ', 1500],
  ['1.5 hours', 5400],
  ['0.5', 30],
  ['1h2m3s', 3723],
  ['12h', 43_200],
])('%j is %i seconds', (text, seconds) => {
  expect(readDuration(text)).toEqual({ ms: seconds * 1000 });
});

test.each([
  ...[
    '',
    ' ',
    'soon',
    '-5',
    '1e3',
    '25x',
    '5m1h',
    '1:30',
    '1,5h',
    '2 5',
    '1.2.3',
    'm',
    '1m30',
    '9'.repeat(1e6),
  ].map((text) => [text, 'not a duration']),
  ['0', 'too short'],
  ['0.1s', 'too short'],
  ['721', 'too long'],
  ['9'.repeat(30), 'too long'],
])('refusal %#', (text, problem) => {
  expect(readDuration(text).problem).toContain(problem);
});

test('any text is whole seconds within the limits, or a problem', () => {
  const near = fc.stringOf(fc.constantFrom(...'0123456789..hms  -e'));
  fc.assert(
    fc.property(fc.oneof(near, fc.fullUnicodeString()), (text) => {
      const { ms, problem } = readDuration(text);
      return problem ? ms === undefined : ms % 1000 === 0 && ms >= 1000 && ms <= 43_200_000;
    }),
    { numRuns: 5000 },
  );
});

test('hours, minutes and seconds add up', () => {
  fc.assert(
    fc.property(fc.nat(10), fc.nat(59), fc.integer({ min: 1, max: 999 }), (h, m, s) => {
      expect(readDuration(`${h}h${m}m${s}s`).ms).toBe(((h * 60 + m) * 60 + s) * 1000);
    }),
  );
});

test('times are written for people', () => {
  expect([0, 1, 59_001, 1_500_000, 3_600_000].map(countdownText)).toEqual([
    '00:00',
    '00:01',
    '01:00',
    '25:00',
    '1:00:00',
  ]);
  expect([0, 40_000, 1_500_000, 3_900_000, 7_200_000].map(spanText)).toEqual([
    '0 min',
    '40 s',
    '25 min',
    '1 h 05',
    '2 h',
  ]);
});
