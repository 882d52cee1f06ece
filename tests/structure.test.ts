import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) =>
  /\.ts$/.test(file),
);

const importsOf = (file: string) =>
  ts
    .preProcessFile(readFileSync(join('src', file), 'utf8'))
    .importedFiles.filter(({ fileName }) => /^\..*\.js$/.test(fileName))
    .map(({ fileName }) => join(dirname(file), fileName.replace(/js$/, 'ts')));

test('there are no import cycles, not even of types', () => {
  const cycles: string[] = [];
  const done = new Set<string>();
  const visit = (file: string, trail: string[]) => {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    else if (!done.has(file)) importsOf(file).forEach((next) => visit(next, [...trail, file]));
    done.add(file);
  };
  sources.forEach((file) => visit(file, []));
  expect(done.size).toBeGreaterThan(100);
  expect(cycles).toEqual([]);
});

test('only graphics/ and terminal/ know the size of a cell in units or pixels', () => {
  const knows = (file: string) =>
    /CELL_(WIDTH|HEIGHT)|BLOCK_CELL|\.bitmap\b|toPixels/.test(readFileSync(join('src', file), 'utf8'));
  expect(sources.filter((file) => !/^(graphics|terminal)\//.test(file) && knows(file))).toEqual([]);
});

test('key tables call keys what the decoder does', () => {
  const textOf = (file: string) => readFileSync(join('src', file), 'utf8');
  const decoded = textOf('terminal/sequences.ts');
  const named = sources
    .flatMap((file) => textOf(file).match(/\bkeys: \[[^\]]*|(?<=label: .*)key: '[^']*'(?! \|)/g) ?? [])
    .flatMap((row) => row.match(/'[a-z][\w+-]+'/g) ?? [])
    .map((name) => name.replace(/(ctrl|alt|shift)\+/g, ''));
  expect(named).toContain("'page-up'");
  expect(named.filter((name) => name.length > "'x'".length && !decoded.includes(name))).toEqual([]);
});
