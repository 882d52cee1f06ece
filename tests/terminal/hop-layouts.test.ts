import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { KeyMapper } from '../../src/games/hop/controls/key-mapper.js';
import { InputDecoder } from '../../src/terminal/decoder.js';
import { storedKeys } from '../games/hop/screens/support.js';
import { home } from '../support/command.js';

/** A key as the kitty protocol reports it: its letter, and the US key at its place. */
const down = (letter, place) =>
  `\x1b[${letter.codePointAt(0)}::${place.codePointAt(0)};1;${letter.codePointAt(0)}u`;
const up = (letter, place) => `\x1b[${letter.codePointAt(0)}::${place.codePointAt(0)};1:3u`;

function actionsOf(bytes) {
  const pad = new KeyMapper({ reportsReleases: bytes.startsWith('\x1b') }, storedKeys());
  for (const event of new InputDecoder().feed(Buffer.from(bytes))) pad.handle(event);
  return pad.take({ grounded: true, reload: 1 });
}

const store = (keys) => writeFileSync(join(home(), 'hop-keys.json'), JSON.stringify({ version: 1, keys }));

test.each([
  ["AZERTY, at A's place", down('q', 'a') + up('q', 'a'), ['holdLeft', 'releaseLeft']],
  ["AZERTY, at W's place", down('z', 'w'), ['jump']],
  ["AZERTY, at Z's place", down('w', 'z'), ['hop']],
  ['AZERTY, the letter that the hints name', down('a', 'q'), ['holdLeft']],
  ['AZERTY with no place reported', 'q', []],
  ['Russian', down('ч', 'x'), ['shoot']],
  ['Russian with no place reported', 'фЧ', ['left', 'shoot']],
  ['Caps Lock', 'D', ['right']],
])('%s', (_, bytes, actions) => expect(actionsOf(bytes)).toEqual(actions));

test('stored keys go by their letters', () => {
  store({ shoot: ['z'], hop: ['k'], jump: ['ф'] });
  expect(actionsOf(down('z', 'w') + down('ф', 'a') + up('ф', 'a'))).toEqual(['shoot', 'jump', 'releaseJump']);
  expect(actionsOf(down('w', 'z'))).toEqual([]);
});

test('rebinding one control leaves the others at their places', () => {
  storedKeys().bind('shoot', 'f');
  expect(actionsOf(down('z', 'w') + down('f', 'f'))).toEqual(['jump', 'shoot']);
});
