import { ArcadeScene } from '../../../arcade/scenes/arcade-scene.js';
import { clamp } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import {
  around,
  boxOf,
  cellCentre,
  contains,
  grown,
  lineOf,
  middleOf,
  rectOf,
  ROW,
  type Box,
  type Point,
  type Rect,
} from '../../../graphics/geometry.js';
import type { Store } from '../../../storage/store.js';
import type { InputEvent, MouseEvent } from '../../../terminal/events.js';
import { Button } from '../../../ui/elements/button.js';
import type { Help } from '../../../ui/elements/layer.js';
import { Picture } from '../../../ui/elements/picture.js';
import type { KeyRow } from '../../../ui/keys.js';
import { ARROWS, stepped } from '../../../ui/navigation.js';
import { drawFrame } from '../../../ui/panel.js';
import type { Stage } from '../../../ui/stage.js';
import { GOLD, INK, PAPER } from '../art/colours.js';
import { drawIcon } from '../art/icons.js';
import { drawWordPicture } from '../art/word-picture.js';
import { allStickers, type Learning, type PlacedSticker } from '../learning.js';
import { exampleOf, type Alphabet } from '../rules/alphabet.js';
import { phraseSpeech, phraseText, speechOf } from '../rules/phrases.js';
import type { SittingTimer } from '../sitting-timer.js';
import { drawOutdoors } from '../view/cover.js';
import { isOn } from '../view/layout.js';
import { CURSOR } from '../view/pieces.js';
import { say } from '../voice.js';

/** Every sticker is drawn again for each frame of a drag. */
const MOST_PLACED = 60;
const LEAST_TRAY_ROWS = 6;
/** A key moves a sticker this share of the way across or down. */
const KEY_STEP = 0.04;
const LAST_LOOK_MS = 4000;
const MORE_COLS = 6;

/** A meadow in which the child places the stickers that they have earned, as often as they like. */
export class MyPictureScene extends ArcadeScene {
  private readonly earned: string[];
  private readonly meadow = new Picture(this, (canvas, area) => this.paintMeadow(canvas, area));
  private readonly back: Button;
  private readonly more: Button;
  private placed: PlacedSticker[];
  /** The index in `earned` of the sticker that a click on the meadow places. */
  private chosen = 0;
  /** The sticker that is being dragged, which is the topmost. It is stored when it is let go. */
  private held?: { offset: Point; isOverTray: boolean };
  /** The keys have been used, so the sticker that they would move is marked. */
  private showsTopmost = false;
  private tray: Rect = { col: 0, row: 0, cols: 0, rows: 0 };
  private slots: { index: number; rect: Rect }[] = [];
  private perPage = 1;

  constructor(
    stage: Stage,
    private readonly alphabet: Alphabet,
    private readonly store: Store<Learning>,
    private readonly sitting: SittingTimer,
  ) {
    super(stage, { toastsAtTop: true });
    this.earned = allStickers(alphabet, store.read());
    this.placed = store
      .read()
      .picture.filter(({ symbol }) => exampleOf(alphabet, symbol))
      .slice(-MOST_PLACED);
    this.back = new Button(
      this,
      { label: phraseText(alphabet, 'back', {}), run: () => this.close() },
      { takesFocus: false, face: (canvas, area, button) => this.paintBack(canvas, area, button) },
    );
    this.more = new Button(
      this,
      { label: '▸▸', run: () => this.turn() },
      { takesFocus: false, colours: { paper: PAPER, ink: INK, accent: GOLD } },
    );
    this.captureInput((event) => this.held !== undefined && event.type === 'mouse' && this.drag(event));
    if (this.earned.length === 0) say(stage, alphabet, phraseSpeech(alphabet, 'no stickers', {}));
  }

