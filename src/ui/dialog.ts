import type { Sound } from '../audio/sound.js';
import { clamp } from '../core/easing.js';
import type { Rect, Size } from '../graphics/geometry.js';
import { textWidth, truncate, wrap } from '../graphics/text.js';
import { keyPressed, type InputEvent } from '../terminal/events.js';
import { ButtonGroup, type Action, type Button } from './buttons.js';
import { ARROWS } from './navigation.js';
import type { KeyHint } from './scene.js';
import type { TextField } from './text-field.js';
import { THEME } from './theme.js';
import type { Widget } from './widgets.js';

export interface DialogAction extends Action {
  /** The dialog closes before an action runs, unless this is set. */
  staysOpen?: boolean;
}

export interface DialogSpec {
  title: string;
  lines?: readonly string[];
  field?: TextField;
  /** The first has the focus. A function is asked again for every frame, so labels can change. */
  actions: readonly DialogAction[] | (() => readonly DialogAction[]);
  /** Runs after Esc, or one of `closeKeys`, has closed it. */
  onCancel?(): void;
  closeKeys?: readonly string[];
  /** For a dialog that cuts into play: it has no Esc, and keys that were being hammered do nothing. */
  guarded?: boolean;
}

const MOST_COLS = 66;
const NOWHERE: Rect = { col: -1, row: -1, cols: 0, rows: 0 };
const PANEL = { fg: THEME.ink, bg: THEME.paper };

/** A question or a message that lies over the scene and takes all input. */
export class Dialog {
  private readonly buttons: ButtonGroup;
  private scroll = 0;
  private hiddenLines = 0;
  private hasRefused = false;

  constructor(
    readonly spec: DialogSpec,
    readonly openedAt: number,
    sound: Sound,
    private readonly close: () => void,
  ) {
    this.buttons = new ButtonGroup(sound);
  }

  handle(event: InputEvent, rectOf: (id: string) => Rect | undefined): void {
    const key = keyPressed(event) ?? (event.type === 'mouse' ? event.action : '');
    if (this.spec.field?.handle(event)) return;
    if ((key === 'escape' && !this.spec.guarded) || this.spec.closeKeys?.includes(key)) {
      this.close();
      this.spec.onCancel?.();
    } else if (this.hiddenLines > 0 && /^(wheel-|page-)?(up|down)$/.test(key)) {
      this.scroll = clamp(
        this.scroll + (key.endsWith('up') ? -1 : 1) * (key.startsWith('page') ? 8 : 1),
        0,
        this.hiddenLines,
      );
    } else if (ARROWS[key]) {
      // By order and not by place, since keys can come before the dialog has been laid out.
      const [across, down] = ARROWS[key];
      this.buttons.focus = clamp(this.buttons.focus + across + down, 0, this.actions().length - 1);
    } else if (!(this.spec.guarded && key === 'space')) {
      const buttons = this.actions().map((action, index): Button => ({
        ...action,
        rect: rectOf(`button:${index}`) ?? NOWHERE,
        run: () => {
          if (!action.staysOpen) this.close();
          action.run();
        },
      }));
      this.buttons.handle(event, buttons);
    }
  }

  /** A press was not let through, so the dialog says how to answer. */
  refuse(): void {
    this.hasRefused = true;
  }

  keys(): KeyHint[] {
    const actions = this.actions();
    const focused = actions[this.buttons.focus];
    return [
      { key: 'enter', label: focused?.label.toLowerCase() ?? 'choose' },
      ...(this.hiddenLines > 0 ? [{ key: '↑↓', label: 'scroll' }] : []),
      ...(actions.length > 1 ? [{ key: 'tab', label: 'next' }] : []),
      ...actions.flatMap((action) =>
        action.key && action !== focused ? [{ key: action.key, label: action.label.toLowerCase() }] : [],
      ),
      ...(this.spec.guarded ? [] : [{ key: 'esc', label: 'back' }]),
    ];
  }

