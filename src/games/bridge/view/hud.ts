import { clamp } from '../../../core/easing.js';
import { drawBigText } from '../../../graphics/big-text.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { WHITE, type Rgb } from '../../../graphics/colour.js';
import { centred, inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { textWidth } from '../../../graphics/text.js';
import { drawHighlight, drawPanel } from '../../../ui/panel.js';
import { COLOURS } from '../colours.js';
import type { BridgeState } from '../rules/state.js';
import { flagNote, type Flag } from './flags.js';
import { LAND_WORDS } from './lands.js';
import type { Medium } from './medium.js';

/** A few words in large letters, which take the place of the score, and a sentence under them. */
export interface Banner {
  large: string;
  small: string;
}

/** The words round a crossing that the rules do not know. */
export interface Hud {
  best?: number;
  flags?: readonly Flag[];
  missions?: readonly string[];
  /** The honey that missions have paid in this run. */
  paid?: number;
  /** What the last crossing achieved. */
  news?: string;
  banner?: Banner;
  /** The player has yet to drop a stick with a key whose release is not reported. */
  needsSecondPress?: boolean;
}

const NOTE_COLS = 23;
const MISSION_COLS = 32;

const scoreAreaOf = (canvas: Canvas, medium: Medium): Rect => ({
  col: 0,
  row: 1,
  cols: canvas.cols,
  rows: clamp(Math.round(canvas.rows / 6), medium.leastScoreRows, 9),
});

/** The score, with notes to its left and the missions to its right. They lie behind the stick. */
export function drawScore(canvas: Canvas, state: BridgeState, hud: Hud, ink: Rgb, medium: Medium): void {
  const { score, streak, adventure, crossings, over } = state;
  const { best = 0, flags = [], missions = [], paid, banner } = hud;
  if (over || banner) return;
  // In a narrow window the middle is too near the missions, so the score keeps halfway between them and the notes.
  const isNarrow = missions.length > 0 && canvas.cols < 96;
  const scoreArea = {
    ...scoreAreaOf(canvas, medium),
    ...(isNarrow && { col: NOTE_COLS, cols: canvas.cols - NOTE_COLS - MISSION_COLS }),
  };
  drawBigText(canvas, String(score), scoreArea, { colour: medium.scoreColour ?? ink });
  const notes = [
    `best ${Math.max(best, score)}`,
    adventure && LAND_WORDS[adventure.gap.land].name,
    adventure && `honey ${adventure.honey}${paid ? ` +${paid}` : ''}`,
    flagNote(flags, crossings),
    streak > 1 && `${streak} perfects in a row`,
  ];
  notes
    .filter((note) => typeof note === 'string')
    .forEach((note, down) => canvas.text(2, 1 + down, note, { fg: ink, bold: down === 0 }));
  // On a ground of their own, since the sun and the moon pass through this corner.
  const cols = Math.max(0, ...missions.map(textWidth)) + 2;
  const area = { col: canvas.cols - cols - 1, row: 1, cols, rows: missions.length };
  if (missions.length > 0) drawHighlight(canvas, area, COLOURS.paper);
  missions.forEach((line, down) =>
    canvas.text(area.col + cols - 1, 1 + down, line, { fg: COLOURS.ink, align: 'right' }),
  );
}

/** The banner, or else the prompt and the news. They lie over everything. */
export function drawPrompts(canvas: Canvas, state: BridgeState, hud: Hud, medium: Medium): void {
  const scoreArea = scoreAreaOf(canvas, medium);
  if (hud.banner) return drawBanner(canvas, scoreArea, hud.banner);
  const drawLine = (down: number, text: string, fg: Rgb, bg: Rgb): void => {
    const cols = Math.min(canvas.cols, textWidth(text) + 2);
    const line = centred(lineOf(scoreArea, scoreArea.rows + down), { cols, rows: 1 });
    drawHighlight(canvas, line, bg);
    canvas.text(line.col + 1, line.row, text, { fg });
  };
  const prompt = promptOf(state, hud);
  if (prompt) drawLine(1, prompt, WHITE, COLOURS.paper);
  if (hud.news && !state.over) drawLine(prompt ? 0 : 1, hud.news, COLOURS.paper, COLOURS.accent);
}

function drawBanner(canvas: Canvas, scoreArea: Rect, { large, small }: Banner): void {
  const cols = Math.min(canvas.cols, Math.max(72, scoreArea.rows * 14));
  const panel = centred(
    { ...scoreArea, row: 0, rows: scoreArea.rows + 3 },
    { cols, rows: scoreArea.rows + 3 },
  );
  drawPanel(canvas, panel, COLOURS);
  drawBigText(canvas, large, lineOf(inset(panel, 3, 0), 1, scoreArea.rows), {
    colour: COLOURS.accent,
    isHeading: true,
  });
  canvas.text(panel.col + cols / 2, panel.row + panel.rows - 2, small, {
    fg: COLOURS.ink,
    bold: true,
    align: 'centre',
  });
}

function promptOf({ phase, held, crossings, adventure }: BridgeState, hud: Hud): string | undefined {
  if (phase === 'stretching' && !held) return 'Press again to go on growing';
  const gap = adventure?.gap;
  const isBeginning = phase === 'waiting' && crossings === 0 && gap?.land === 'meadow';
  if (gap?.isFirst && !isBeginning && phase !== 'falling' && phase !== 'stretching')
    return LAND_WORDS[gap.land].hint;
  if (phase !== 'waiting') return undefined;
  if (hud.needsSecondPress) return 'Grow a stick that reaches the pillar: Space, then Space again';
  return crossings === 0 ? 'Grow a stick that just reaches the next pillar' : undefined;
}
