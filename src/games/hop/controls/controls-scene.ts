import { MIN_GAME_SIZE } from '../../../arcade/game.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { boxOf, contains, type Rect } from '../../../graphics/geometry.js';
import { padEnd, truncate } from '../../../graphics/text.js';
import {
  type InputEvent,
  type KeyEvent,
  keyEvent,
  keyPressed,
  type MouseEvent,
} from '../../../terminal/events.js';
import { stepped } from '../../../ui/navigation.js';
import type { Help, KeyHint, Scene } from '../../../ui/scene.js';
import type { Stage } from '../../../ui/stage.js';
import { THEME } from '../../../ui/theme.js';
import { PAINT } from '../art/paints.js';
import { Run } from '../play/run.js';
import { readLevel } from '../rules/levels/read.js';
import { createWorld } from '../rules/world.js';
import { drawWorld } from '../view/world.js';
import {
  bind,
  type Control,
  CONTROL_NAMES,
  controlOf,
  CONTROLS,
  keyLabel,
  readBindings,
  readKeyFinder,
  resetBindings,
} from './bindings.js';
import { type Cap, drawCap, keyboardSize, layOutKeyboard } from './keyboard.js';

const COLOURS: Record<Control, Rgb> = {
  left: PAINT.cyan,
  right: PAINT.cyan,
  stop: 0xff8f8f,
  jump: PAINT.yellow,
  shoot: PAINT.lime,
  hop: 0xffb070,
  stepLeft: 0xdcb0ff,
  stepRight: 0xdcb0ff,
};

/** A yard to try the keys in. The flag that every level needs is out of reach above it. */
const YARD = ['F', '#', ...Array<string>(14).fill(''), '  t   @  f   b', '#'.repeat(16)].join('\n');
/** Without releases, a key stays lit for this long. */
const LIT_MS = 180;
const LIST_ROWS = 4;
const YARD_CELLS = 9;

/** A drawn keyboard, on which keys are tried and rebound. */
export class ControlsScene implements Scene {
  readonly minSize = MIN_GAME_SIZE;
  private readonly run: Run;
  private bindings = readBindings();
  private readonly litUntil = new Map<string, number>();
  private focus = 0;
  private isListening = false;
  private clicked?: string;

  constructor(private readonly stage: Stage) {
    const level = readLevel(YARD).level!;
    this.run = new Run(level, createWorld(level), stage, () => boxOf(this.layout().yard));
  }

  handle(event: InputEvent, now: number): boolean {
    this.update(now);
    if (event.type === 'mouse') return this.handleMouse(event, now);
    if (event.type !== 'key') return false;
    const key = keyPressed(event);
    if (this.isListening && event.action === 'press') this.listen(event);
    else if (key === 'escape' || (key === 'q' && !readKeyFinder()(event))) this.stage.pop();
    else if (key === 'tab' || key === 'shift+tab')
      this.focus = stepped(this.focus, key === 'tab' ? 1 : -1, CONTROL_NAMES.length);
    else if (key === 'enter') this.isListening = true;
    else if (key === 'backspace') {
      resetBindings();
      this.rebound();
      this.stage.toast('The keys are as they came.');
    } else return this.tryKey(event, now);
    return true;
  }

  update(now: number): void {
    for (const [key, until] of this.litUntil) if (until <= now) this.litUntil.delete(key);
    this.run.advance(now);
  }

  setActive(): void {
    this.litUntil.clear();
    this.run.pad.reset();
  }

  draw(canvas: Canvas): void {
    const { caps, yard, entries, top } = this.layout();
    const middle = canvas.cols / 2;
    canvas.fill(canvas.area, THEME.night);
    canvas.text(middle, top, 'Controls: press a key to try it', {
      fg: THEME.accent,
      bold: true,
      align: 'centre',
    });
    for (const cap of caps) {
      const control = controlOf(this.bindings, cap.key);
      drawCap(canvas, cap, control && COLOURS[control], this.litUntil.has(cap.key));
    }
    drawWorld(canvas, boxOf(yard), this.run, YARD_CELLS);
    CONTROL_NAMES.forEach((control, index) => {
      const { col, row, cols } = entries[index];
      const isFocused = index === this.focus;
      const keys =
        isFocused && this.isListening
          ? 'press a key…'
          : this.bindings[control].map((key) => (canvas.plain ? key : keyLabel(key))).join('  ');
      const text = `${isFocused ? '▸' : ' '} ${padEnd(CONTROLS[control].label, 12)}${keys}`;
      const bg = isFocused ? THEME.raised : THEME.night;
      canvas.text(col, row, padEnd(truncate(text, cols), cols), {
        fg: COLOURS[control],
        bg,
        bold: isFocused,
        marked: isFocused,
      });
    });
    canvas.text(middle, entries[LIST_ROWS - 1].row + 2, this.scheme(), { fg: THEME.muted, align: 'centre' });
  }

