import { audibleLayers, LAYERS, type Layer } from '../../../audio/ambience.js';
import { clamp } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { textWidth, truncate } from '../../../graphics/text.js';
import type { MouseEvent } from '../../../terminal/events.js';
import { Button } from '../../../ui/elements/button.js';
import type { Help } from '../../../ui/elements/layer.js';
import { List, type ListRow } from '../../../ui/elements/list.js';
import { Picture } from '../../../ui/elements/picture.js';
import type { KeyRow } from '../../../ui/keys.js';
import { drawHighlight } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import { drawPlace } from '../../art/places.js';
import { WARNING_EFFECT } from '../../minute-warning.js';
import { LAYER_NAMES, SUGGESTED_AMBIENCE } from '../../sound-mix.js';
import { inHelp, StudyScene, type Study } from '../study-scene.js';
import { CAFE_COLOURS, drawBanner, fitting, ON_WOOD, timerText } from '../style.js';
import { drawFader, FADERS, LEVEL_STEP, levelAt } from './fader.js';

type Channel = Layer | 'music';

/** A row that is not a fader. `run` gets -1 or 1 from the arrows, and 1 from Enter or a click. */
interface Choice {
  label: string;
  value?: string;
  /** What Enter does, for the key bar. */
  verb: string;
  /** A value that the arrows change. */
  isStepped?: boolean;
  run(by: number): void;
}

type Row = Channel | Choice;

const CHANNELS: readonly Channel[] = ['music', ...LAYERS];
const CHOICE_ROWS = 5;
const NAME_COLS = 12;
const LEVEL_COLS = 5;
const MOST_LIST_COLS = 64;
const LEAST_COLS_FOR_SIDE_PICTURE = 72;
const LEAST_PICTURE_ROWS = 8;
/** A fader that is switched on comes to this level, unless it had another on this visit. */
const USUAL_LEVEL = 70;

/** The picture lies beside the list in a wide pane, and above it in a tall one. Faders grow with the room. */
function layOutMixer(area: Rect): { picture?: Rect; head?: Rect; list: Rect; faderRows: number } {
  const isWide = area.cols >= LEAST_COLS_FOR_SIDE_PICTURE && area.rows >= LEAST_PICTURE_ROWS;
  const cols = isWide ? Math.min(MOST_LIST_COLS, Math.round(area.cols * 0.6)) : area.cols;
  const fixedRows = CHOICE_ROWS + 4;
  const most = isWide ? 3 : 2;
  const faderRows = clamp(Math.floor((area.rows - fixedRows) / CHANNELS.length), 1, most);
  const spare = Math.max(0, area.rows - fixedRows - CHANNELS.length * faderRows);
  const isTall = !isWide && spare > LEAST_PICTURE_ROWS;
  const top = isTall ? spare - 1 : Math.floor(spare / 2);
  const side = lineOf({ ...area, col: area.col + area.cols - cols, cols }, top, area.rows - top);
  const headRows = side.rows >= 16 ? 2 : side.rows >= 4 ? 1 : 0;
  return {
    picture: isWide ? { ...area, cols: area.cols - cols } : isTall ? lineOf(area, 0, top - 1) : undefined,
    head: headRows > 0 ? inset(lineOf(side, 0), 1, 0) : undefined,
    list: inset(lineOf(side, headRows, side.rows - headRows), 1, 0),
    faderRows,
  };
}

/** The fader within its row, between the name and the level. */
function faderIn(row: Rect): Rect {
  const nameCols = Math.min(NAME_COLS, Math.floor(row.cols / 2));
  return { ...row, col: row.col + 2 + nameCols, cols: Math.max(0, row.cols - 3 - nameCols - LEVEL_COLS) };
}

/**
 * The row for an item's words, and the area for its ground and bars. Bars of blocks stand on the bottom, so the words
 * do too. Pixels are centred on the words, which for an item of two rows moves them down by half a row.
 */
function alignedIn(canvas: Canvas, area: Rect): { area: Rect; row: number } {
  if (canvas.isBlocks && !canvas.plain) return { area, row: area.row + area.rows - 1 };
  const row = area.row + Math.floor(area.rows / 2);
  return { area: canvas.plain ? area : { ...area, row: row + 0.5 - area.rows / 2 }, row };
}

