import type { Canvas } from '../../../graphics/canvas.js';
import { mix, WHITE } from '../../../graphics/colour.js';
import type { Rect } from '../../../graphics/geometry.js';
import { truncate } from '../../../graphics/text.js';
import { INK, LETTER_COLOURS } from '../art/colours.js';
import type { Learning } from '../learning.js';
import type { Alphabet, AlphabetLetter } from '../rules/alphabet.js';
import {
  isKnown,
  isMastered,
  isRead,
  openPairs,
  RETURN_GAPS,
  type Knowledge,
  type SymbolProgress,
} from '../rules/knowledge.js';
import { DIGITS } from '../rules/symbols.js';
import { offeredWords } from '../rules/word-planner.js';

const LABEL_COLS = 15;
const MOST_PAIRS = 5;
const [KNOWN, LEARNING] = [LETTER_COLOURS[9], LETTER_COLOURS[1]];
const QUIET = mix(WHITE, INK, 0.6);
const NOT_YET = '·';

const passed = (step: number) => (progress: SymbolProgress) => (progress.step > step ? '●' : NOT_YET);

/** The chart's rows, and the mark that each gives a letter that has been met. */
const ROWS: [string, (progress: SymbolProgress) => string][] = [
  ['shape', passed(0)],
  ['big to small', passed(1)],
  ['name', passed(2)],
  ['sound', ({ knowsSound }) => (knowsSound ? '●' : NOT_YET)],
  ['first letter', passed(3)],
  [
    'on later days',
    ({ returns }) => (returns === RETURN_GAPS.length ? '★' : returns > 0 ? `${returns}` : NOT_YET),
  ],
];

export const CHART_ROWS = ROWS.length + 1;

/** The chart's width with a space between its letters. In less, they stand close. */
export const roomyChartCols = ({ letters }: Alphabet): number => LABEL_COLS + 2 * letters.length - 1;

export function drawChart(
  canvas: Canvas,
  { col, row, cols }: Rect,
  alphabet: Alphabet,
  knowledge: Knowledge,
): void {
  const pitch = roomyChartCols(alphabet) <= cols ? 2 : 1;
  const drawColumn = ({ capital, sound }: AlphabetLetter, index: number): void => {
    const [across, progress] = [col + LABEL_COLS + index * pitch, knowledge.symbols[capital]];
    canvas.text(across, row, capital, { fg: INK, bold: true });
    ROWS.forEach(([name, markOf], down) => {
      const mark = name === 'sound' && !sound ? ' ' : progress ? markOf(progress) : NOT_YET;
      const fg = mark === NOT_YET ? QUIET : isKnown(knowledge, capital) ? KNOWN : LEARNING;
      canvas.text(across, row + 1 + down, mark, { fg });
    });
  };
  canvas.text(col, row, 'Steps passed', { fg: INK, bold: true });
  ROWS.forEach(([name], down) => canvas.text(col, row + 1 + down, name, { fg: QUIET }));
  alphabet.letters.forEach(drawColumn);
}

/** Five lines, none longer than `cols`. */
export function summaryOf(alphabet: Alphabet, { letters, digits }: Learning, cols: number): string[] {
  const stageOf = (knowledge: Knowledge, symbol: string): string =>
    isMastered(knowledge, symbol) ? 'Mastered' : isKnown(knowledge, symbol) ? 'Known' : 'Learning';
  const line = (stage: string): string => {
    const among = (knowledge: Knowledge, all: string): string[] =>
      [...all].filter((symbol) => knowledge.symbols[symbol] && stageOf(knowledge, symbol) === stage);
    const symbols = [...among(letters, alphabet.capitals), ...among(digits, DIGITS)];
    return `${stage}: ${symbols.join(2 * symbols.length + stage.length < cols ? ' ' : '') || 'none'}`;
  };
  const mixed = [...openPairs(alphabet, letters), ...openPairs(alphabet, digits)]
    .filter(({ times }) => times > 0)
    .slice(0, MOST_PAIRS)
    .map(({ pair: [one, other], times }) => `${one}/${other} (${times}×)`);
  const read = alphabet.words.filter(({ word }) => isRead(letters, word)).map(({ word }) => word);
  const offered = offeredWords(alphabet, letters).length;
  return [
    ...['Mastered', 'Known', 'Learning'].map(line),
    `Mixed up: ${mixed.join(', ') || 'none'}`,
    offered + read.length === 0
      ? 'Words: they begin once their letters are known'
      : `Words read, ${read.length} of ${alphabet.words.length}: ${read.join(', ') || 'none yet'}`,
  ].map((text) => truncate(text, cols));
}