  keys(): KeyRow[] {
    const byKey = (run: (key: string) => void) => (key: string) => {
      this.showsTopmost = true;
      run(key);
      this.keep();
    };
    const editing: KeyRow[] = [
      { keys: [], shown: 'drag', label: 'a sticker' },
      {
        keys: ['tab', 'shift+tab'],
        label: 'choose',
        repeats: true,
        run: (key) => this.choose(stepped(this.chosen, key === 'tab' ? 1 : -1, this.earned.length)),
      },
      { keys: ['enter', 'space'], label: 'stick', run: byKey(() => this.stick({ across: 0.5, down: 0.5 })) },
      {
        keys: Object.keys(ARROWS),
        shown: '←↑↓→',
        label: 'move',
        repeats: true,
        run: byKey((key) => this.nudge(ARROWS[key]!)),
      },
      { keys: ['backspace'], label: 'peel off', run: byKey(() => this.placed.pop()) },
    ];
    return [...(this.earned.length > 0 ? editing : []), this.stage.sharedKeys.help, this.closeKey()];
  }

  help(): Help {
    return {
      title: 'My picture',
      lines: [
        'Drag a sticker up from the tray, or click it and then click the meadow. Drag one back to the tray to take it off. The picture is kept.',
      ],
    };
  }

  override onInput(event: InputEvent): boolean {
    if (event.type !== 'mouse' || event.action !== 'press' || this.earned.length === 0) return false;
    const point = cellCentre(event);
    const slot = this.slots.find(({ rect }) => contains(rect, event));
    if (!slot && !contains(this.meadow.rect, event)) return false;
    const under = slot
      ? undefined
      : this.placed.findLast((sticker) => isOn(grown(this.boxOf(sticker), -this.reach / 5), point));
    this.showsTopmost = false;
    if (slot) this.choose(slot.index);
    if (under) this.placed = [...this.placed.filter((other) => other !== under), under];
    else if (!this.stick(this.placeAt(point))) return true;
    const [x, y] = under ? middleOf(this.boxOf(under)) : point;
    this.held = { offset: [x - point[0], y - point[1]], isOverTray: slot !== undefined };
    return true;
  }

  protected override layOut(area: Rect): void {
    const rows = Math.max(LEAST_TRAY_ROWS, Math.round(area.rows / 5));
    const tray = (this.tray = lineOf(area, area.rows - rows, rows));
    const cols = 2 * rows;
    const fitsAll = cols + this.earned.length * cols <= tray.cols;
    this.perPage = Math.floor((tray.cols - cols - (fitsAll ? 0 : MORE_COLS)) / cols);
    const first = this.chosen - (this.chosen % this.perPage);
    this.slots = [...this.earned.keys()]
      .slice(first, first + this.perPage)
      .map((index) => ({ index, rect: { ...tray, col: cols + (index - first) * cols, cols } }));
    this.meadow.place(lineOf(area, 0, area.rows - rows));
    this.back.place({ ...tray, cols: cols });
    this.more.place(fitsAll ? undefined : { ...tray, col: tray.cols - MORE_COLS, cols: MORE_COLS });
  }

  protected override paint(canvas: Canvas): void {
    const { tray, alphabet } = this;
    canvas.fill(tray, PAPER);
    if (this.earned.length === 0)
      canvas.text(
        tray.cols / 2 + tray.rows,
        tray.row + (tray.rows >> 1),
        phraseText(alphabet, 'no stickers', {}),
        { fg: INK, align: 'centre' },
      );
    for (const { index, rect } of this.slots) {
      if (index === this.chosen) canvas.fill(rect, CURSOR);
      if (index === this.chosen)
        canvas.text(rect.col + rect.cols / 2, rect.row + rect.rows - 1, '▲', { fg: INK, align: 'centre' });
      this.paintSticker(canvas, this.earned[index], grown(boxOf({ ...rect, rows: rect.rows - 1 }), 0, -0.5));
    }
  }

  /** How far a placed sticker reaches from its middle. */
  private get reach(): number {
    return Math.max(12, boxOf(this.meadow.rect).height / 6);
  }

  private boxOf({ across, down }: PlacedSticker): Box {
    const { width, height } = boxOf(this.meadow.rect);
    return around(across * width, down * height, this.reach);
  }

