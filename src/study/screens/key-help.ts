export type KeyHelp = readonly (readonly [keys: string, does: string])[];

const KEY_COLS = 8;
const COLUMN_COLS = 33;
const LEAST_COLS_FOR_TWO = 72;

/** Keys and what they do, in two columns where the window has the room. */
export function keyHelpLines(entries: KeyHelp, windowCols: number): string[] {
  const lines = entries.map(([keys, does]) => keys.padEnd(KEY_COLS) + does);
  if (windowCols < LEAST_COLS_FOR_TWO) return lines;
  const half = Math.ceil(lines.length / 2);
  return lines
    .slice(0, half)
    .map((line, index) => (line.padEnd(COLUMN_COLS) + (lines[half + index] ?? '')).trimEnd());
}
