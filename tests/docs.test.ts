import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { SETTINGS } from '../src/storage/settings-table.js';

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'CHANGELOG.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

test('the manual lists every setting with its default', () => {
  const rows = [...readFileSync('docs/settings.md', 'utf8').matchAll(/^\| `([a-z]\w+)` +\| `(.+?)` /gm)];
  expect(rows.map(([, key, initial]) => [key, JSON.parse(initial)])).toEqual(
    Object.entries(SETTINGS).map(([key, { initial }]) => [key, initial]),
  );
});

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const links = readFileSync(page, 'utf8').match(/(?<=\]\()(?!https:|#)[^)#]+/g) ?? [];
  expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);
});

test('the README names the Node that package.json asks for', () => {
  const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
  const [named] = /With Node .*?, in a clone/.exec(readFileSync('README.md', 'utf8'))!;
  expect(named.match(/\d+\.\d+/g)).toEqual(engines.node.match(/\d+\.\d+/g));
});
