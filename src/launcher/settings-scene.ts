import { clamp } from '../core/easing.js';
import type { Canvas } from '../graphics/canvas.js';
import { centred, inset, lineOf, type Rect } from '../graphics/geometry.js';
import { truncate } from '../graphics/text.js';
import {
  acceptValue,
  allowedValues,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type SettingRule,
} from '../storage/settings-table.js';
import type { MouseEvent } from '../terminal/events.js';
import { Label } from '../ui/elements/label.js';
import type { Help } from '../ui/elements/layer.js';
import { List, type ListRow } from '../ui/elements/list.js';
import { Panel } from '../ui/elements/panel.js';
import { Scene } from '../ui/elements/scene.js';
import type { KeyRow } from '../ui/keys.js';
import { LineEditor } from '../ui/line-editor.js';
import { stepped } from '../ui/navigation.js';
import { drawHighlight } from '../ui/panel.js';
import { THEME } from '../ui/theme.js';
import { drawNight } from './menu-view.js';

const VALUE_COLS = 22;
const NUMBER_LENGTH = 8;

/** Edits the settings file, one key at a time. */
export class SettingsScene extends Scene {
  override readonly minSize = { cols: 40, rows: 10 };
  private readonly panel = new Panel(this, THEME);
  private readonly list: List<SettingKey> = new List(this.panel, {
    items: SETTING_KEYS,
    paintRow: (canvas, row) => this.paintRow(canvas, row),
    onRow: (event, row) => this.point(event, row),
  });
  private readonly title = new Label(
    this.panel,
    'Settings',
    { fg: THEME.accent, bold: true },
    { left: 3, top: 1, height: 1 },
  );
  private readonly about = new Label(
    this.panel,
    () => SETTINGS[this.key].about,
    { fg: THEME.accent },
    { left: 3, right: 3, bottom: 1, height: 2 },
  );

  keys(): KeyRow[] {
    return [
      ...this.list.keys(),
      {
        keys: ['tab', 'shift+tab'],
        label: 'move',
        listed: 'nowhere',
        repeats: true,
        run: (key) =>
          this.list.select(stepped(this.list.selected, key === 'tab' ? 1 : -1, SETTING_KEYS.length)),
      },
      {
        keys: ['right', 'left'],
        shown: '←→',
        label: 'change',
        repeats: true,
        run: (key) => this.step(key === 'left' ? -1 : 1),
      },
      { keys: ['enter', 'space'], label: 'edit', run: () => this.edit() },
      { keys: ['r'], label: 'reset', run: () => this.reset() },
      this.stage.sharedKeys.help,
      this.closeKey(),
    ];
  }

  help(): Help {
    return {
      title: 'Settings',
      lines: [
        'Changes are saved at once, in a file that you can also edit by hand:',
        '',
        this.stage.preferences.file.path,
      ],
    };
  }

  override toastsAtTop(): boolean {
    return true;
  }

  protected override layOut(area: Rect): void {
    const panel = centred(area, {
      cols: Math.min(area.cols, 68),
      rows: Math.min(area.rows, SETTING_KEYS.length + 6),
    });
    const above = panel.rows > 12 ? 3 : 2;
    this.panel.place(panel);
    this.list.place(lineOf(inset(panel, 2, 0), above, panel.rows - above - 3));
  }

  protected override paint(canvas: Canvas): void {
    drawNight(canvas);
  }

  private get key(): SettingKey {
    return SETTING_KEYS[this.list.selected];
  }

  private paintRow(
    canvas: Canvas,
    { item, area: { col, row, cols }, isSelected }: ListRow<SettingKey>,
  ): void {
    const style = { fg: isSelected ? THEME.night : THEME.ink, marked: isSelected, bold: isSelected };
    if (isSelected) drawHighlight(canvas, { col, row, cols, rows: 1 }, THEME.accent, true);
    canvas.text(col + 1, row, truncate(SETTINGS[item].label, cols - VALUE_COLS / 2 - 3), style);
    const fg = isSelected ? THEME.night : THEME.muted;
    canvas.text(col + cols - 1, row, this.shown(item), { ...style, fg, align: 'right' });
  }

  private shown(key: SettingKey): string {
    const value = this.stage.preferences.settings[key];
    if (typeof value === 'boolean') return value ? '● on' : '○ off';
    return SETTINGS[key].kind === 'text' ? truncate(`${value}` || 'not set', VALUE_COLS) : `◂ ${value} ▸`;
  }

  private point({ action, col }: MouseEvent, { index, area }: ListRow<SettingKey>): void {
    this.list.select(index);
    if (action !== 'press') return;
    const fromRight = area.col + area.cols - 1 - col;
    const hasArrows = this.shown(this.key).startsWith('◂');
    if (hasArrows && fromRight <= 2) this.step(1);
    else if (hasArrows && Math.abs(fromRight - this.shown(this.key).length) <= 1) this.step(-1);
    else this.edit();
  }

  private change(value: boolean | number | string): void {
    this.stage.preferences.change({ [this.key]: value });
    this.stage.sound.play('pop');
  }

  /** Typed text would be lost for good, so that asks first. */
  private reset(): void {
    const { kind, label, initial } = SETTINGS[this.key];
    const value = this.stage.preferences.settings[this.key];
    if (kind !== 'text' || value === initial) return this.change(initial);
    this.stage.openDialog({
      title: `${label}: clear it?`,
      lines: [`${value}`],
      actions: [
        { label: 'Keep it', run() {} },
        { label: 'Clear it', run: () => this.change(initial) },
      ],
    });
  }

  private step(by: number): void {
    const rule: SettingRule = SETTINGS[this.key];
    const value = this.stage.preferences.settings[this.key];
    if (rule.kind === 'switch') this.change(!value);
    else if (rule.kind === 'number') this.change(clamp(Number(value) + by * rule.step, rule.min, rule.max));
    else if (rule.kind === 'choice')
      this.change(rule.choices[stepped(rule.choices.indexOf(`${value}`), by, rule.choices.length)]);
  }

  private edit(): void {
    const rule: SettingRule = SETTINGS[this.key];
    if (rule.kind === 'switch' || rule.kind === 'choice') return this.step(1);
    const field = new LineEditor(
      `${this.stage.preferences.settings[this.key]}`,
      rule.kind === 'text' ? rule.maxLength : NUMBER_LENGTH,
    );
    const save = (): void => {
      const typed = field.text.trim();
      const value = acceptValue(rule, rule.kind === 'number' && typed !== '' ? Number(typed) : typed);
      if (value === undefined) return this.stage.toast(`${rule.label} must be ${allowedValues(rule)}.`);
      close();
      this.change(value);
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
