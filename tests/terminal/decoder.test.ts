import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputDecoder } from '../../src/terminal/decoder.js';
import { keyPressed } from '../../src/terminal/events.js';
import { MAX_PASTE } from '../../src/terminal/paste-buffer.js';

function decode(...reads: (string | Uint8Array)[]) {
  const decoder = new InputDecoder();
  return [...reads.flatMap((read) => decoder.feed(Buffer.from(read))), ...decoder.giveUp()];
}

const names = (bytes: string) =>
  decode(bytes).map((event) => (event.type === 'reply' ? event.to : keyPressed(event)));

describe('keys', () => {
  test.each([
    ['a', 'a'],
    ['A', 'a'],
    [' ', 'space'],
    ['\r', 'enter'],
    ['\r\n', 'enter'],
    ['\x7f', 'backspace'],
    ['\x03', 'ctrl+c'],
    ['\x1b', 'escape'],
    ['\x1bb', 'alt+b'],
    ['\x1b[A', 'up'],
    ['\x1bOD', 'left'],
    ['\x1b[1;5C', 'ctrl+right'],
    ['\x1b[Z', 'shift+tab'],
    ['\x1b[3~', 'delete'],
    ['🍅', '🍅'],
    ['\x1b[99;5u', 'ctrl+c'],
    ['\x1b[99;133u', 'ctrl+c'],
    ['\x1b[1089::99;5u', 'ctrl+c'],
    ['\x1b[47:63;2;63u', '?'],
    ['\x1b[27u', 'escape'],
    ['\x1b[91;5u', 'escape'],
    ['\x1b[113;17u', 'alt+q'],
    ['\x1b[113;65;81u', 'q'],
    ['\x1b[27;5;99~', 'ctrl+c'],
    ['\x1b[27;2;63~', '?'],
    ['\x1b[57414u', 'enter'],
    ['\x1b[9;2u', 'shift+tab'],
    ['\x1b[0;;229u', 'å'],
    ['\x1bB', 'alt+b'],
    ['\x1b[1089;5u', 'ctrl+c'],
  ])('%j is %s', (bytes, name) => expect(names(bytes)).toEqual([name]));

  test('a kitty key has a press, repeats and a release, all under one name', () => {
    expect(decode('\x1b[97:65;2;65u\x1b[97;1:2;97u\x1b[97;1:3u\x1b[1;1:3C')).toMatchObject([
      { key: 'a', text: 'A', action: 'press' },
      { key: 'a', text: 'a', action: 'repeat' },
      { key: 'a', action: 'release' },
      { key: 'right', action: 'release' },
    ]);
  });

  test.each([
    ['Caps Lock', 'J', { key: 'j', text: 'J', shift: false }],
    ['Caps Lock, under kitty', '\x1b[106;65;74u', { key: 'j', text: 'J', shift: false }],
    ['Russian', 'ч', { key: 'x', text: 'ч' }],
    ['Russian with Caps Lock', 'Й', { key: 'q', text: 'Й' }],
    ['Russian, under kitty', '\x1b[1095::120;1;1095u', { key: 'x', text: 'ч', place: 'x' }],
    ['Bulgarian, whose letters lie elsewhere', '\x1b[1095::39;1;1095u', { key: "'", text: 'ч' }],
    ['Thai', '\x1b[3633::121;1;3633u', { key: 'y', text: '\u0e31' }],
    ['Greek', 'π', { key: 'p', text: 'π' }],
    ['Hebrew', 'ש', { key: 'a', text: 'ש' }],
    ['French', '\x1b[113::97;1;113u', { key: 'q', text: 'q', place: 'a' }],
    ['German', '\x1b[246::59;1;246u', { key: 'ö', text: 'ö', place: ';' }],
    ['Option+L on a German Mac', '\x1b[108;3;64u', { key: '@', text: '@', alt: false }],
    ['AltGr+Q', '\x1b[113;7;64u', { key: '@', text: '@', alt: false, ctrl: false }],
    ['Alt+B, sent with its own letter', '\x1b[98;3;98u', { key: 'b', text: '', alt: true }],
  ])('%s', (_, bytes, event) => expect(decode(bytes)).toMatchObject([event]));

  test('Esc just before a sequence is still Esc', () =>
    expect(names('\x1b\x1b[B')).toEqual(['escape', 'down']));
});

