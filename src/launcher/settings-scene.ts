import { clamp } from '../core/easing.js';
import { twoDigits } from '../core/local-date.js';
import { sum } from '../core/sum.js';
import type { Canvas } from '../graphics/canvas.js';
import { centred, inset, lineOf, type Rect } from '../graphics/geometry.js';
import { truncate } from '../graphics/text.js';
import {
  acceptValue,
  allowedValues,
  SETTING_GROUPS,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type SettingRule,
} from '../storage/settings-table.js';
import type { MouseEvent } from '../terminal/events.js';
import { possibleProtocols, trustedProtocol } from '../terminal/graphics/choice.js';
import { Button } from '../ui/elements/button.js';
import { Label } from '../ui/elements/label.js';
import type { Help } from '../ui/elements/layer.js';
import { List, type ListRow } from '../ui/elements/list.js';
import { Panel } from '../ui/elements/panel.js';
import { Scene } from '../ui/elements/scene.js';
import type { KeyRow } from '../ui/keys.js';
import { LineEditor } from '../ui/line-editor.js';
import { stepped } from '../ui/navigation.js';
import { drawHighlight } from '../ui/panel.js';
import type { Stage } from '../ui/stage.js';
import { THEME } from '../ui/theme.js';
import { drawNight } from './menu-view.js';
import { TRIAL_LABEL, PixelTrialScene } from './pixel-trial-scene.js';

const VALUE_COLS = 22;
const NUMBER_LENGTH = 8;

const beginsGroup = (index: number): boolean =>
  SETTINGS[SETTING_KEYS[index]].group !== SETTINGS[SETTING_KEYS[index - 1]]?.group;
/** The first row of a group carries its heading, with a gap above all but the first. */
const HEIGHTS = SETTING_KEYS.map((_, index) => (beginsGroup(index) ? (index === 0 ? 2 : 3) : 1));
const GROUP_STARTS = SETTING_KEYS.flatMap((_, index) => (beginsGroup(index) ? index : []));

/** Edits the settings file, one key at a time. */
export class SettingsScene extends Scene {
  private readonly panel = new Panel(this, THEME);
  private readonly list: List<SettingKey> = new List(this.panel, {
    items: SETTING_KEYS,
    heights: () => HEIGHTS,
    paintRow: (canvas, row) => this.paintRow(canvas, row),
    onRow: (event, row) => this.point(event, row),
  });
  private readonly title = new Label(
    this.panel,
    'Settings',
    { fg: THEME.accent, bold: true },
    { left: 3, top: 1, height: 1 },
  );
  private readonly trial = new Button(
    this.panel,
    { label: TRIAL_LABEL, key: 't', run: () => this.stage.push(new PixelTrialScene(this.stage)) },
    { takesFocus: false, right: 3, top: 1, height: 1, width: TRIAL_LABEL.length + 4 },
  );
  private readonly about = new Label(
    this.panel,
    () => SETTINGS[this.key].about,
    { fg: THEME.accent },
    { left: 3, right: 3, bottom: 1, height: 2 },
  );

  constructor(
    stage: Stage,
    /** A name typed here could be a correction or another player, so Players is where it changes. */
    private readonly showPlayers: () => void,
  ) {
    super(stage, { minSize: { cols: 40, rows: 10 }, toastsAtTop: true });
  }

  keys(): KeyRow[] {
    return [
      ...this.list.keys(),
      {
        keys: ['tab', 'shift+tab'],
        label: 'group',
        about: 'the next group',
        repeats: true,
        run: (key) => this.showGroup(key === 'tab' ? 1 : -1),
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
      ...(this.hasTrial ? [{ ...this.trial.keys()[0], label: 'sharper', about: TRIAL_LABEL }] : []),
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
        this.stage.preferences.storage.settings.path,
      ],
    };
  }

  protected override layOut(area: Rect): void {
    const panel = centred(area, {
      cols: Math.min(area.cols, 68),
      rows: Math.min(area.rows, 7 + sum(HEIGHTS)),
    });
    const above = panel.rows > 12 ? 3 : 2;
    this.panel.place(panel);
    this.trial.hidden = !this.hasTrial;
    this.list.place(lineOf(inset(panel, 2, 0), above, panel.rows - above - above - 1));
  }

  protected override paint(canvas: Canvas): void {
    drawNight(canvas);
  }

  /** There is nothing to try in a terminal with no pixels, or in one that shows tested ones already. */
  private get hasTrial(): boolean {
    const { trials } = this.stage.preferences;
    const abilities = trials.abilities();
    if (!abilities || possibleProtocols(abilities).length === 0) return false;
    return !trustedProtocol(abilities) || trials.isAnswered;
  }

  private get key(): SettingKey {
    return SETTING_KEYS[this.list.selected];
  }

  private showGroup(by: number): void {
    const group = stepped(
      GROUP_STARTS.findLastIndex((start) => start <= this.list.selected),
      by,
      GROUP_STARTS.length,
    );
    const top = sum(HEIGHTS.slice(0, GROUP_STARTS[group]));
    this.list.select(GROUP_STARTS[group]);
    this.list.scrollBy(top - this.list.scrolledRows);
  }

  private paintRow(canvas: Canvas, { item, area, isSelected }: ListRow<SettingKey>): void {
    const { col, row, cols } = lineOf(area, area.rows - 1);
    if (area.rows > 1) {
      const heading = `${SETTING_GROUPS[SETTINGS[item].group]} `;
      canvas.text(col + 1, row - 1, heading.padEnd(cols - 2, '─'), { fg: THEME.raised });
      canvas.text(col + 1, row - 1, heading, { fg: THEME.accent, bold: true });
    }
    const style = { fg: isSelected ? THEME.night : THEME.ink, marked: isSelected, bold: isSelected };
    if (isSelected) drawHighlight(canvas, { col, row, cols, rows: 1 }, THEME.accent, true);
    canvas.text(col + 1, row, truncate(SETTINGS[item].label, cols - VALUE_COLS / 2 - 3), style);
    const fg = isSelected ? THEME.night : THEME.muted;
    canvas.text(col + cols - 1, row, this.shown(item), { ...style, fg, align: 'right' });
  }

  private shown(key: SettingKey): string {
    const value = this.stage.preferences.settings[key];
    if (typeof value === 'boolean') return value ? '● on' : '○ off';
    const rule: SettingRule = SETTINGS[key];
    if (rule.kind === 'number' && value === 0 && rule.zeroMeans) return `◂ ${rule.zeroMeans} ▸`;
    return rule.kind === 'text' ? truncate(`${value}` || 'not set', VALUE_COLS) : `◂ ${value} ▸`;
  }

  private point({ action, col, row }: MouseEvent, { index, area }: ListRow<SettingKey>): void {
    this.list.select(index);
    if (action !== 'press' || row < area.row + area.rows - 1) return;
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
    if (this.key === 'player') return this.showPlayers();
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
    else if (rule.kind === 'time') this.change(`${twoDigits(stepped(parseInt(`${value}`), by, 24))}:00`);
    else if (rule.kind === 'choice')
      this.change(rule.choices[stepped(rule.choices.indexOf(`${value}`), by, rule.choices.length)]);
  }

  private edit(): void {
    if (this.key === 'player') return this.showPlayers();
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