/** The mixer: a fader for the music and for each layer of ambience, and the choices that go with them. */
export class MixerScene extends StudyScene {
  private readonly mixer = this.model.mixer;
  private readonly lastLevels = new Map<Channel, number>();
  private layout = layOutMixer(this.rect);
  private readonly picture = new Picture(this, (canvas, area) => this.drawPicture(canvas, area));
  private readonly back = new Button(
    this,
    { label: '◂', run: () => this.close() },
    { colours: ON_WOOD, takesFocus: false },
  );
  private readonly list: List<Row> = new List(this, {
    items: () => this.rows(),
    heights: () => this.heights(),
    paintRow: (canvas, row) => this.paintRow(canvas, row),
    onRow: (event, row) => this.point(event, row),
  });

  constructor(study: Study) {
    super(study, { toastsAtTop: true });
    this.mixer.setMode('preview');
    this.onClose(() => this.mixer.setMode('session'));
  }

  keys(): KeyRow[] {
    const row = this.list.items[this.list.selected];
    const isFader = typeof row === 'string';
    const step = (key: string): void => this.step(row, key === 'left' || key === 'h' ? -1 : 1);
    const arrows = { keys: ['right', 'left', 'l', 'h'], shown: '←→', run: step };
    const press = (): void => (isFader ? this.toggle(row) : row.run(1));
    return [
      ...(isFader
        ? [{ ...arrows, label: 'level', repeats: true }]
        : row.isStepped
          ? [{ ...arrows, label: 'change' }]
          : []),
      ...this.list.keys(),
      { keys: ['enter', 'space'], label: isFader ? 'on or off' : row.verb, run: press },
      ...inHelp({ keys: ['m'], label: 'next music', run: () => this.mixer.stepMusic(1) }),
      this.closeKey('back', ['escape', 'n']),
      ...this.commonKeys(),
    ];
  }

  help(): Help {
    return {
      title: 'Sound',
      lines: [
        'Layer any of these, each at its own level. Click or drag a fader, or use the arrows.',
        'The mix is remembered, and plays whenever a session is under way.',
      ],
    };
  }

  protected override layOut(area: Rect): void {
    this.layout = layOutMixer(area);
    const { picture, head, list } = this.layout;
    this.picture.place(picture);
    this.back.place(head && { ...head, cols: 3 });
    this.list.place(list);
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    super.paint(canvas, area);
    const { head } = this.layout;
    if (!head) return;
    const { muted, settings } = this.stage.preferences;
    const isUnheard = muted || settings.volume === 0;
    const room = head.cols - 11;
    const why = muted ? fitting(room, 'Muted. 0 turns it on.', 'Muted') : 'Volume 0%';
    const note = isUnheard ? why : timerText(this.model.status, ' · ');
    canvas.text(head.col + 4, head.row, 'Sound', { fg: CAFE_COLOURS.cream, bold: true });
    const fg = isUnheard ? CAFE_COLOURS.rose : THEME.muted;
    if (room > 0)
      canvas.text(head.col + head.cols - 1, head.row, truncate(note, room), { fg, align: 'right' });
  }

  private rows(): Row[] {
    const { mixer } = this;
    const { preferences } = this.stage;
    const { place } = this.model.order;
    const setting = (label: string, key: 'soundInBreaks' | 'minuteWarning'): Choice => ({
      label,
      value: preferences.settings[key] ? 'on' : 'off',
      verb: 'switch',
      isStepped: true,
      run: () => {
        preferences.change({ [key]: !preferences.settings[key] });
        if (key === 'minuteWarning' && preferences.settings[key]) this.stage.sound.play(WARNING_EFFECT);
      },
    });
    return [
      {
        label: 'Track',
        value: mixer.music.title,
        verb: 'next',
        isStepped: true,
        run: (by) => mixer.stepMusic(by),
      },
      ...CHANNELS,
      {
        label: `Try ${place.name}'s mix`,
        verb: 'try it',
        run: () => mixer.setAmbience(SUGGESTED_AMBIENCE[place.id]),
      },
      { label: 'Turn everything off', verb: 'silence', run: () => mixer.silence() },
      setting('Play during breaks', 'soundInBreaks'),
      setting('One-minute warning', 'minuteWarning'),
    ];
  }

