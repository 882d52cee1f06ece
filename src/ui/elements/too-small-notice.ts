import type { Canvas } from '../../graphics/canvas.js';
import type { Rgb } from '../../graphics/colour.js';
import type { Rect, Size } from '../../graphics/geometry.js';
import { wrap } from '../../graphics/text.js';
import type { KeyRow } from '../keys.js';
import { THEME } from '../theme.js';
import { InputLayer } from './layer.js';
import type { Screen } from './screen.js';

function howToEnlarge({ TMUX, TMUX_PANE, TERM_PROGRAM }: NodeJS.ProcessEnv): string {
  // VS Code comes first, since one that was started from a pane inherits tmux's variables.
  if (TERM_PROGRAM === 'vscode')
    return 'Drag the edge of the panel, or press F1 and run "View: Toggle Maximized Panel".';
  if (TMUX && TMUX_PANE) return "Zoom this pane with tmux's prefix and then z, or enlarge the window.";
  return 'Enlarge the window, or make the font smaller.';
}

/** Stands in for a scene that needs a larger window. */
export class TooSmallNotice extends InputLayer {
  needed?: Size;
  /** A round had begun, and is paused until the window is large enough. */
  isPaused = false;

  constructor(
    screen: Screen,
    private readonly leave: () => void,
  ) {
    super(screen);
  }

  keys(): KeyRow[] {
    return [{ keys: ['q', 'escape'], label: 'leave', run: this.leave }];
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    const { needed, screen } = this;
    const size = `${needed?.cols}×${needed?.rows}`;
    const need = `${this.isPaused ? 'Paused. ' : ''}This needs a window of ${size}; this one is ${screen.width}×${screen.height}.`;
    const linesOf = (text: string, fg: Rgb): { text: string; fg: Rgb }[] =>
      wrap(text, Math.max(1, area.cols - 2)).map((line) => ({ text: line, fg }));
    const advice = linesOf(howToEnlarge(process.env), THEME.accent);
    const brief = linesOf(`needs ${size}`, THEME.ink);
    const whole = linesOf(need, THEME.ink);
    const lines =
      [[...whole, ...linesOf('', THEME.ink), ...advice], [...brief, ...advice], whole].find(
        ({ length }) => length <= area.rows,
      ) ?? brief;
    const row = Math.max(0, Math.floor((area.rows - lines.length) / 2));
    canvas.fill(area, THEME.night);
    lines.forEach(({ text, fg }, down) =>
      canvas.text(area.cols / 2, row + down, text, { fg, align: 'centre' }),
    );
  }
}
