import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { afterEach, expect, test, vi } from 'vitest';
import { BlessedBox, BlessedScreen } from '../../src/ui/elements/blessed-adapter.js';

afterEach(() => vi.restoreAllMocks());

const WINDOW = { cols: 40, rows: 10 };

class Box extends BlessedBox {
  held = 0;

  constructor(parent, options = {}) {
    super({ scrollable: false, alwaysScroll: true, ...options, parent, screen: parent.screen });
  }

  get shown() {
    return this.shownRect;
  }

  protected get contentRows() {
    return this.held ?? 0;
  }
}

test('the installed blessed is the pinned one', () => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(createRequire(import.meta.url)('blessed/package.json').version).toBe(dependencies.blessed);
});

test('no other file imports blessed or names its undocumented parts', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter(
    (file) => file.endsWith('.ts') && !file.endsWith('.d.ts'),
  );
  const PRIVATE =
    /from 'blessed|\.(lpos|childBase|_getCoords|_ci|_scrollBottom|_recalculateIndex|parseContent)\b|screen\.(clickable|hover)\b/;
  const users = files.filter((file) => PRIVATE.test(readFileSync(`src/${file}`, 'utf8')));
  expect(users).toEqual([expect.stringContaining('blessed-adapter.ts')]);
});

test('positions follow the size of the window, and nothing is written', () => {
  const write = vi.spyOn(process.stdout, 'write');
  const screen = new BlessedScreen();
  const parent = new Box(screen, { left: 2, right: 4, bottom: 0, height: 5 });
  const child = new Box(parent, { left: 'center', top: 1, width: 10, height: '100%-2' });
  screen.layOut(WINDOW);
  expect(child.shown).toEqual({ col: 14, row: 6, cols: 10, rows: 3 });
  screen.layOut({ cols: 60, rows: 20 });
  expect(child.rect).toEqual({ col: 24, row: 16, cols: 10, rows: 3 });
  parent.hidden = true;
  screen.layOut(WINDOW);
  expect(parent.shown).toBeUndefined();
  expect(write).not.toHaveBeenCalled();
});

test('the mouse finds the topmost visible box that takes it', () => {
  const screen = new BlessedScreen();
  const parent = new Box(screen, { clickable: true });
  const [lower, upper] = [1, 2].map(() => new Box(parent, { clickable: true, width: 5, height: 1 }));
  new Box(parent);
  const boxAt = (col: number) => {
    screen.layOut(WINDOW);
    return [parent, lower, upper].indexOf(screen.pointAt({ col, row: 0 }));
  };
  expect([boxAt(5), boxAt(4)]).toEqual([0, 2]);
  expect([upper.hovered, lower.hovered]).toEqual([true, false]);
  lower.setFront();
  expect(boxAt(4)).toBe(1);
  lower.hidden = true;
  expect(boxAt(4)).toBe(2);
});

test('scrolling moves the children, stops at the end, and comes back when the content shrinks', () => {
  const screen = new BlessedScreen();
  const box = new Box(screen, { scrollable: true, height: 4 });
  const child = new Box(box, { top: 7, height: 1 });
  box.held = 10;
  screen.layOut(WINDOW);
  expect(child.shown).toBeUndefined();
  box.scroll(10);
  screen.layOut(WINDOW);
  expect([box.scrolledRows, child.shown?.row]).toEqual([6, 1]);
  box.held = 5;
  screen.layOut(WINDOW);
  expect(box.scrolledRows).toBe(1);
});

test('an ancestor hears which box got the focus', () => {
  const parent = new Box(new BlessedScreen());
  const child = new Box(new Box(parent));
  let heard;
  parent.on('element focus', (box) => (heard = box));
  child.focus();
  expect([heard === child, child.focused, parent.focused]).toEqual([true, true, false]);
});

test('a destroyed box takes its descendants off the list for the mouse', () => {
  const screen = new BlessedScreen();
  const parent = new Box(screen, { clickable: true });
  const child = new Box(parent, { clickable: true });
  expect(screen.clickable.length).toBe(2);
  parent.destroy();
  expect([screen.clickable.length, child.destroyed]).toEqual([0, true]);
});
