import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { digest } from '../../src/core/digest.js';
import { machineOf } from '../../src/storage/machine.js';
import { home } from '../support/command.js';

const idOf = (folder: string, TEABREAK_HOST?: string) =>
  machineOf(join(home(), folder), { TEABREAK_HOST }).id;

test('another folder or another host is another machine', () => {
  expect(new Set([idOf('a'), idOf('b'), idOf('a', 'desktop'), idOf('a', 'laptop')]).size).toBe(4);
});

test('a folder is the same machine once it is made, and through a link', () => {
  symlinkSync(home(), join(home(), 'link'));
  const before = idOf('link/a/b');
  mkdirSync(join(home(), 'a/b'), { recursive: true });
  expect([idOf('link/a/b'), idOf('a/b')]).toEqual([before, before]);
});

test('digests stay as they are, since stored ids are made of them', () => {
  expect(digest('teabreak')).toBe('quh7gebite');
});