test('every mouse report in a read arrives, and a drag is not a press', () => {
  const events = decode(
    '\x1b[<0;3;4M\x1b[<32;5;4M\x1b[<0;-2;4m\x1b[<35;1;1M\x1b[<64;1;1M\x1b[<65;1;1M\x1b[<2;1;1M',
  );
  expect(events).toMatchObject([
    { action: 'press', col: 2, row: 3 },
    { action: 'drag', col: 4 },
    { action: 'release', col: -3 },
    { action: 'hover' },
    { action: 'wheel-up' },
    { action: 'wheel-down' },
  ]);
});

test('focus, paste and answers', () => {
  expect(decode('\x1b[O\x1b[200~a\r\nq\x1b[A\x1b[201~\x1b[?0u\x1b[?62;4c\x1b[0n')).toEqual([
    { type: 'focus', focused: false },
    { type: 'paste', text: 'a\nq\x1b[A' },
    { type: 'reply', to: 'keyboard', flags: 0 },
    { type: 'reply', to: 'attributes', attributes: [62, 4] },
    { type: 'reply', to: 'status' },
  ]);
});

test('an endless paste is cut, and none of it turns into keys', () => {
  expect(decode(`\x1b[200~${'q'.repeat(3 * MAX_PASTE)}\x1b[201~`)).toEqual([
    { type: 'paste', text: 'q'.repeat(MAX_PASTE) },
  ]);
});

const UNKNOWN = [
  '\x1b[99;99z',
  '\x1b[12;40R',
  '\x1b[?2026;2$y',
  '\x1b]11;rgb:00/00/00\x07',
  '\x1b]52;c;cQ==\x1b\\',
  '\x1bP1$r0m\x1b\\',
  '\x1b_other\x1b\\',
  '\x1b[Mq!!',
  '\x1b[[A',
  '\x1b[57441;2u',
  '\x1b[9999999999u',
  `\x1b[${'1;'.repeat(500)}A`,
];

test.each(UNKNOWN)('unknown sequence %# is dropped whole', (bytes) =>
  expect(names(`a${bytes}b`)).toEqual(['a', 'b']),
);

test.each(['\x1b[1;', '\x1b]0;title', '\x1bO', '\x1b[M'])('Ctrl+C gets through the unfinished %j', (bytes) =>
  expect(names(`${bytes}\x03`)).toEqual(['ctrl+c']),
);

test('the events are the same however any bytes are cut into reads', () => {
  const known = [
    '\x1b',
    '\x1b[',
    '\x1b[200~',
    '\x1b[201~',
    '\x1b[<32;10;5M',
    '\x1b[97;1:3u',
    '\x1b[1;5C',
    '\r',
    '\n',
    '日',
    '🍅',
    ...UNKNOWN,
  ];
  const piece = fc.oneof(
    fc.constantFrom(...known).map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 4 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), fc.array(fc.nat(), { maxLength: 40 }), (pieces, cuts) => {
      const bytes = Buffer.concat(pieces);
      const ends = [...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
      expect(decode(...ends.map((end, i) => bytes.subarray(ends[i - 1] ?? 0, end)))).toEqual(decode(bytes));
    }),
    { numRuns: 2000 },
  );
});

test('no control sequence crashes the reader or types a control character', () => {
  const parameters = fc.stringOf(fc.constantFrom(...'0123456789;;::<?-'), { maxLength: 16 });
  fc.assert(
    fc.property(parameters, fc.constantFrom(...'uu~MmABZcn'), (text, final) =>
      decode(`\x1b[${text}${final}`).every(
        (event) => event.type !== 'key' || (event.key !== '' && !/\p{Cc}/u.test(event.text)),
      ),
    ),
    { numRuns: 5000 },
  );
});

test('Alt+P is given up as quickly as Esc, but a string under way is waited for', () => {
  const patienceAfter = (bytes: string) => {
    const decoder = new InputDecoder();
    decoder.feed(Buffer.from(bytes));
    return decoder.deadline();
  };
  expect(patienceAfter('\x1bP')).toBe(patienceAfter('\x1b'));
  expect(patienceAfter('\x1bP>|xterm')).toBeGreaterThan(patienceAfter('\x1b'));
});
