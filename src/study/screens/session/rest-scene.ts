import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf, centred, grid, lineOf, type Rect } from '../../../graphics/geometry.js';
import { wrap } from '../../../graphics/text.js';
import { ButtonGroup, inColumn, inRow, rowCols } from '../../../ui/elements/button-group.js';
import type { Command } from '../../../ui/elements/button.js';
import type { Help } from '../../../ui/elements/layer.js';
import type { KeyRow } from '../../../ui/keys.js';
import { stepped } from '../../../ui/navigation.js';
import { THEME } from '../../../ui/theme.js';
import { drawCounter } from '../../art/counter.js';
import { drawRest } from '../../art/rests.js';
import { isBreakTime, restAt, RESTS, type Rest, type RestMoment } from '../../cafe/rules/rests.js';
import { CAFE_COLOURS, drawBanner, ON_WOOD, timerText, withMargin } from '../style.js';
import { StudyScene, type Study } from '../study-scene.js';

/** A rest is so slow that this will do. */
const FRAME_MS = 1000;
const MOST_ROWS_A_COLUMN = 0.75;
/** The buttons one under another, with a row between them. */
const COLUMN_ROWS = 2 * RESTS.length + 1;
const LEAST_STAGE = { cols: 20, rows: 5 };

/** One rest of a break: a few timed steps, each with a line of words, over a calm picture. */
export class RestScene extends StudyScene {
  private startedAt = 0;
  private moment!: RestMoment;
  private counterRows = 0;
  private readonly buttons = new ButtonGroup(
    this,
    [
      ...RESTS.map((rest) => ({ label: rest.title, run: () => this.begin(rest) })),
      { label: 'Back', run: () => this.close() },
    ],
    {
      colours: ON_WOOD,
      takesFocus: false,
      arrange: (area, labels) => {
        if (area.rows === COLUMN_ROWS) return inColumn(1, 1)(area, labels);
        return area.rows === 1 ? inRow(area, labels) : grid(area, 3, 2, { cols: 1, rows: 1 });
      },
    },
  );

  constructor(
    study: Study,
    private rest: Rest = RESTS[0],
  ) {
    super(study);
    this.begin(rest);
  }

  override update(): void {
    if (!isBreakTime(this.model.status)) return this.close();
    const moment = restAt(this.rest, Math.floor(this.elapsedMs / FRAME_MS) * FRAME_MS);
    // The user may be looking away, so a sound tells that it is over.
    if (moment.action === 'done' && this.moment.action !== 'done') this.stage.sound.play('note-5');
    this.moment = moment;
  }

  override nextFrameIn(): number | undefined {
    const countdown = super.nextFrameIn();
    if (this.moment.action === 'done') return countdown;
    return Math.min(FRAME_MS - (this.elapsedMs % FRAME_MS), countdown ?? Infinity);
  }

  keys(): KeyRow[] {
    const turn = (key: string): void =>
      this.begin(RESTS[stepped(RESTS.indexOf(this.rest), key === 'left' ? -1 : 1, RESTS.length)]);
    return [
      this.backKey(),
      { keys: ['left', 'right'], shown: '←→', label: 'another rest', run: turn },
      { keys: ['enter'], label: 'again', about: 'begin this rest again', run: () => this.begin(this.rest) },
      ...this.commonKeys(),
    ];
  }

  help(): Help {
    return {
      title: 'Rest',
      lines: ['Follow the words for as long as you like. A soft note tells you when a rest is over.'],
    };
  }

  protected override layOut(area: Rect): void {
    const isInRow = rowCols(this.buttons.labels, 2) <= area.cols;
    // In a tall pane the counter rises, so that the words stay near the picture.
    const spare = area.rows - Math.round(area.cols * MOST_ROWS_A_COLUMN);
    const buttonRows = spare > COLUMN_ROWS + 2 ? COLUMN_ROWS : isInRow ? 1 : 3;
    const fits = area.rows >= buttonRows + 5 && area.cols >= 26;
    this.counterRows = fits ? Math.max(buttonRows + 1, spare) : 0;
    const front = lineOf(area, area.rows - this.counterRows + 1, this.counterRows - 1);
    const cols = buttonRows === COLUMN_ROWS ? 20 : withMargin(area).cols;
    this.buttons.place(fits ? centred(front, { cols, rows: buttonRows }) : undefined);
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    const { model, moment, rest, counterRows } = this;
    const picture = lineOf(area, 0, area.rows - counterRows);
    const words = wrap(moment.text, Math.max(1, area.cols - 2));
    // In a low pane the step's words come first, and the break's time only if there is room.
    const top = picture.rows >= 16 ? 3 : picture.rows > words.length + 1 ? 1 : 0;
    const used = top + Math.max(2, words.length) + 1;
    const stage = lineOf(picture, used, picture.rows - used);
    super.paint(canvas, area);
    drawCounter(canvas, lineOf(area, picture.rows, counterRows));
    if (stage.cols >= LEAST_STAGE.cols && stage.rows >= LEAST_STAGE.rows) {
      const view = { ...moment, place: model.order.place, regulars: model.cafe.room.regulars };
      // Plain characters name the regulars on the counter's edge.
      const clip = lineOf(picture, 0, picture.rows + (canvas.plain ? 1 : 0));
      canvas.clip(boxOf(clip), () => drawRest(canvas, picture, stage, rest.id, view));
    }
    if (top > 0)
      drawBanner(canvas, timerText(model.status, ' · '), lineOf(area, top > 1 ? 1 : 0), THEME.muted);
    words.forEach((line, down) => drawBanner(canvas, line, lineOf(area, top + down), CAFE_COLOURS.cream));
    if (moment.secondsLeft > 0)
      drawBanner(canvas, String(moment.secondsLeft), lineOf(area, top + words.length), THEME.accent);
  }

  private get elapsedMs(): number {
    return this.model.data.clock.elapsed() - this.startedAt;
  }

  private begin(rest: Rest): void {
    this.rest = rest;
    this.startedAt = this.model.data.clock.elapsed();
    this.moment = restAt(rest, 0);
  }
}

/** A command for each rest, which opens it over the scene. */
export const restCommands = (scene: StudyScene): Command[] =>
  RESTS.map((rest) => ({ label: rest.title, run: () => scene.stage.push(new RestScene(scene.study, rest)) }));
