import type { Canvas } from '../../graphics/canvas.js';
import { centred, lineOf, type Rect } from '../../graphics/geometry.js';
import { Label } from '../../ui/elements/label.js';
import type { Help } from '../../ui/elements/layer.js';
import { Panel } from '../../ui/elements/panel.js';
import { Picture } from '../../ui/elements/picture.js';
import type { KeyRow } from '../../ui/keys.js';
import type { Stage } from '../../ui/stage.js';
import { THEME } from '../../ui/theme.js';
import { ArcadeScene } from './arcade-scene.js';

const BAR_COLS = 12;
const DOT_MS = 120;

/** Says that a search is going on, over the game's cover. */
export class WaitingScene extends ArcadeScene {
  private readonly cover = new Picture(this, (canvas, area) => this.drawCover(canvas, area));
  private readonly panel = new Panel(this, THEME);
  private readonly words = new Label(this, () => this.message, { fg: THEME.ink, align: 'centre' });
  private readonly bar = new Label(this, () => this.dots(), { fg: THEME.accent, align: 'centre' });

  constructor(
    stage: Stage,
    private readonly message: string,
    private readonly drawCover: (canvas: Canvas, area: Rect) => void,
  ) {
    super(stage);
  }

  keys(): KeyRow[] {
    return [this.closeKey('give up', ['escape'])];
  }

  help(): Help {
    return { title: 'One moment', lines: [this.message] };
  }

  override nextFrameIn(): number {
    return DOT_MS;
  }

  protected override layOut(area: Rect): void {
    const panel = { ...centred(area, { cols: this.message.length + 8, rows: 4 }), row: area.rows - 4 };
    this.cover.place(area);
    this.panel.place(panel);
    this.words.place(lineOf(panel, 1));
    this.bar.place(lineOf(panel, 2));
  }

  private dots(): string {
    return `${'·'.repeat((this.stage.clock.elapsed() / DOT_MS) % BAR_COLS)}●`.padEnd(BAR_COLS, '·');
  }
}
