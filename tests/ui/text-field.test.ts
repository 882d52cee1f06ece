import { expect, test } from 'vitest';
import { InputDecoder } from '../../src/terminal/decoder.js';
import { TextField } from '../../src/ui/text-field.js';
import { keyBytes } from '../support/pty.js';

function typed(field: TextField, ...keys: string[]) {
  for (const event of new InputDecoder().feed(Buffer.from(keys.map(keyBytes).join(''))))
    if (event.type !== 'reply') field.handle(event);
  return field;
}

test('the cursor moves and erases by whole characters', () => {
  expect(typed(new TextField('a👨‍👩‍👧日'), 'left', 'backspace', 'q?', 'home', 'delete', 'end', '!').text).toBe(
    'q?日!',
  );
});

test('words can be erased', () =>
  expect(typed(new TextField('read the book '), 'ctrl+w').text).toBe('read the '));

test('a paste is one line', () =>
  expect(typed(new TextField(), '\x1b[200~one\r\ntwo\x1b\r\n\x1b[201~').text).toBe('one two '));

test('text past the limit is refused whole', () => {
  expect(typed(new TextField('abc', 5), '\x1b[200~defg\x1b[201~')).toMatchObject({
    text: 'abc',
    refused: true,
  });
});

test('the view scrolls to keep the cursor in sight', () => {
  expect(new TextField('日本語です').view(6)).toEqual({ before: 'です', cursor: ' ', after: '' });
  expect(typed(new TextField('日本語です'), 'home').view(5)).toEqual({
    before: '',
    cursor: '日',
    after: '本',
  });
});
