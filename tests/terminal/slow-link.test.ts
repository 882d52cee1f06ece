import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputDecoder } from '../../src/terminal/decoder.js';
import { keyPressed } from '../../src/terminal/events.js';

const ANSWER = '\x1b[0n';

/** Text arrives and numbers are milliseconds of silence. Gives keys by name and pastes in quotes. */
function over(...link: (string | number)[]) {
  const decoder = new InputDecoder();
  let now = 0;
  const events = link.flatMap((step) => {
    if (typeof step === 'string') return decoder.feed(Buffer.from(step), now);
    now += step;
    return (decoder.deadline() ?? Infinity) <= now ? decoder.giveUp() : [];
  });
  return events
    .filter((event) => event.type !== 'reply')
    .map((event) => (event.type === 'paste' ? `"${event.text}"` : (keyPressed(event) ?? event.type)));
}

test('a sequence is the key it was, wherever 300 ms and an answer from tmux cut into it', () => {
  const sequence = fc.constantFrom(
    ...['[D', 'OA', '[3~', '[1;5C', '[<0;10;5M', '[27u', '[I', 'b', '\x7f', '[200~sod\r\x1b[201~'],
  );
  const cut = fc.tuple(fc.integer({ min: 0, max: 300 }), fc.constantFrom('', ANSWER));
  fc.assert(
    fc.property(sequence, fc.array(cut, { minLength: 20, maxLength: 20 }), (rest, cuts) => {
      const link = [...`\x1b${rest}`].flatMap((byte, i) => [byte, cuts[i][1], cuts[i][0]]);
      expect(over(...link, 'x', 5000)).toEqual(over(`\x1b${rest}x`));
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['Esc alone comes within 350 ms', ['\x1b', 350], ['escape']],
  ['answers to frames do not put Esc off', ['\x1b', 200, ANSWER, 100, ANSWER, 50], ['escape']],
  ['Esc under the kitty protocol comes at once', ['\x1b[27u'], ['escape']],
  ['Esc and then a key are two keys', ['\x1b', 120, 'q'], ['escape', 'q']],
  ['Esc twice is two', ['\x1b', 120, '\x1b', 350], ['escape', 'escape']],
  ['Esc and then an arrow', ['\x1b', 120, '\x1b[A'], ['escape', 'up']],
  ['a rest that comes later still is no text', ['\x1b', 800, '[200~dd\x1b[201~'], ['escape', '"dd"']],
  ['a bracket long after Esc is a bracket', ['\x1b', 2000, '[d'], ['escape', '[', 'd']],
  ['a paste outlasts any stall', ['\x1b[200~a\r', 1300, 'dd', 60_000, 'q\x1b[201~'], ['"a\nddq"']],
  ['reports in a stall are no text', ['\x1b[200~a', ANSWER, '\x1b[<35;1;1M\x1b[Ob\x1b[201~'], ['"ab"']],
  ['Ctrl+C leaves a paste with no end', ['\x1b[200~dd', 5000, '\x03', 350], ['ctrl+c']],
  ["so does kitty's", ['\x1b[200~d\x1b', 5000, '\x1b[57442;5u\x1b[99;5u\x1b[99;5:3u', 350], ['ctrl+c']],
  ['a pasted Ctrl+C is text', ['\x1b[200~a\x03', 100, 'dd\x1b[201~', 5000], ['"a\x03dd"']],
])('%s', (_, link, expected) => expect(over(...link)).toEqual(expected));
