import { Round } from '../../../arcade/round.js';
import { Match } from '../../../arcade/rules/match.js';
import { ArcadeScene } from '../../../arcade/scenes/arcade-scene.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { boxOf, contains, lineOf, type Rect } from '../../../graphics/geometry.js';
import { padEnd, truncate } from '../../../graphics/text.js';
import { type InputEvent, type KeyEvent, keyEvent, type MouseEvent } from '../../../terminal/events.js';
import type { Button } from '../../../ui/elements/button.js';
import { ButtonGroup } from '../../../ui/elements/button-group.js';
import { Label } from '../../../ui/elements/label.js';
import type { Help } from '../../../ui/elements/layer.js';
import { Picture } from '../../../ui/elements/picture.js';
import type { KeyRow } from '../../../ui/keys.js';
import type { Stage } from '../../../ui/stage.js';
import { THEME } from '../../../ui/theme.js';
import { PAINT } from '../art/paints.js';
import { WorldView } from '../play/world-view.js';
import { practiceLevel } from '../rules/levels/practice.js';
import { hopRules } from '../rules/rules.js';
import {
  type Bindings,
  type Control,
  CONTROL_NAMES,
  controlOf,
  CONTROLS,
  type KeyBindings,
  keyLabel,
  lossesOf,
} from './bindings.js';
import { hopControls } from './hop-controls.js';
import { type Keycap, drawKeycap, keyboardSize, layOutKeyboard } from './keyboard.js';
import { KeyMapper } from './key-mapper.js';

const COLOURS: Record<Control, Rgb> = {
  left: PAINT.cyan,
  right: PAINT.cyan,
  stop: 0xff8f8f,
  jump: PAINT.yellow,
  shoot: PAINT.lime,
  hop: 0xffb070,
  stepLeft: 0xdcb0ff,
  stepRight: 0xdcb0ff,
  dash: 0x8fb4ff,
  pound: 0xff9fd6,
  drop: 0x8ff0c8,
};

/** Without releases, a key stays lit for this long. */
const LIT_MS = 180;
const LIST_ROWS = 4;
const PRACTICE_CELLS = 9;

const ENTRY_COLS = 24;

const inColumns = ({ col, row, cols }: Rect): Rect[] =>
  CONTROL_NAMES.map((_, index) => ({
    col: col + (cols >> 1) + (Math.floor(index / LIST_ROWS) - 1.5) * ENTRY_COLS,
    row: row + (index % LIST_ROWS),
    cols: ENTRY_COLS,
    rows: 1,
  }));

/** A drawn keyboard, on which keys are tried and rebound. */
export class ControlsScene extends ArcadeScene {
  private readonly heading = new Label(this, 'Controls: press a key to try it', {
    fg: THEME.accent,
    bold: true,
    align: 'centre',
  });
  private readonly footnote = new Label(this, () => this.scheme(), { fg: THEME.muted, align: 'centre' });
  private readonly practice: Picture = new Picture(this, (canvas) => this.round.view.draw(canvas));
  private readonly entries = new ButtonGroup(
    this,
    CONTROL_NAMES.map((control) => ({ label: control, run: () => (this.listeningFor = control) })),
    { arrange: inColumns, face: (canvas, area, button) => this.paintEntry(canvas, area, button) },
  );
  private readonly round: Round;
  private readonly litUntil = new Map<string, number>();
  private bound: Bindings;
  private caps: Keycap[] = [];
  private listeningFor?: Control;
  private clicked?: string;
  private ranUntil?: number;

  constructor(
    stage: Stage,
    private readonly bindings: KeyBindings,
  ) {
    super(stage);
    const [rules, setup] = [hopRules(practiceLevel()), { mode: 'practice', seed: '' }];
    this.bound = bindings.read();
    this.layOut({ col: 0, row: 0, ...stage.view });
    this.round = new Round(new Match(rules, rules.start(setup)), setup, (round) => ({
      controls: hopControls(round, new KeyMapper(stage, bindings)),
      view: new WorldView(round, stage, () => boxOf(this.practice.rect), PRACTICE_CELLS),
    }));
  }

  keys(): KeyRow[] {
    if (this.listeningFor) return [{ keys: ['escape'], label: 'keep the keys it has' }];
    const [press, move] = this.focusKeys('rebind', 'tab', 'next action');
    const reset = (): void => {
      this.bindings.reset();
      this.setActive();
      this.stage.toast('The keys are as they came.');
    };
    return [
      { ...move, keys: ['tab', 'shift+tab'] },
      { ...press, keys: ['enter'] },
      { keys: ['backspace'], label: 'reset all', run: reset },
      this.stage.sharedKeys.help,
      this.closeKey(),
    ];
  }

  help(): Help {
    const lines = [
      this.scheme(),
      '',
      'Choose an action with Tab or the mouse, press Enter, then press or click its new key. An action keeps its last three keys, and you are asked before another loses one. Shift with an arrow also takes a small step.',
    ];
    return { title: 'Controls', lines };
  }

