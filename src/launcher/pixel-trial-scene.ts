import type { Canvas } from '../graphics/canvas.js';
import { boxOf, centred, inset, lineOf, type Rect } from '../graphics/geometry.js';
import { possibleProtocols, type GraphicsSupport } from '../terminal/graphics/choice.js';
import type { Protocol } from '../terminal/known-terminals.js';
import type { Command } from '../ui/elements/button.js';
import { ButtonGroup } from '../ui/elements/button-group.js';
import { Label } from '../ui/elements/label.js';
import type { Help } from '../ui/elements/layer.js';
import { Panel } from '../ui/elements/panel.js';
import { Picture } from '../ui/elements/picture.js';
import { Scene } from '../ui/elements/scene.js';
import type { KeyRow } from '../ui/keys.js';
import type { Stage } from '../ui/stage.js';
import { THEME } from '../ui/theme.js';
import { drawNight } from './menu-view.js';

export const TRIAL_LABEL = 'Try sharper pictures';
const TRIAL_SECONDS = 15;
const FRAME_MS = 50;
const TITLE = 'Sharper pictures';
const BALLS = [0xff5d6c, 0xffc83d, 0x3ddc97, 0x4c9aff, 0xc77dff];
const BALL_ROWS = 9;
const PANEL = { cols: 62, rows: 11 };

/** What the screen says and offers at one step. */
interface Step {
  lines: string[];
  /** The first has the focus. */
  commands: Command[];
}

/** Round edges show whether images fit their cells, and movement whether one replaces another. */
function drawBalls(canvas: Canvas, area: Rect, ms: number): void {
  const { x, y, width, height } = boxOf(area);
  const radius = Math.min(height / 3.2, width / BALLS.length / 2.4);
  BALLS.forEach((colour, index) => {
    const lift = canvas.reducedMotion ? 0 : Math.sin(ms / 400 + index) * (height / 2 - radius - 1);
    canvas.circle(x + ((index + 0.5) * width) / BALLS.length, y + height / 2 + lift, radius, colour);
  });
}

/**
 * Tries pixels for a few seconds, and keeps them only if the user says that they look right. A terminal that
 * draws them wrongly may show nothing legible, so the screen explains first, and doing nothing ends the trial.
 */
export class PixelTrialScene extends Scene {
  private readonly balls = new Picture(this, (canvas, area) => drawBalls(canvas, area, this.trialMs));
  private readonly panel = new Panel(this, THEME);
  private readonly title = new Label(this.panel, TITLE, { fg: THEME.accent, bold: true });
  private readonly text = new Label(this.panel, () => this.step().lines, { fg: THEME.ink });
  private readonly buttons = new ButtonGroup(this.panel, () => this.step().commands);
  private readonly refused: Protocol[] = [];
  private trial?: { protocol: Protocol; abilities: GraphicsSupport; startedAt: number };

  constructor(stage: Stage) {
    super(stage);
    this.onClose(() => (stage.preferences.trials.running = undefined));
  }

  keys(): KeyRow[] {
    const back = this.trial ? { ...this.closeKey(), run: () => this.refuse() } : this.closeKey();
    return [...this.buttons.keys(), ...this.focusKeys('choose', '←→'), this.stage.sharedKeys.help, back];
  }

  help(): Help {
    return {
      title: TITLE,
      lines: [
        'Pictures are made of block characters, or of pixels where the terminal draws those well.',
        'Your answer is remembered for this terminal. Settings leads here again.',
      ],
    };
  }

  override update(): void {
    if (this.trialMs >= TRIAL_SECONDS * 1000) this.refuse();
  }

  override nextFrameIn(): number | undefined {
    return this.trial && FRAME_MS;
  }

  protected override layOut(area: Rect): void {
    const cols = Math.min(area.cols, PANEL.cols);
    const isRoomy = area.rows >= PANEL.rows && cols === PANEL.cols;
    const lineCount = this.text.linesAt(cols - 2).length;
    const rows = Math.min(area.rows, isRoomy ? PANEL.rows : lineCount + 4);
    const all = centred(area, { cols, rows: Math.min(area.rows, rows + BALL_ROWS + 1) });
    const panel = lineOf(all, all.rows - rows, rows);
    const inner = isRoomy ? inset(panel, 3, 1) : inset(panel, 1, 0);
    this.balls.place(all.rows - rows > 3 ? lineOf(all, 0, all.rows - rows - 1) : undefined);
    this.panel.place(panel);
    this.title.place(lineOf(inner, 0));
    this.text.place(lineOf(inner, 2, Math.max(0, inner.rows - 3)));
    this.buttons.place(lineOf(inner, inner.rows - 1));
  }

  protected override paint(canvas: Canvas): void {
    drawNight(canvas);
  }

  private get trialMs(): number {
    return this.trial ? this.stage.clock.elapsed() - this.trial.startedAt : 0;
  }

  private untried(abilities: GraphicsSupport): Protocol | undefined {
    return possibleProtocols(abilities).find((protocol) => !this.refused.includes(protocol));
  }

  private step(): Step {
    if (this.trial) return this.question();
    const { trials, wish } = this.stage.preferences;
    const abilities = trials.abilities();
    const protocol = abilities && this.untried(abilities);
    const leave = (label: string): Command => ({ label, run: () => this.close() });
    if (!protocol || wish !== 'auto') {
      const why = protocol
        ? 'The trial needs Graphics set to auto, a look other than ascii, and 256 colours or more.'
        : 'There are no pixels to try here. "teabreak doctor" says why, and how to get them.';
      return { lines: [why], commands: [leave('Back')] };
    }
    const opening =
      this.refused.length > 0
        ? 'These are blocks again. There is one more way to show pixels here.'
        : 'This terminal says that it can show pixels.';
    return {
      lines: [
        `${opening} The trial lasts ${TRIAL_SECONDS} seconds, and asks whether to keep them.`,
        '',
        'If the screen goes wrong, just wait. Blocks come back by themselves.',
      ],
      commands: [{ label: 'Try them', run: () => this.start(protocol, abilities) }, leave('Not now')],
    };
  }

  /** "Go back" comes first, so that a second Enter does not keep pixels that nobody has judged. */
  private question(): Step {
    const left = Math.ceil(TRIAL_SECONDS - this.trialMs / 1000);
    return {
      lines: [
        'Do you see five smooth, round balls, with no stripes or gaps, and can you read every word?',
        '',
        `Back to blocks in ${left} s.`,
      ],
      commands: [
        { label: 'No, go back', key: 'n', run: () => this.refuse() },
        { label: 'Yes, keep them', key: 'y', run: () => this.keep() },
      ],
    };
  }

  private start(protocol: Protocol, abilities: GraphicsSupport): void {
    this.trial = { protocol, abilities, startedAt: this.stage.clock.elapsed() };
    this.stage.preferences.trials.running = protocol;
  }

  private keep(): void {
    const { abilities, protocol } = this.trial!;
    this.stage.preferences.trials.remember(abilities, protocol);
    this.stage.toast('This terminal now has sharper pictures.');
    this.close();
  }

  private refuse(): void {
    const { abilities, protocol } = this.trial!;
    const { trials } = this.stage.preferences;
    this.trial = trials.running = undefined;
    this.refused.push(protocol);
    trials.remember(abilities, 'blocks');
    if (this.untried(abilities)) return;
    this.stage.toast('Back to blocks. Settings has the trial, if you want it again.');
    this.close();
  }
}