  private placeAt([x, y]: Point): Omit<PlacedSticker, 'symbol'> {
    const { width, height } = boxOf(this.meadow.rect);
    return { across: clamp(x / width), down: clamp(y / height) };
  }

  private choose(index: number): void {
    this.chosen = index;
    say(
      this.stage,
      this.alphabet,
      speechOf(this.alphabet, exampleOf(this.alphabet, this.earned[index])!.word),
    );
  }

  private turn(): void {
    const { perPage, chosen, earned } = this;
    this.chosen = stepped(Math.floor(chosen / perPage), 1, Math.ceil(earned.length / perPage)) * perPage;
  }

  /** Returns false if the picture is full. */
  private stick(place: Omit<PlacedSticker, 'symbol'>): boolean {
    const hasRoom = this.placed.length < MOST_PLACED;
    this.stage.sound.play(hasRoom ? 'pop' : 'letter-wrong');
    if (hasRoom) this.placed.push({ symbol: this.earned[this.chosen], ...place });
    else this.stage.toast(`The picture is full, with ${MOST_PLACED} stickers. Drag some back to the tray.`);
    return hasRoom;
  }

  private moveTopmost(place: (sticker: PlacedSticker) => Omit<PlacedSticker, 'symbol'>): void {
    const topmost = this.placed.pop();
    if (topmost) this.placed.push({ ...topmost, ...place(topmost) });
  }

  private nudge([dx, dy]: Point): void {
    this.moveTopmost(({ across, down }) => ({
      across: clamp(across + dx * KEY_STEP),
      down: clamp(down + 2 * dy * KEY_STEP),
    }));
  }

  /** Any other event than a drag lets go, since the release is lost if it comes outside the window. */
  private drag(event: MouseEvent): boolean {
    const held = this.held!;
    const [x, y] = cellCentre(event);
    if (event.action === 'drag' || event.action === 'release') {
      held.isOverTray = event.row >= this.tray.row;
      this.moveTopmost(() => this.placeAt([x + held.offset[0], y + held.offset[1]]));
    }
    if (event.action !== 'drag') this.letGo();
    return event.action === 'drag';
  }

  private letGo(): void {
    if (this.held!.isOverTray) this.placed.pop();
    this.held = undefined;
    this.keep();
  }

  private keep(): void {
    this.store.updateOrRemember((all) => ({ ...all, picture: [...this.placed] }));
    this.sitting.notePlay();
    if (!this.sitting.isOver) return;
    say(this.stage, this.alphabet, phraseSpeech(this.alphabet, 'goodbye', {}));
    // There is no round here to finish, so the child has a moment to see the last sticker in its place.
    this.after(LAST_LOOK_MS, () => this.close());
  }

  private paintSticker(canvas: Canvas, symbol: string, box: Box): void {
    drawWordPicture(canvas, exampleOf(this.alphabet, symbol)!.picture, box);
  }

  private paintMeadow(canvas: Canvas, area: Rect): void {
    drawOutdoors(canvas, area, ROW * Math.round(area.rows * 0.7));
    const shown = this.held?.isOverTray ? this.placed.slice(0, -1) : this.placed;
    for (const sticker of shown) this.paintSticker(canvas, sticker.symbol, this.boxOf(sticker));
    const topmost = this.showsTopmost && shown.at(-1);
    if (!topmost) return;
    const { col, row, cols, rows } = rectOf(grown(this.boxOf(topmost), 2));
    drawFrame(
      canvas,
      { col: Math.round(col), row: Math.round(row), cols: Math.round(cols), rows: Math.round(rows) },
      INK,
    );
  }

  private paintBack(canvas: Canvas, area: Rect, { isLit, command }: Button): void {
    if (isLit) canvas.fill(area, GOLD);
    drawIcon(canvas, 'back', grown(boxOf({ ...area, rows: area.rows - 1 }), -2));
    canvas.text(area.col + area.cols / 2, area.row + area.rows - 1, command.label, {
      fg: INK,
      bold: true,
      align: 'centre',
    });
  }
}