  override onInput(event: InputEvent, now: number): boolean {
    this.update(now);
    if (event.type === 'mouse') return this.clickKeycap(event, now);
    if (event.type !== 'key') return false;
    if (this.listeningFor && event.action === 'press') return this.listen(this.listeningFor, event);
    const key = this.bindings.keyFinder()(event) ?? event.place ?? event.key;
    if (event.action === 'release') this.litUntil.delete(key);
    else this.litUntil.set(key, this.stage.reportsReleases ? Infinity : now + LIT_MS);
    return this.round.controls.handle!(event);
  }

  override update(now: number): void {
    for (const [key, until] of this.litUntil) if (until <= now) this.litUntil.delete(key);
    this.round.elapse(now - (this.ranUntil ?? now));
    this.ranUntil = now;
  }

  override setActive(): void {
    this.bound = this.bindings.read();
    this.litUntil.clear();
    this.round.controls.letGo!();
  }

  override nextFrameIn(): number | undefined {
    return this.litUntil.size > 0 ? 0 : this.round.nextFrameIn();
  }

  protected override layOut(area: Rect): void {
    const { cols, rows } = area;
    const scale = cols >= 140 && rows >= 32 ? 2 : 1;
    const keyboard = keyboardSize(scale);
    const tall = Math.min(rows - LIST_ROWS - 4, keyboard.rows + 4);
    const top = Math.floor((rows - tall - LIST_ROWS - 4) / 2);
    const wide = Math.min(cols - keyboard.cols - 3, 32 * scale);
    const left = Math.floor((cols - keyboard.cols - wide - 1) / 2);
    this.caps = layOutKeyboard(left, top + 1 + Math.ceil((tall - keyboard.rows) / 2), scale);
    this.heading.place(lineOf(area, top));
    this.practice.place({ col: left + keyboard.cols + 1, row: top + 1, cols: wide, rows: tall });
    this.entries.place(lineOf(area, top + tall + 2, LIST_ROWS));
    this.footnote.place(lineOf(area, top + tall + 3 + LIST_ROWS));
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    canvas.fill(area, THEME.night);
    for (const cap of this.caps) {
      const control = controlOf(this.bound, cap.key);
      drawKeycap(canvas, cap, control && COLOURS[control], this.litUntil.has(cap.key));
    }
  }

  private paintEntry(canvas: Canvas, { col, row, cols }: Rect, { command, isLit }: Button): void {
    const control = command.label as Control;
    const keys = this.bound[control].map((key) => (canvas.plain ? key : keyLabel(key))).join(' ');
    const text = `${isLit ? '▸' : ' '} ${padEnd(CONTROLS[control].label, 11)}${this.listeningFor === control ? 'press a key' : keys}`;
    const style = {
      fg: COLOURS[control],
      bg: isLit ? THEME.raised : THEME.night,
      bold: isLit,
      marked: isLit,
    };
    canvas.text(col, row, padEnd(truncate(text, cols), cols), style);
  }

  private scheme(): string {
    return this.stage.reportsReleases
      ? 'Hold a direction to run, and hold Jump to go higher.'
      : 'A direction runs until you press Stop or the other direction.';
  }

  private listen(control: Control, { key, text, ctrl, alt }: KeyEvent): boolean {
    if (ctrl || alt) return true;
    this.listeningFor = undefined;
    if (key === 'escape') return true;
    const changes = this.bindings.changesFor(control, text === '?' ? text : key);
    if (changes) this.rebind(control, key, lossesOf(this.bound, changes));
    else this.stage.toast(`${text.trim() || key} already has a job on every screen. Choose another key.`);
    return true;
  }

  /** Asks before it takes a key from another control. A control's own oldest key goes with a word. */
  private rebind(control: Control, key: string, losses: string[]): void {
    const bind = (): void => {
      this.bindings.bind(control, key);
      this.stage.sound.play('pop');
      this.setActive();
    };
    const owner = controlOf(this.bound, key) ?? control;
    if (owner === control) {
      for (const loss of losses) this.stage.toast(loss);
      return bind();
    }
    this.stage.openDialog({
      title: `${keyLabel(key)} is a key of ${CONTROLS[owner].label}`,
      lines: losses,
      actions: [
        { label: `Give it to ${CONTROLS[control].label}`, run: bind },
        { label: 'Cancel', run() {} },
      ],
    });
  }

  private clickKeycap(event: MouseEvent, now: number): boolean {
    const { action } = event;
    if (action === 'press') this.clicked = this.caps.find(({ rect }) => contains(rect, event))?.key;
    if (!this.clicked || (action !== 'press' && action !== 'release')) return false;
    this.onInput(keyEvent(this.clicked, { action }), now);
    return true;
  }
}
