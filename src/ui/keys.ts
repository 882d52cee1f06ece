import { padEnd, textWidth } from '../graphics/text.js';
import { keyPressed, type InputEvent } from '../terminal/events.js';

/** One row of a screen's key table, from which its handler, its key bar and its help all come. */
export interface KeyRow {
  /** As `keyPressed` names them. A click on the row's hint presses the first. */
  keys: readonly string[];
  /** Shown in place of the first key's name: `←→`, or `drag` for a row with no keys. */
  shown?: string;
  label: string;
  /** For the help, where there is room to say more than the label does. */
  about?: string;
  /** Without this, the row describes input that its screen's `onInput` takes. */
  run?(key: string): void;
  /** It runs again while the key is held. */
  repeats?: boolean;
  /** By default a row is on the key bar and in the help. */
  listed?: 'help' | 'nowhere';
}

const SHORT_NAMES: Record<string, string> = { escape: 'esc', delete: 'del' };
const ARROW_WORDS: Record<string, string> = {
  '←→': 'left/right',
  '↑↓': 'up/down',
  '↑': 'up',
  '↓': 'down',
  '←': 'left',
  '→': 'right',
};
const HELP_COLUMN_COLS = 33;

/** `^v` would read as Ctrl+V, so in plain characters the arrows are spelled out. */
export function shownKey({ keys: [first], shown }: KeyRow, plain: boolean): string {
  const name = shown ?? SHORT_NAMES[first] ?? first;
  return plain ? name.replace(/[←↑↓→]+/g, (arrows) => ARROW_WORDS[arrows] ?? 'arrows') : name;
}

/** Runs the first row that has the event's key, and returns whether there was one. */
export function runKey(table: readonly KeyRow[], event: InputEvent): boolean {
  const key = keyPressed(event);
  if (key === undefined || event.type !== 'key') return false;
  const row = table.find(({ keys, run }) => run && keys.includes(key));
  if (row && (row.repeats || event.action === 'press')) row.run?.(key);
  return row !== undefined;
}

/** The table as lines of help, in two columns where they fit. */
export function keyHelpLines(table: readonly KeyRow[], cols: number, plain: boolean): string[] {
  const rows = table.filter(({ listed }) => listed !== 'nowhere');
  const keyCols = Math.max(...rows.map((row) => textWidth(shownKey(row, plain)))) + 2;
  const lines = rows.map((row) => padEnd(shownKey(row, plain), keyCols) + (row.about ?? row.label));
  const half = Math.ceil(lines.length / 2);
  if (cols < 2 * HELP_COLUMN_COLS || lines.some((line) => textWidth(line) >= HELP_COLUMN_COLS)) return lines;
  return lines
    .slice(0, half)
    .map((line, index) => (padEnd(line, HELP_COLUMN_COLS) + (lines[half + index] ?? '')).trimEnd());
}