  keys(): KeyHint[] {
    if (this.isListening) return [{ key: 'esc', label: 'keep the keys it has' }];
    return [
      { key: 'tab', label: 'next action' },
      { key: 'enter', label: 'rebind' },
      { key: 'backspace', label: 'reset all', send: 'backspace' },
      { key: '?', label: 'help' },
      { key: 'esc', label: 'back' },
    ];
  }

  help(): Help {
    const lines = [
      this.scheme(),
      '',
      'Choose an action with Tab or the mouse, press Enter, then press or click its new key. An action keeps its last three keys. Shift with an arrow also takes a small step.',
    ];
    return { title: 'Controls', lines };
  }

  nextFrameIn(): number | undefined {
    return this.run.isStill && this.litUntil.size === 0 ? undefined : 0;
  }

  private scheme(): string {
    return this.stage.reportsReleases
      ? 'Hold a direction to run, and hold Jump to go higher.'
      : 'A direction runs until you press Stop or the other direction.';
  }

  private tryKey(event: KeyEvent, now: number): boolean {
    const key = readKeyFinder()(event) ?? event.place ?? event.key;
    if (event.action === 'release') this.litUntil.delete(key);
    else this.litUntil.set(key, this.stage.reportsReleases ? Infinity : now + LIT_MS);
    return this.run.handle(event);
  }

  private listen({ key, text, ctrl, alt }: KeyEvent): void {
    if (ctrl || alt) return;
    this.isListening = false;
    if (key === 'escape') return;
    if (bind(CONTROL_NAMES[this.focus], text === '?' ? text : key)) this.stage.sound.play('pop');
    else this.stage.toast(`${text.trim() || key} already has a job on every screen. Choose another key.`);
    this.rebound();
  }

  private rebound(): void {
    this.bindings = readBindings();
    this.run.pad.reset();
  }

  private handleMouse(event: MouseEvent, now: number): boolean {
    const { caps, entries } = this.layout();
    const cap = caps.find(({ rect }) => contains(rect, event));
    const entry = entries.findIndex((rect) => contains(rect, event));
    if (event.action === 'release' && this.clicked)
      this.tryKey(keyEvent(this.clicked, { action: 'release' }), now);
    else if (event.action !== 'press') return false;
    else if (entry >= 0) [this.focus, this.isListening] = [entry, true];
    else if (cap && this.isListening) this.listen(keyEvent(cap.key));
    else if (cap) this.tryKey(keyEvent(cap.key), now);
    this.clicked = event.action === 'press' ? cap?.key : undefined;
    return true;
  }

  private layout(): { top: number; caps: Cap[]; yard: Rect; entries: Rect[] } {
    const { cols, rows } = this.stage.view;
    const scale = cols >= 140 && rows >= 32 ? 2 : 1;
    const keyboard = keyboardSize(scale);
    const tall = Math.min(rows - LIST_ROWS - 4, keyboard.rows + 4);
    const top = Math.floor((rows - tall - LIST_ROWS - 4) / 2);
    const wide = Math.min(cols - keyboard.cols - 3, 32 * scale);
    const left = Math.floor((cols - keyboard.cols - wide - 1) / 2);
    const entries = CONTROL_NAMES.map((_, index) => ({
      col: Math.floor(cols / 2) + (index < LIST_ROWS ? -31 : 1),
      row: top + tall + 2 + (index % LIST_ROWS),
      cols: 30,
      rows: 1,
    }));
    return {
      top,
      entries,
      caps: layOutKeyboard(left, top + 1 + Math.ceil((tall - keyboard.rows) / 2), scale),
      yard: { col: left + keyboard.cols + 1, row: top + 1, cols: wide, rows: tall },
    };
  }
}
