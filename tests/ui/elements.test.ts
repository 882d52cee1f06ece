import { expect, test } from 'vitest';
import { ButtonGroup } from '../../src/ui/elements/button-group.js';
import { Label } from '../../src/ui/elements/label.js';
import { List } from '../../src/ui/elements/list.js';
import { Scene } from '../../src/ui/elements/scene.js';
import { LineEditor } from '../../src/ui/line-editor.js';
import { offlineSeat } from '../support/offline-seat.js';

const ITEMS = Array.from({ length: 100 }, (_, index) => `item ${index}.`);

class Sample extends Scene {
  ran: string[] = [];
  words = '';
  label = new Label(this, () => this.words, { fg: 0xffffff }, { top: 1, height: 1 });
  buttons = new ButtonGroup(
    this,
    ['Apple', 'Banana'].map((label) => ({
      label,
      key: label[0].toLowerCase(),
      run: () => this.ran.push(label),
    })),
    { top: 0, height: 1 },
  );
  list = new List(this, {
    top: 2,
    right: 1,
    height: 5,
    items: ITEMS,
    paintRow: (canvas, { item, area, isSelected }) =>
      canvas.text(area.col, area.row, `${isSelected ? '>' : ' '}${item}`, { fg: 0xffffff }),
  });
  keys = () => [
    ...this.list.keys(),
    ...this.focusKeys(),
    ...this.buttons.keys(),
    { keys: ['z'], label: 'snooze', about: 'a little sleep', run: () => this.ran.push('z') },
  ];
  help = () => ({ title: 'Sample', lines: [] });
}

function sample() {
  const seat = offlineSeat();
  const scene = new Sample(seat.stage);
  seat.stage.push(scene);
  const text = () => (seat.wait(0), seat.text());
  const find = async (words) => (await seat.screen()).find(words);
  const click = (cell) => ['press', 'release'].forEach((action) => seat.mouse(action, cell));
  return { ...seat, scene, text, find, click };
}

test('one row of the table gives the handler, the key bar and the help', async () => {
  const { scene, press, text, click, find } = sample();
  press('z');
  click(await find('z snooze'));
  expect(scene.ran).toEqual(['z', 'z']);
  press('?');
  expect(text()).toMatch(/z +a little sleep/);
});

test('a click needs its press and its release on one button', async () => {
  const { scene, mouse, click, find } = sample();
  mouse('press', await find('Apple'));
  mouse('release', await find('Banana'));
  expect(scene.ran).toEqual([]);
  click(await find('Banana'));
  expect(scene.ran).toEqual(['Banana']);
});

test('a button that has no room keeps its key', () => {
  const { scene, press, text } = sample();
  scene.buttons.place(undefined);
  press('b');
  expect([scene.ran, text().includes('Banana')]).toEqual([['Banana'], false]);
});

test('a dialog takes the mouse and the focus, and gives the focus back', async () => {
  const { scene, stage, press, click, find } = sample();
  const apple = await find('Apple');
  press('right');
  stage.openDialog({ title: 'Question', actions: [{ label: 'Yes', run() {} }] });
  click(apple);
  press('a', 'tab', 'enter', 'enter');
  expect(scene.ran).toEqual(['Banana']);
});

test('a list follows its selection, and the wheel may leave it', async () => {
  const { press, mouse, click, text, find } = sample();
  press('end');
  expect(text()).toMatch(/item 95\.[^]*>item 99\./);
  mouse('wheel-up', await find('item 97.'));
  expect(text()).toMatch(/item 92\./);
  expect(text()).not.toContain('item 99.');
  click(await find('item 93.'));
  expect(text()).toContain('>item 93.');
});

test("users' text is never read as blessed's tags or as escape codes", () => {
  const { scene, text } = sample();
  scene.words = '{bold}tea{/bold}\x1b[31m';
  expect(text()).toContain('{bold}tea{/bold}?[31m');
});

test("the terminal's cursor is at a field's caret, and nowhere without one", async () => {
  const { stage, display, press, find } = sample();
  stage.openDialog({ title: 'Name', field: new LineEditor('xyz'), actions: [{ label: 'OK', run() {} }] });
  press('left', 'left');
  const cell = await find('xyz');
  expect(display.cells.caret).toEqual(cell);
  press('escape');
  await find('Apple');
  expect(display.cells.caret).toBeUndefined();
});

test("a scene's timers run under other scenes, and end with it", () => {
  const { stage, wait } = sample();
  const [owner, above] = [new Sample(stage), new Sample(stage)];
  const log = [];
  stage.push(owner);
  stage.push(above);
  owner.every(100, () => log.push('tick'));
  owner.onClose(() => log.push('owner closed'));
  above.onClose(() => log.push('above closed'));
  [100, 50, 50].forEach((ms) => wait(ms));
  owner.close();
  wait(500);
  expect(log).toEqual(['tick', 'tick', 'above closed', 'owner closed']);
});

test('closed scenes and dialogs leave nothing behind in blessed', () => {
  const { stage, press, text } = sample();
  const held = () => (text(), [stage.screen.children.length, stage.screen.clickable.length]);
  const before = held();
  const scene = new Sample(stage);
  stage.push(scene);
  press('?');
  expect(held()).not.toEqual(before);
  scene.close();
  expect(held()).toEqual(before);
});
