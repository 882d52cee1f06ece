import { localDate } from '../../core/local-date.js';
import { drawBigText } from '../../graphics/big-text.js';
import type { Canvas } from '../../graphics/canvas.js';
import { mix, type Rgb } from '../../graphics/colour.js';
import { boxOf, centred, inset, lineOf, type Rect } from '../../graphics/geometry.js';
import { truncate } from '../../graphics/text.js';
import { Label } from '../../ui/elements/label.js';
import type { Help } from '../../ui/elements/layer.js';
import { List, type ListRow } from '../../ui/elements/list.js';
import { Panel } from '../../ui/elements/panel.js';
import { Picture } from '../../ui/elements/picture.js';
import { Scene } from '../../ui/elements/scene.js';
import type { KeyRow } from '../../ui/keys.js';
import type { Stage } from '../../ui/stage.js';
import { MIN_GAME_SIZE, type GameInfo } from '../game.js';
import { formatScore, modeTitle, type Score, type Scores } from '../stores/scores.js';
import { ModeButton } from './mode-button.js';

const SHOWN = 10;

/** A game's best scores, one mode at a time. */
export class ScoresScene extends Scene {
  override readonly minSize = MIN_GAME_SIZE;
  private readonly heading: Picture;
  private readonly panel: Panel;
  private readonly modes: ModeButton;
  private readonly list: List<Score>;
  private readonly note: Label;
  private readonly quiet: Rgb;
  private best: Score[] = [];

  constructor(
    stage: Stage,
    private readonly info: GameInfo,
    scores: Scores,
    mode: string,
  ) {
    super(stage);
    const { colours } = info;
    const scored = scores.modesOf(info);
    const modes = info.modes.filter(({ isUnscored }) => !isUnscored);
    const listed = modes.length > 1 || scored.length === 0 ? modes.map(({ id }) => id) : [];
    const read = (): void => void (this.best = scores.of(info, this.modes.mode).slice(0, SHOWN));
    this.quiet = mix(colours.paper, colours.ink, 0.65);
    this.heading = new Picture(this, (canvas, area) =>
      drawBigText(canvas, 'SCORES', area, { colour: colours.paper }),
    );
    this.panel = new Panel(this, colours);
    this.modes = new ModeButton(this, colours, {
      modes: [...new Set([...listed, ...scored])],
      mode,
      titleOf: (id) => `${info.title}: ${modeTitle(info, id)}`,
      onTurn: read,
    });
    this.list = new List(this, {
      items: () => this.best,
      paintRow: (canvas, row) => this.paintRow(canvas, row),
    });
    this.note = new Label(this, () => this.noteText(), { fg: this.quiet, align: 'centre' });
    read();
  }

  keys(): KeyRow[] {
    return [
      ...this.modes.keys(),
      this.stage.sharedKeys.help,
      this.closeKey('back', ['escape', 'q', 'enter']),
    ];
  }

  help(): Help {
    return {
      title: 'Scores',
      lines: [
        'The ten best of each mode, with the seed that deals the same game.',
        '`teabreak scores` prints them all.',
      ],
    };
  }

  protected override layOut(area: Rect): void {
    const panel = centred({ ...area, row: 2 }, { cols: 64, rows: SHOWN + 5 });
    const rows = Math.min(7, panel.row);
    this.heading.place(lineOf(inset(panel, 8, 0), -rows, rows));
    this.panel.place(panel);
    this.modes.place(lineOf(inset(panel, 12, 0), 1));
    this.list.place(lineOf(panel, 3, SHOWN));
    this.note.place(lineOf(panel, this.best.length === 0 ? 7 : SHOWN + 3));
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    const { accent, paper } = this.info.colours;
    canvas.gradient(boxOf(area), [mix(accent, paper, 0.35), accent]);
  }

  private noteText(): string {
    if (this.best.length === 0) return 'No scores yet. The first is yours!';
    return this.best.some(({ assisted }) => assisted) ? '* with hints or power-ups' : '';
  }

  private paintRow(canvas: Canvas, { item, index, area: { col, row } }: ListRow<Score>): void {
    const { ink, accent } = this.info.colours;
    const isFirst = index === 0;
    const style = { fg: ink, bold: isFirst };
    canvas.text(col + 5, row, isFirst ? '★' : `${index + 1}`, {
      fg: isFirst ? accent : this.quiet,
      align: 'right',
    });
    canvas.text(col + 14, row, formatScore(this.info, item.score), { ...style, align: 'right' });
    if (item.assisted) canvas.text(col + 14, row, '*', style);
    canvas.text(col + 17, row, truncate(item.player, 16), style);
    canvas.text(col + 34, row, truncate(item.seed, 16), { fg: this.quiet });
    canvas.text(col + 51, row, localDate(new Date(item.at)), { fg: this.quiet });
  }
}
