import { expect, test } from 'vitest';
import { InputDecoder } from '../../src/terminal/decoder.js';
import { LineEditor } from '../../src/ui/line-editor.js';
import { keyBytes } from '../support/pty.js';

function typed(field: LineEditor, ...keys: string[]) {
  for (const event of new InputDecoder().feed(Buffer.from(keys.map(keyBytes).join(''))))
    if (event.type !== 'reply') field.handle(event);
  return field;
}

test('the cursor moves and erases by whole characters', () => {
  expect(typed(new LineEditor('a👨‍👩‍👧日'), 'left', 'backspace', 'q?', 'home', 'delete', 'end', '!').text).toBe(
    'q?日!',
  );
});

test('words can be erased', () =>
  expect(typed(new LineEditor('read the book '), 'ctrl+w').text).toBe('read the '));

test('a paste is one line', () =>
  expect(typed(new LineEditor(), '\x1b[200~one\r\ntwo\x1b\r\n\x1b[201~').text).toBe('one two '));

test('text past the limit is refused whole', () => {
  expect(typed(new LineEditor('abc', 5), '\x1b[200~defg\x1b[201~')).toMatchObject({
    text: 'abc',
    refused: true,
  });
});

test('the view scrolls to keep the cursor in sight', () => {
  expect(new LineEditor('日本語です').view(6)).toEqual({ before: 'です', cursor: ' ', after: '' });
  expect(typed(new LineEditor('日本語です'), 'home').view(5)).toEqual({
    before: '',
    cursor: '日',
    after: '本',
  });
});
