import { drawBigText } from '../graphics/big-text.js';
import type { Canvas } from '../graphics/canvas.js';
import { mix } from '../graphics/colour.js';
import { centred, type Rect, type Size } from '../graphics/geometry.js';
import { textWidth, truncate } from '../graphics/text.js';
import { buttonRow, type Action, type Button } from '../ui/buttons.js';
import { drawPanel } from '../ui/panel.js';
import type { GameInfo, Outcome, Setup } from './game.js';
import type { Result } from './result.js';
import { formatScore, modeTitle } from './scores.js';

export interface EndScreen {
  panel: Rect;
  title: string;
  score?: { text: string; area: Rect };
  lines: { text: string; row: number; tone: 'plain' | 'loud' | 'quiet' }[];
  buttons: Button[];
}

export function layOutEndScreen(
  game: GameInfo,
  setup: Setup,
  outcome: Outcome,
  result: Result,
  actions: Action[],
  view: Size,
): EndScreen {
  const marked = outcome.assisted ? ' · * with help' : '';
  const dealt = truncate(
    `${modeTitle(game, setup.mode)} · seed ${setup.seed}`,
    view.cols - 6 - marked.length,
  );
  const texts = [
    ...(outcome.lines ?? []).map((text) => ({ text, tone: 'plain' as const })),
    ...[result.standing, result.share].flatMap((text) => (text ? [{ text, tone: 'loud' as const }] : [])),
    { text: outcome.footnote ?? dealt + marked, tone: 'quiet' as const },
  ];
  const isLarge = view.rows >= 34;
  const scoreRows = outcome.score === undefined ? 0 : Math.min(isLarge ? 8 : 5, view.rows - texts.length - 8);
  const buttonCols = actions.reduce((sum, { label }) => sum + textWidth(label) + 7, 3);
  const cols = Math.min(
    view.cols - 2,
    Math.max(isLarge ? 64 : 46, buttonCols, ...texts.map(({ text }) => textWidth(text) + 4)),
  );
  const textTop = scoreRows > 0 ? scoreRows + 4 : 3;
  const panel = centred(view, { cols, rows: Math.min(view.rows, textTop + texts.length + 4) });
  const inner = { col: panel.col + 2, cols: cols - 4 };
  return {
    panel,
    title: outcome.title,
    score:
      outcome.score === undefined
        ? undefined
        : { text: formatScore(game, outcome.score), area: { ...inner, row: panel.row + 3, rows: scoreRows } },
    lines: texts.map((line, index) => ({ ...line, row: panel.row + textTop + index })),
    buttons: buttonRow(actions, { ...inner, row: panel.row + panel.rows - 4, rows: 3 }),
  };
}

/** All but the buttons, which their group draws. */
export function drawEndScreen(
  canvas: Canvas,
  { colours }: GameInfo,
  { panel, title, score, lines }: EndScreen,
): void {
  const middle = panel.col + panel.cols / 2;
  const tones = { plain: colours.ink, loud: colours.ink, quiet: mix(colours.paper, colours.ink, 0.65) };
  drawPanel(canvas, panel, colours);
  canvas.text(middle, panel.row + 1, truncate(title, panel.cols - 4), {
    fg: colours.ink,
    bold: true,
    align: 'centre',
  });
  if (score) drawBigText(canvas, score.text, score.area, { colour: colours.accent });
  for (const { text, row, tone } of lines) {
    canvas.text(middle, row, truncate(text, panel.cols - 4), {
      fg: tones[tone],
      bold: tone === 'loud',
      align: 'centre',
    });
  }
}