  /** `area` is the window without its key bar. In a tiny one the border and the spacing go. */
  widget(area: Size): Widget {
    const { title, field, lines = [] } = this.spec;
    const labels = this.actions().map(({ label }) => label);
    const isRoomy = area.rows >= 8 && area.cols >= 24;
    const margin = isRoomy ? 3 : 0;
    const rowWidth = labels.reduce((sum, label) => sum + textWidth(label) + 5, -1);
    const wanted = Math.max(
      textWidth(title),
      field ? 40 : 24,
      labels.length > 3 ? 0 : rowWidth,
      ...lines.map(textWidth),
    );
    const cols = Math.max(1, Math.min(wanted, MOST_COLS, area.cols - 2 * margin));
    const isStacked = rowWidth > cols && area.rows >= labels.length + 6;
    const gap = isRoomy ? 1 : 0;
    const footRows = (isStacked ? labels.length : 1) + (field ? 1 + gap : 0);
    const body = lines.flatMap((line) => wrap(line, cols));
    const bodyRows = clamp(area.rows - footRows - 1 - 4 * gap, 0, body.length);
    this.hiddenLines = body.length - bodyRows;
    this.scroll = Math.min(this.scroll, this.hiddenLines);

    const left = margin - gap;
    const children: Widget[] = [];
    let top = 0;
    const addLine = (text: string, style: Partial<Widget> = {}): void =>
      void children.push({ top: top++, left, width: cols, text, ...PANEL, ...style });
    if (area.rows > footRows) addLine(truncate(title, cols), { fg: THEME.accent, bold: true });
    top += gap;
    body.slice(this.scroll, this.scroll + bodyRows).forEach((line) => addLine(line));
    if (bodyRows > 0 && gap)
      addLine(this.hasRefused ? 'Let go for a second, then choose.' : '', { fg: THEME.warning });
    if (field) {
      const { before, cursor, after } = field.view(cols);
      const mark = {
        left: textWidth(before),
        width: textWidth(cursor),
        text: cursor,
        fg: THEME.night,
        bg: THEME.accent,
        marked: true,
      };
      addLine(before + cursor + after, { bg: THEME.night, children: [mark] });
      if (gap) addLine(field.refused ? `At most ${field.maxLength} characters.` : '', { fg: THEME.warning });
    }
    children.push(
      ...this.buttonWidgets(
        labels,
        { col: left, row: top, cols, rows: isStacked ? labels.length : 1 },
        rowWidth,
      ),
    );
    const height = top + (isStacked ? labels.length : 1) + 2 * gap;
    return {
      left: 'center',
      top: Math.max(0, Math.floor((area.rows - height) / 2)),
      width: cols + 2 * margin,
      height,
      border: isRoomy ? THEME.muted : undefined,
      children,
      ...PANEL,
    };
  }

  private actions(): readonly DialogAction[] {
    const { actions } = this.spec;
    return typeof actions === 'function' ? actions() : actions;
  }

  private buttonWidgets(labels: string[], area: Rect, rowWidth: number): Widget[] {
    const isStacked = area.rows > 1;
    let left = area.col + Math.max(0, Math.floor((area.cols - rowWidth) / 2));
    return labels.map((label, index) => {
      const isFocused = index === this.buttons.focus;
      const isTight = !isStacked && rowWidth > area.cols;
      const width = isStacked
        ? area.cols
        : Math.min(
            textWidth(label) + 4,
            isTight ? Math.floor((area.cols + 1) / labels.length) - 1 : Infinity,
          );
      const place = isStacked ? { left: area.col, top: area.row + index } : { left, top: area.row };
      left += width + 1;
      return {
        id: `button:${index}`,
        ...place,
        width: Math.max(1, width),
        text: isTight ? truncate(label, width) : `${isFocused ? '▸' : ' '} ${label}`,
        fg: isFocused ? THEME.night : THEME.ink,
        bg: isFocused ? THEME.accent : isStacked ? THEME.paper : THEME.raised,
        bold: isFocused,
        marked: isFocused,
      };
    });
  }
}
