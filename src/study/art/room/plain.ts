import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import type { PlainArt } from '../../../graphics/plain-art.js';
import { truncate, wrap } from '../../../graphics/text.js';
import { outdoorsText, type Outdoors } from '../../cafe/outdoors.js';
import { REWARDS } from '../../cafe/rules/rewards.js';
import type { Room } from '../../cafe/rules/room.js';
import { spanText } from '../../timer/rules/duration.js';
import { plainCompanion } from '../companion-art.js';
import { plainDrink } from '../plain-drinks.js';
import { PlainScenery } from '../plain-scenery.js';
import { plainWindow } from '../window-view.js';
import { CREAM, LIGHT, PINK } from './thing.js';

const SHELVES: PlainArt = {
  lines: ['|||/  %%%%', '====== \\/%', ' _  _   _%', '(_)[_] (_)', '=========='],
  colour: 0xe0a56b,
  colours: { '%': 0x7cd46b },
};
const MACHINE: PlainArt = {
  lines: [' ________', '|_o____o_|', '| T    T |', '|_U____U_|'],
  colour: 0x7fd9cc,
};
const CAKE: PlainArt = {
  lines: [' o o o', '|~~~~~|', '|_____|', '  _|_'],
  colour: 0xffd9e3,
  colours: { o: 0xff6b7a },
};
/** The lights, the tallest figure and the counter. */
const PICTURE_ROWS = 7;
/** Keeps a project and its time on one line. */
const NO_BREAK = '\u00a0';

const namesOf = (ids: readonly string[]): string[] =>
  ids.map((id) => REWARDS.find((reward) => reward.id === id)!.name);

/** As many of the names as fit in so many rows, and then how many more there are. */
function listed(label: string, names: readonly string[], cols: number, rows: number): string[] {
  for (let count = names.length; count > 0; count--) {
    const more = count < names.length ? ` and ${names.length - count} more` : '';
    const lines = wrap(`${label}: ${names.slice(0, count).join(', ')}${more}.`, cols);
    if (lines.length <= rows) return lines.map((line) => line.replaceAll(NO_BREAK, ' '));
  }
  return names.length > 0 && rows > 0 ? [`${label}: ${names.length}.`] : [];
}

function describe(room: Room, outdoors: Outdoors, { cols, rows }: Rect): [line: string, colour: Rgb][] {
  const share = Math.max(1, Math.floor(rows / 5));
  const shelves = room.shelves.map(({ name, focusMs }) =>
    `${name} ${spanText(focusMs)}`.replaceAll(' ', NO_BREAK),
  );
  const tinted = (lines: string[], colour: Rgb): [string, Rgb][] => lines.map((line) => [line, colour]);
  const others = [
    ...tinted(listed('Regulars', namesOf(room.regulars), cols, share), PINK),
    ...tinted(listed('Shelves', shelves, cols, share), LIGHT),
    ...tinted([`Outside: ${outdoorsText(outdoors)}.`], 0x9cd0ff),
  ];
  const newestFirst = namesOf(room.things).reverse();
  return [...tinted(listed('Here', newestFirst, cols, Math.max(1, rows - others.length)), CREAM), ...others];
}

/** Characters cannot draw forty things, so a small picture of the counter has their names under it. */
export function drawPlainCafe(canvas: Canvas, area: Rect, room: Room, outdoors: Outdoors): void {
  const words = inset(lineOf(area, 0, Math.max(0, area.rows - PICTURE_ROWS)), 1, 0);
  const lines = words.cols > 0 ? describe(room, outdoors, words).slice(0, words.rows) : [];
  const rows = PICTURE_ROWS + Math.floor((words.rows - lines.length) / 2);
  const scenery = new PlainScenery(canvas, lineOf(area, 0, Math.min(rows, area.rows)), (rows - 0.5) / rows);
  canvas.fill(area, 0x241416);
  canvas.fill(scenery.area, 0x2e1a26);
  scenery.band("'-.o.-'-.*.-", scenery.horizon - area.row, 0xb98a6b, { o: LIGHT, '*': LIGHT });
  scenery.band('=', -1, 0xe0a56b);
  scenery.place(plainWindow(outdoors), 0.02);
  scenery.place(MACHINE, 0.98);
  scenery.place(plainCompanion('stand', scenery.isWide ? 5 : 3), scenery.isWide ? 0.45 : 0.52);
  if (scenery.isWide) {
    scenery.place(plainDrink('strawberry-matcha', 1, 0), 0.24);
    scenery.place(CAKE, 0.63);
    scenery.place(SHELVES, 0.8);
  }
  lines.forEach(([line, fg], down) =>
    canvas.text(words.col, area.row + rows + down, truncate(line, words.cols), { fg }),
  );
}
