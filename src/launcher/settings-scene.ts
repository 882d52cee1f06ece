import type { Canvas } from '../graphics/canvas.js';
import { clamp } from '../core/easing.js';
import { centred, contains, type Rect } from '../graphics/geometry.js';
import { truncate, wrap } from '../graphics/text.js';
import { settingsPath } from '../storage/settings.js';
import {
  acceptValue,
  allowedValues,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type SettingRule,
} from '../storage/settings-table.js';
import { freshKey, keyPressed, type InputEvent, type MouseEvent } from '../terminal/events.js';
import { stepped } from '../ui/navigation.js';
import { drawPanel } from '../ui/panel.js';
import type { Help, KeyHint, Scene } from '../ui/scene.js';
import type { Stage } from '../ui/stage.js';
import { TextField } from '../ui/text-field.js';
import { THEME } from '../ui/theme.js';
import { drawNight } from './menu-view.js';

const VALUE_COLS = 22;
const NUMBER_LENGTH = 8;

/** Edits the settings file, one key at a time. */
export class SettingsScene implements Scene {
  readonly minSize = { cols: 40, rows: 10 };
  readonly toastsAtTop = true;
  private selected = 0;
  private scroll = 0;

  constructor(private readonly stage: Stage) {}

  handle(event: InputEvent): boolean {
    if (event.type === 'mouse') return this.point(event);
    const key = keyPressed(event);
    if (key === 'up' || key === 'shift+tab') this.select(stepped(this.selected, -1, SETTING_KEYS.length));
    else if (key === 'down' || key === 'tab') this.select(stepped(this.selected, 1, SETTING_KEYS.length));
    else if (key === 'left' || key === 'right') this.step(key === 'left' ? -1 : 1);
    else if (freshKey(event) === 'enter' || freshKey(event) === 'space') this.edit();
    else if (key === 'r') this.set(SETTINGS[this.key].initial);
    else if (key === 'escape' || key === 'q') this.stage.pop();
    else return false;
    return true;
  }

  draw(canvas: Canvas): void {
    const { panel, list, first } = this.layout();
    drawNight(canvas);
    drawPanel(canvas, panel, THEME);
    canvas.text(list.col + 1, panel.row + 1, 'Settings', { fg: THEME.accent, bold: true });
    const more = `${first > 0 ? '↑' : ''}${first + list.rows < SETTING_KEYS.length ? '↓' : ''}`;
    if (more)
      canvas.text(list.col + list.cols - 1, panel.row + 1, `${more} more`, {
        fg: THEME.muted,
        align: 'right',
      });
    SETTING_KEYS.slice(first, first + list.rows).forEach((key, index) => {
      const isSelected = key === this.key;
      const row = list.row + index;
      const style = { fg: isSelected ? THEME.night : THEME.ink, marked: isSelected, bold: isSelected };
      canvas.text(list.col, row, ' '.repeat(list.cols), {
        ...style,
        bg: isSelected ? THEME.accent : THEME.paper,
      });
      canvas.text(list.col + 1, row, truncate(SETTINGS[key].label, list.cols - VALUE_COLS / 2 - 3), style);
      canvas.text(list.col + list.cols - 1, row, this.shown(key), {
        ...style,
        fg: isSelected ? THEME.night : THEME.muted,
        align: 'right',
      });
    });
    wrap(SETTINGS[this.key].about, list.cols - 2)
      .slice(0, 2)
      .forEach((line, index) =>
        canvas.text(list.col + 1, list.row + list.rows + index, line, { fg: THEME.accent }),
      );
  }

  keys(): readonly KeyHint[] {
    return [
      { key: '↑↓', label: 'move' },
      { key: '←→', label: 'change', send: 'right' },
      { key: 'enter', label: 'edit' },
      { key: 'r', label: 'reset' },
      { key: '?', label: 'help' },
      { key: 'esc', label: 'back' },
    ];
  }

  help(): Help {
    return {
      title: 'Settings',
      lines: ['Changes are saved at once, in a file that you can also edit by hand:', '', settingsPath()],
    };
  }

  private get key(): SettingKey {
    return SETTING_KEYS[this.selected];
  }

  private layout(): { panel: Rect; list: Rect; first: number } {
    const { view } = this.stage;
    const panel = centred(view, {
      cols: Math.min(view.cols, 68),
      rows: Math.min(view.rows, SETTING_KEYS.length + 6),
    });
    const top = panel.rows > 12 ? 3 : 2;
    const list = {
      col: panel.col + 2,
      row: panel.row + top,
      cols: panel.cols - 4,
      rows: panel.rows - top - 3,
    };
    const lastFirst = Math.min(this.selected, SETTING_KEYS.length - list.rows);
    return { panel, list, first: clamp(this.scroll, this.selected - list.rows + 1, lastFirst) };
  }

  private shown(key: SettingKey): string {
    const value = this.stage.preferences.settings[key];
    if (typeof value === 'boolean') return value ? '● on' : '○ off';
    return SETTINGS[key].kind === 'text' ? truncate(`${value}` || 'not set', VALUE_COLS) : `◂ ${value} ▸`;
  }

  private select(index: number): void {
    this.selected = clamp(index, 0, SETTING_KEYS.length - 1);
    this.scroll = this.layout().first;
  }

  private point(event: MouseEvent): boolean {
    const { list, first } = this.layout();
    if (event.action.startsWith('wheel')) this.select(this.selected + (event.action === 'wheel-up' ? -1 : 1));
    else if (contains(list, event)) {
      this.select(first + event.row - list.row);
      if (event.action !== 'press') return true;
      const fromRight = list.col + list.cols - 1 - event.col;
      const hasArrows = this.shown(this.key).startsWith('◂');
      if (hasArrows && fromRight <= 2) this.step(1);
      else if (hasArrows && Math.abs(fromRight - this.shown(this.key).length) <= 1) this.step(-1);
      else this.edit();
    }
    return true;
  }

  private set(value: boolean | number | string): void {
    this.stage.preferences.change({ [this.key]: value });
    this.stage.sound.play('pop');
  }

  private step(by: number): void {
    const rule: SettingRule = SETTINGS[this.key];
    const value = this.stage.preferences.settings[this.key];
    if (rule.kind === 'switch') this.set(!value);
    else if (rule.kind === 'number') this.set(clamp(Number(value) + by * rule.step, rule.min, rule.max));
    else if (rule.kind === 'choice')
      this.set(rule.choices[stepped(rule.choices.indexOf(`${value}`), by, rule.choices.length)]);
  }

  private edit(): void {
    const rule: SettingRule = SETTINGS[this.key];
    if (rule.kind === 'switch' || rule.kind === 'choice') return this.step(1);
    const field = new TextField(
      `${this.stage.preferences.settings[this.key]}`,
      rule.kind === 'text' ? rule.maxLength : NUMBER_LENGTH,
    );
    const save = (): void => {
      const typed = field.text.trim();
      const value = acceptValue(rule, rule.kind === 'number' && typed !== '' ? Number(typed) : typed);
      if (value === undefined) return this.stage.toast(`${rule.label} must be ${allowedValues(rule)}.`);
      close();
      this.set(value);
    };
    const close = this.stage.openDialog({
      title: rule.label,
      lines: [rule.about],
      field,
      actions: [
        { label: 'Save', staysOpen: true, run: save },
        { label: 'Cancel', run() {} },
      ],
    });
  }
}