  /** Where there is room, an empty row follows the last fader. */
  private heights(): number[] {
    const { faderRows, list } = this.layout;
    const gap = list.rows > CHOICE_ROWS + CHANNELS.length * faderRows ? 1 : 0;
    return this.rows().map((row) =>
      typeof row === 'string' ? faderRows + (row === CHANNELS.at(-1) ? gap : 0) : 1,
    );
  }

  private step(row: Row, by: number): void {
    if (typeof row !== 'string') return row.run(by);
    this.mixer.setLevel(row, clamp(this.mixer.levelOf(row) + by * LEVEL_STEP, 0, 100));
  }

  private toggle(channel: Channel): void {
    const level = this.mixer.levelOf(channel);
    if (level > 0) this.lastLevels.set(channel, level);
    this.mixer.setLevel(channel, level > 0 ? 0 : (this.lastLevels.get(channel) ?? USUAL_LEVEL));
  }

  /** A drag keeps to the fader on which it began, which the press selected. A click on a name switches it. */
  private point({ action, col }: MouseEvent, { item, area }: ListRow<Row>): void {
    const selected = this.list.items[this.list.selected];
    const fader = faderIn(area);
    if (action === 'press' && typeof item !== 'string')
      item.run(Math.abs(col - this.arrowCol(item, area)) <= 1 ? -1 : 1);
    else if (typeof selected !== 'string') return;
    else if (action === 'press' && col < fader.col - 1) this.toggle(selected);
    else if (action === 'press' || action === 'drag') this.mixer.setLevel(selected, levelAt(fader, col));
  }

  private valueText({ label, value }: Choice, { cols }: Rect): string {
    return value === undefined ? '' : `◂ ${truncate(value, Math.max(3, cols - label.length - 9))} ▸`;
  }

  private arrowCol(choice: Choice, area: Rect): number {
    return area.col + area.cols - 1 - textWidth(this.valueText(choice, area));
  }

  private paintRow(canvas: Canvas, { item, area: whole, isSelected, isHovered }: ListRow<Row>): void {
    const { area, row } = alignedIn(
      canvas,
      lineOf(whole, 0, typeof item === 'string' ? this.layout.faderRows : 1),
    );
    const ground = isSelected ? THEME.raised : isHovered ? THEME.paper : CAFE_COLOURS.panel;
    if (isSelected || isHovered) drawHighlight(canvas, area, ground);
    const right = area.col + area.cols - 1;
    const style = { fg: isSelected ? THEME.ink : THEME.muted, bold: isSelected, marked: isSelected };
    if (isSelected && canvas.plain) canvas.text(area.col, row, '▸', style);
    if (typeof item !== 'string') {
      const value = this.valueText(item, area);
      canvas.text(
        area.col + 1,
        row,
        truncate(item.label, Math.max(1, area.cols - 2 - textWidth(value))),
        style,
      );
      if (value) canvas.text(right, row, value, { fg: THEME.accent, align: 'right' });
      return;
    }
    const [look, level, fader] = [FADERS[item], this.mixer.levelOf(item), faderIn(area)];
    const isOn = level > 0 && (item !== 'music' || this.mixer.music.tracks.length > 0);
    const name = truncate(
      item === 'music' ? 'Music' : LAYER_NAMES[item],
      Math.max(1, fader.col - area.col - 2),
    );
    drawFader(
      canvas,
      fader,
      isOn || level === 0 ? look : { ...look, colour: CAFE_COLOURS.faint },
      level,
      ground,
    );
    canvas.text(area.col + 1, row, name, isOn ? { ...style, fg: look.colour } : style);
    canvas.text(right, row, level > 0 ? `${level}%` : 'off', {
      fg: isOn ? look.colour : CAFE_COLOURS.faint,
      align: 'right',
    });
  }

  private drawPicture(canvas: Canvas, area: Rect): void {
    const { place } = this.model.order;
    const names = audibleLayers(SUGGESTED_AMBIENCE[place.id]).map((layer) =>
      LAYER_NAMES[layer].toLowerCase(),
    );
    drawPlace(canvas, place, area, 0);
    const lines = [`${place.name} suggests`, names.join(', ')];
    lines.forEach((line, down) =>
      drawBanner(canvas, line, lineOf(area, area.rows - 3 + down), down ? THEME.accent : CAFE_COLOURS.cream),
    );
  }
}
